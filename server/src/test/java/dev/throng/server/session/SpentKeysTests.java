package dev.throng.server.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.server.link.Datagrams;
import dev.throng.server.link.Endpoint;
import dev.throng.server.link.Tally;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import org.junit.jupiter.api.Test;

/** No simulation lasts the four billion datagrams that spend a key. */
class SpentKeysTests {
  @Test
  void theLastSequenceIsUsedOnceAndThenTheConnectionNeedsNewKeys() {
    var socket = new Socket();
    var cipher = new DatagramCipher(1, new byte[16], new byte[16], 0xFFFF_FFFFL);
    var sender = new Sender(socket, 32_000, new Tally(new SimpleMeterRegistry()));
    var address = new Endpoint(0, 1, 1, 0);
    var snapshot = new SnapshotWriter();
    snapshot.begin(1, 0, 0);
    snapshot.end();

    assertThat(sender.send(cipher, address, snapshot)).isTrue();
    assertThat(sender.send(cipher, address, snapshot)).isFalse();
    assertThat(socket.datagrams).isEqualTo(1);
  }

  private static final class Socket implements Datagrams, Datagrams.Outbox {
    int datagrams;

    @Override
    public Outbox newOutbox(Runnable onFull) {
      return this;
    }

    @Override
    public void write(Endpoint to, byte[] bytes, int length) {
      datagrams++;
    }

    @Override
    public int port() {
      return 1;
    }

    @Override
    public void flush() {}
  }
}
