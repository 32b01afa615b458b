package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.document.DocumentException;
import dev.throng.engine.ClientVersion;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.server.cluster.Rollout;
import dev.throng.server.game.Games;
import dev.throng.server.game.Reload;
import dev.throng.server.game.Reloader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VersionTests {
  @TempDir Path folders;

  /** Three nodes, each with a folder of its own. */
  private final class Fleet {
    final List<Path> games = new ArrayList<>();
    final List<Rollout> rollouts = new ArrayList<>();
    final TestRealm realm;

    Fleet() throws Exception {
      realm = Isles.cluster(Isles.gameIn(folders.resolve("first")), 1, 3);
      for (SimNode node : realm.nodes) {
        games.add(folders.resolve("node" + node.port));
        Isles.gameIn(games.getLast());
        var reloader = new Reloader(games.getLast(), node.host, Runnable::run, node.meters);
        Supplier<CompletableFuture<Reload>> reload =
            () -> apply(node, games.get(realm.nodes.indexOf(node)));
        rollouts.add(
            new Rollout(
                node.means,
                node.membership.roll(),
                new Rollout.Local(reloader::preview, reload),
                Duration.ofSeconds(2)));
      }
    }

    /** The real reloader waits for the zones, which a simulation's one thread cannot. */
    private static CompletableFuture<Reload> apply(SimNode node, Path folder) {
      try {
        return node.host
            .reload(Games.load(folder))
            .handle(
                (restarted, failure) ->
                    failure == null
                        ? new Reload.Applied(restarted)
                        : new Reload.Broken(List.of(failure.getCause().getMessage())));
      } catch (DocumentException e) {
        return completedFuture(new Reload.Broken(List.of(e.getMessage())));
      }
    }

    void write(int nodes, String file, String text) throws IOException {
      for (Path game : games.subList(0, nodes)) {
        Files.createDirectories(game.resolve(file).getParent());
        Files.writeString(game.resolve(file), text);
      }
    }

    void rename(int nodes) throws IOException {
      write(nodes, "game.yaml", "{version: 1, name: Renamed, startMap: town}");
    }

    Reload reload() {
      var outcome = rollouts.getLast().reload();
      realm.await("the reload ends", 10, outcome::isDone);
      return outcome.resultNow();
    }

    List<String> names() {
      return realm.nodes.stream().map(node -> node.host.game().name()).toList();
    }
  }

  @Test
  void reloadOnOneNodeReachesAll() throws Exception {
    var fleet = new Fleet();
    fleet.rename(3);

    assertThat(fleet.reload()).isEqualTo(new Reload.Applied(List.of()));
    assertThat(fleet.names()).containsOnly("Renamed");
  }

  @Test
  void foldersThatDifferChangeNothing() throws Exception {
    var fleet = new Fleet();
    fleet.rename(2);

    assertThat(fleet.reload())
        .isInstanceOfSatisfying(
            Reload.Uneven.class,
            uneven ->
                assertThat(uneven.reasons())
                    .hasSize(2)
                    .last()
                    .asString()
                    .startsWith("node7779: its folder has version"));
    assertThat(fleet.names()).containsOnly("Isles");
  }

  @Test
  void silentNodeChangesNothing() throws Exception {
    var fleet = new Fleet();
    fleet.rename(3);
    fleet.realm.nodes.get(1).stall(4);

    assertThat(fleet.reload())
        .isEqualTo(new Reload.Uneven(List.of("node7778: it does not answer"), false));
    assertThat(fleet.names()).containsOnly("Isles");
  }

  @Test
  void scriptThatDoesNotLoadChangesNothing() throws Exception {
    var fleet = new Fleet();
    fleet.rename(3);
    fleet.write(3, "scripts/bad.lua", "error('no')");

    assertThat(fleet.reload())
        .isInstanceOfSatisfying(
            Reload.Broken.class,
            broken -> assertThat(broken.faults()).singleElement().asString().contains("bad.lua:1"));
    assertThat(fleet.names()).containsOnly("Isles");
  }

  @Test
  void newZonesGoToTheNewestVersionHoweverLoaded() throws Exception {
    var realm = Isles.cluster(Isles.gameIn(folders), 2, 2);
    Files.writeString(folders.resolve("game.yaml"), "{version: 1, name: Next, startMap: town}");
    SimNode newest = realm.addNode(Games.load(folders));
    realm.run(2);

    for (String name : List.of("Ann", "Bob", "Cat")) {
      Player player = Isles.newcomer(realm, name);
      Isles.go(realm, player, Isles.TO_OWN_CAVE, "cave");
      assertThat(player.node()).isSameAs(newest);
    }
  }

  @Test
  void gamePortTellsAnOldClientToUpdateButLetsBotsIn() {
    var realm =
        TestRealm.seeded(
            3,
            plan ->
                plan.furnish =
                    game -> game.withOldestClient(ClientVersion.parse("1.4").orElseThrow()));
    Player old = realm.connect("old", at(0, 0));
    long botId = realm.createCharacter("bot", at(0, 0));
    var bot = new Puppet(realm, realm.newAddress());
    bot.enter(realm.ticketFor(botId, true), botId);
    realm.run(1);

    assertThat(old.ending()).isEqualTo(Reason.UPDATE_REQUIRED);
    assertThat(old.core.ending().message()).contains("1.4");
    assertThat(bot.entered).isNotNull();
  }
}
