package dev.throng.server.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.server.link.AddressLimits;
import dev.throng.server.link.Datagrams;
import dev.throng.server.link.Farewells;
import dev.throng.server.link.Stream;
import dev.throng.server.link.Tally;
import dev.throng.server.settings.GameSettings;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

/** No simulation lasts the four billion datagrams that spend a key. */
class SpentKeysTests {
  @Test
  void theLastSequenceIsUsedOnceAndThenTheConnectionAsksForNewKeys() {
    var settings = GameSettings.DEFAULT;
    var address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);
    var sockets = new Sockets();
    var farewells = new ArrayList<Disconnect>();
    var pass = new AddressLimits(settings.limits()).admit(address.getAddress(), 0);
    var connection = new Connection(sockets, pass, settings, 0, (_, why) -> farewells.add(why));
    var cipher = new DatagramCipher(1, new byte[16], new byte[16], 0xFFFF_FFFFL);
    var path = new UdpPath(connection, cipher, Connection.messageLimit(settings, 0));
    var exchange = new UdpExchange(null, sockets, null, new Tally(new SimpleMeterRegistry()));
    var snapshot = new SnapshotWriter();
    snapshot.begin(1, 0, 0);
    snapshot.end();

    exchange.send(path, address, snapshot);
    exchange.send(path, address, snapshot);

    assertThat(sockets.datagrams).isEqualTo(1);
    assertThat(farewells).containsExactly(Farewells.KEYS_SPENT);
  }

  private static final class Sockets implements Stream, Datagrams {
    int datagrams;

    @Override
    public boolean write(InetSocketAddress to, byte[] bytes, int length) {
      datagrams++;
      return true;
    }

    @Override
    public int write(byte[] frame, int offset, int size) {
      return size;
    }

    @Override
    public Dialect dialect() {
      return Dialect.TCP;
    }

    @Override
    public int port() {
      return 1;
    }

    @Override
    public long queuedBytes() {
      return 0;
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
