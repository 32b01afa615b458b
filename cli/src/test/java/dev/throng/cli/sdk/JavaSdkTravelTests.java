package dev.throng.cli.sdk;

import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.node.TestNode;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.auth.BotTickets;
import dev.throng.client.core.ClientCore;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.client.play.Travel;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** One {@code GameClient} through several zones and nodes of the real server. */
@Timeout(300)
class JavaSdkTravelTests {
  @AutoClose private final Network network = new Network();
  private final BlockingQueue<Travel.Arrival> arrivals = new LinkedBlockingQueue<>();

  @TempDir Path folder;

  @Test
  void playerWalksIntoTheCryptAndComesBackWithItsGoods() throws Exception {
    try (TestNode node = TestNode.start();
        var tickets = new BotTickets(node.endpoints().admin(), node.adminToken())) {
      GameClient game = enter(tickets, new BotTickets.Wanted(0, -14.0, 16.0));
      Travel travel = game.travel();
      travel.onArrive(arrivals::add);
      travel.onDepart(_ -> game.steer(0, 0, false));
      assertThat(arrivals.take().zone()).isEqualTo(new Travel.Zone("meadow", 1, 0));
      eventually(() -> assertThat(potions(game)).isEqualTo(3));

      game.steer(0, 1, true);
      assertThat(arrivals.take().zone())
          .matches(it -> it.map().equals("crypt") && it.instance() != 0);
      eventually(() -> assertThat(game.objects()).anyMatch(it -> it.name().equals("porch portal")));
      assertThat(game.objects()).noneMatch(it -> it.name().equals("crypt portal"));
      eventually(() -> assertThat(game.read(ClientCore::usesUdp)).isTrue());

      assertThat(travel.leaveInstance().get().refused()).isFalse();
      assertThat(arrivals.take())
          .isEqualTo(new Travel.Arrival(3, new Travel.Zone("meadow", 1, 0), ""));
      eventually(() -> assertThat(potions(game)).isEqualTo(3));
      assertThat(game.continuity()).matches(it -> it.travels() == 2 && it.reentries() == 0);
    }
  }

  @Test
  void playerSwitchesLayerAndOutlastsItsNode() throws Exception {
    Files.writeString(folder.resolve("game.yaml"), "version: 1\nname: Layered\n");
    Files.writeString(
        Files.createDirectories(folder.resolve("maps/field")).resolve("map.yaml"),
        "version: 1\nmaxPlayers: 1\n");
    try (TestNode node = TestNode.start(folder, "api.port=" + freePort());
        var tickets = new BotTickets(node.endpoints().admin(), node.adminToken());
        var auth = new AuthClient(node.endpoints().api())) {
      GameClient bot = enter(tickets, new BotTickets.Wanted(0, null, null));
      auth.register("grace", "a password");
      auth.login("grace", "a password");
      GameClient game = GameClient.enter(network, auth.selectRealm("main"));
      Travel travel = game.travel();
      travel.onArrive(arrivals::add);
      assertThat(arrivals.take().zone().layer()).isEqualTo(2);
      assertThat(travel.layers().get())
          .contains(new Travel.Layers(List.of(new Travel.Layer(1, 1), new Travel.Layer(2, 1)), 1));

      bot.leave();
      eventually(
          () ->
              assertThat(travel.layers().join().orElseThrow().layers().getFirst().players())
                  .isZero());
      assertThat(travel.switchLayer(1).get().refused()).isFalse();
      assertThat(arrivals.take().zone().layer()).isEqualTo(1);

      node.restart(); // On another game port, which only a new ticket can tell.
      assertThat(arrivals.take().session()).isEqualTo(3);
      assertThat(game.continuity().reentries()).isOne();
      assertThat(game.ended()).isNotDone();
    }
  }

  private GameClient enter(BotTickets tickets, BotTickets.Wanted bot) throws Exception {
    return GameClient.enter(network, tickets.issue("main", List.of(bot)).getFirst().ticket());
  }

  private static long potions(GameClient game) {
    return game.inventory().belongings().map(held -> held.count("healing_potion")).orElse(0L);
  }

  private static int freePort() throws IOException {
    try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return probe.getLocalPort();
    }
  }
}
