package dev.throng.cli.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RelayTests {
  private static final InetAddress HERE = InetAddress.getLoopbackAddress();

  private ServerSocket store;
  private Relay relay;
  private Socket near;
  private Socket far;

  @BeforeEach
  void connect() throws IOException {
    store = new ServerSocket(0, 8, HERE);
    relay = new Relay(store.getLocalPort());
    near = new Socket(HERE, relay.port());
    far = store.accept();
  }

  @AfterEach
  void close() throws IOException {
    near.close();
    far.close();
    relay.close();
    store.close();
  }

  @Test
  void blackHoleKeepsBackWordsAndTheirEndUntilItHeals() throws IOException {
    relay.blackHole();
    near.getOutputStream().write(7);
    near.close();

    far.setSoTimeout(50);
    assertThatThrownBy(far.getInputStream()::read).isInstanceOf(SocketTimeoutException.class);
    relay.heal();
    far.setSoTimeout(0);
    assertThat(far.getInputStream().readAllBytes()).containsExactly(7);
  }

  @Test
  void resetBreaksOldAndNewConnectionsUntilItHeals() throws IOException {
    relay.reset();

    assertThatIOException().isThrownBy(near.getInputStream()::read);
    assertThatIOException()
        .isThrownBy(
            () -> {
              try (var refused = new Socket(HERE, relay.port())) {
                refused.getInputStream().read();
              }
            });
    relay.heal();
    try (var again = new Socket(HERE, relay.port());
        Socket accepted = store.accept()) {
      accepted.getOutputStream().write(7);
      assertThat(again.getInputStream().read()).isEqualTo(7);
    }
  }

  @Test
  void delayHoldsUpEachDirection() throws IOException {
    relay.delay(Duration.ofMillis(25));
    long startNanos = System.nanoTime();

    near.getOutputStream().write(7);
    far.getOutputStream().write(far.getInputStream().read());

    assertThat(near.getInputStream().read()).isEqualTo(7);
    assertThat(Duration.ofNanos(System.nanoTime() - startNanos).toMillis()).isGreaterThan(49);
  }
}
