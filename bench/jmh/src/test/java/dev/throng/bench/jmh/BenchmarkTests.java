package dev.throng.bench.jmh;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each benchmark, on a small world, fails its own check until it has done its work. */
class BenchmarkTests {
  private static final int PLAYERS = 1_000;

  @ParameterizedTest
  @EnumSource
  void walk(Walk.Ground ground) throws Exception {
    var walk = new Walk();
    walk.ground = ground;
    walk.players = 100;
    walk.setUp();
    walk.steer();
    assertThatIllegalStateException().isThrownBy(walk::check);

    walk.step();
    walk.check();
  }

  @Test
  void tickAndPublish() {
    var publish = new Publish();
    publish.players = PLAYERS;
    publish.setUp();
    publish.tick();
    assertThatIllegalStateException().isThrownBy(publish::check);

    publish.field();
    publish.check();
  }

  @Test
  void assembleAndRead() {
    var read = new Read();
    read.players = OptionalInt.of(PLAYERS);
    read.setUp();
    assertThatIllegalStateException().isThrownBy(read::check);

    read.whole();
    read.check();
  }

  @ParameterizedTest
  @EnumSource
  void seal(Datagram.Implementation cipher) throws Exception {
    var out = connected(new Datagram.Outbound(), cipher);
    assertThatIllegalStateException().isThrownBy(out::check);

    new Datagram().seal(out);
    out.check();
  }

  @ParameterizedTest
  @EnumSource
  void open(Datagram.Implementation cipher) throws Exception {
    var in = connected(new Datagram.Inbound(), cipher);
    in.arrive();
    assertThatIllegalStateException().isThrownBy(in::check);

    new Datagram().open(in);
    in.check();
  }

  @Test
  void send() throws Exception {
    var send = new Send();
    send.players = PLAYERS;
    send.threads = 2;
    send.setUp();
    send.advance();
    assertThatIllegalStateException().isThrownBy(send::check);

    send.crowd();
    send.tearDown();
  }

  private static <T extends Datagram.Connections> T connected(
      T state, Datagram.Implementation cipher) throws Exception {
    state.bytes = 750;
    state.cipher = cipher;
    state.connections = 100;
    state.setUp();
    return state;
  }
}
