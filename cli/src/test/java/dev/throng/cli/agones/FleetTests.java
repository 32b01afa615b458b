package dev.throng.cli.agones;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.throng.cli.node.Endpoints;
import dev.throng.cli.node.Serve;
import dev.throng.cli.node.TestDatabase;
import dev.throng.cli.node.TestNode;
import dev.throng.cli.node.ThrongProcess;
import dev.throng.cli.process.RedisProcess;
import dev.throng.client.Ticket;
import dev.throng.client.auth.BotTickets;
import dev.throng.protocol.message.EnterGame;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A real node, in a process of its own, beside a {@link FakeSidecar}. */
@Timeout(300)
class FleetTests {
  @AutoClose private final FakeSidecar agones = new FakeSidecar();

  @Test
  void nodeIsAllocatedWhileItHasAPlayerAndMakesWayForItsSuccessor(@TempDir Path folder)
      throws Exception {
    String database = TestDatabase.create();
    try (RedisProcess redis = RedisProcess.start();
        ThrongProcess old =
            ThrongProcess.start(
                folder,
                agones.environment(),
                "serve",
                "meadow",
                "--database=" + database,
                "--redis=" + redis.url(),
                "--set=agones.enabled=true",
                "--set=agones.idleAfter=0s",
                "--set=drainTimeout=1m",
                "--set=game.resumeWindow=0s",
                "--set=advertisedTlsName={host}.zones.example.com")) {
      Endpoints node = old.endpoints();
      awaitState("Ready");

      Ticket ticket = ticketFrom(node);
      assertThat(List.of(ticket.host(), ticket.port(), ticket.tlsName()))
          .containsExactly("203.0.113.7", 7345, "203-0-113-7.zones.example.com");
      try (Socket _ = enter(node, ticket)) {
        awaitState("Allocated");
      }
      awaitState("Ready");

      agones.surplus = true;
      int pings = agones.pings.get();
      await().atMost(Duration.ofMinutes(1)).until(() -> agones.pings.get() > pings + 1);
      assertThat(old.log()).contains("will leave in its turn").doesNotContain("stopping");
      try (TestNode _ =
          TestNode.start("database=" + database, "redis=" + redis.url(), "roles=zone")) {
        assertThat(old.exitStatus()).as(old.log()).isZero();
      }
      assertThat(old.log()).contains("main/meadow moved to");
      assertThat(agones.asked).containsExactly("/ready", "/allocate", "/ready", "/shutdown");
    }
  }

  @Test
  void settingsThatCannotWorkAreRefused() {
    Map<String, String> fleet = Map.of("THRONG_AGONES_ENABLED", "true");

    assertThatThrownBy(() -> Serve.settingsOf(List.of("serve"), fleet))
        .hasMessageContaining("--redis");
    assertThatThrownBy(
            () -> Serve.settingsOf(List.of("serve", "--redis=redis://a", "--workers=2"), fleet))
        .hasMessageContaining("cannot go with workers");
    assertThatThrownBy(
            () -> Serve.settingsOf(List.of("serve", "--set=advertisedTlsName={host}.a"), Map.of()))
        .hasMessageContaining("needs advertisedHost");
  }

  private void awaitState(String state) {
    await().atMost(Duration.ofMinutes(1)).until(() -> agones.state.equals(state));
  }

  private static Ticket ticketFrom(Endpoints node) throws IOException {
    try (var tickets = new BotTickets(node.admin(), ThrongProcess.adminToken())) {
      return tickets.issue("main", List.of(new BotTickets.Wanted(0, 0.0, 0.0))).getFirst().ticket();
    }
  }

  /** At the pod's own port, to which its machine would pass the connection. */
  private static Socket enter(Endpoints node, Ticket ticket) throws IOException {
    var enter =
        EnterGame.newBuilder()
            .setMinVersion(Frames.VERSION)
            .setMaxVersion(Frames.VERSION)
            .setEnterToken(ticket.enterToken())
            .setCharacterId(ticket.characterId());
    var socket = new Socket(node.game().getHost(), node.game().getPort());
    socket
        .getOutputStream()
        .write(Frames.encode(Envelope.newBuilder().setEnterGame(enter).build()));
    return socket;
  }
}
