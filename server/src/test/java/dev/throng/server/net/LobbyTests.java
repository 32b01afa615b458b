package dev.throng.server.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.proxy.Proxies;
import dev.throng.server.proxy.Refusals;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netty.channel.embedded.EmbeddedChannel;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LobbyTests {
  private final SimpleMeterRegistry meters = new SimpleMeterRegistry();
  private final Lobby lobby = new Lobby(Duration.ofHours(1), new Refusals("game", meters));

  @Test
  void fullLobbyClosesNewcomersUntilSomeoneLeaves() {
    var waiting = new EmbeddedChannel();
    List<Caller> callers = Stream.generate(this::caller).limit(4_096).toList();
    assertThat(callers).allMatch(caller -> lobby.enter(caller, waiting));

    var late = new EmbeddedChannel();
    assertThat(lobby.enter(caller(), late)).isFalse();
    assertThat(late.isOpen()).isFalse();
    assertThat(meters.get("throng.proxy.refusals").tag("reason", "too_many").counter().count())
        .isEqualTo(1);

    lobby.leave(callers.getFirst());
    assertThat(lobby.enter(caller(), waiting)).isTrue();
  }

  private Caller caller() {
    return new Caller(null, null, null, null, Proxies.NONE, lobby);
  }
}
