package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;

import dev.throng.client.play.Pick;
import dev.throng.client.play.Result;
import dev.throng.content.document.DocumentException;
import dev.throng.engine.Game;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.protocol.movement.Position;
import dev.throng.server.game.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A game of three maps, on a simulated cluster. */
final class Isles {
  /** In the town. */
  static final Position TO_HARBOUR = at(5, 0);

  static final Position TO_OWN_CAVE = at(-5, 0);
  static final Position TO_SHARED_CAVE = at(0, 5);

  /** In the harbour, and in a cave. */
  static final Position WAY_OUT = at(25, 20);

  /** Where those arrive who come to either. */
  static final Position QUAY = at(20, 20);

  private static final Map<String, String> FILES =
      Map.of(
          "game.yaml",
          "{version: 1, name: Isles, startMap: town}",
          "rules/all.yaml",
          """
          version: 1
          combat: {globalCooldown: 0s, linger: 0s}
          resources: {health: {name: Health, max: 10, regen: 0}}
          classes: {sailor: {name: Sailor, items: {pie: 9}}}
          items: {pie: {name: Pie, stack: 10}}
          """,
          "maps/town/map.yaml",
          """
          version: 1
          size: 200
          spawns: [{name: square, x: 0, z: 0}]
          portals:
            - {name: ferry, x: 5, z: 0, map: harbour, to: quay}
            - {name: own, x: -5, z: 0, map: cave}
            - {name: shared, x: 0, z: 5, map: cave, key: all}
          """,
          "maps/harbour/map.yaml",
          """
          version: 1
          size: 200
          maxPlayers: 2
          maxLayers: 2
          keepEmpty: 20s
          switchCooldown: 1s
          spawns: [{name: beach, x: -20, z: -20}, {name: quay, x: 20, z: 20}]
          portals: [{name: home, x: 25, z: 20, map: town}]
          """,
          "maps/cave/map.yaml",
          """
          version: 1
          size: 200
          instanced: true
          maxPlayers: 2
          keepEmpty: 20s
          spawns: [{name: mouth, x: 20, z: 20}]
          portals: [{name: out, x: 25, z: 20, back: true}]
          """);

  private Isles() {}

  static Game gameIn(Path folder) throws IOException, DocumentException {
    return gameIn(folder, Map.of());
  }

  /** With more files, by path, which may replace its own. */
  static Game gameIn(Path folder, Map<String, String> more) throws IOException, DocumentException {
    var files = new HashMap<>(FILES);
    files.putAll(more);
    for (Map.Entry<String, String> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.writeString(path, file.getValue());
    }
    return Games.load(folder);
  }

  /** The town is on the first node, and all of them know of each other. */
  static TestRealm cluster(Game game, long seed, int nodes, Consumer<TestRealm.Plan> choices) {
    var realm =
        TestRealm.seeded(
            seed,
            plan -> {
              plan.furnish = _ -> game;
              plan.classId = "sailor";
              plan.nodes = nodes;
              choices.accept(plan);
            });
    realm.run(1.5);
    return realm;
  }

  static TestRealm cluster(Game game, long seed, int nodes) {
    return cluster(game, seed, nodes, _ -> {});
  }

  static Player newcomer(TestRealm realm, String name) {
    return settled(realm, realm.logIn(realm.createCharacter(name, at(0, 0)), name));
  }

  static Player again(TestRealm realm, Player earlier) {
    return settled(realm, realm.logIn(earlier.characterId, earlier.name));
  }

  static void go(TestRealm realm, Player player, Position portal, String map) {
    player.moveTo(portal);
    realm.await(player + " comes to the " + map, 20, () -> player.isIn(map) && hasBag(player));
  }

  /** Walks into a portal, and stops the clock as its node starts to make the way ready. */
  static void setOut(TestRealm realm, Player player, Position portal) {
    player.heard.clear();
    player.moveTo(portal);
    for (int ms = 0;
        ms < 10_000 && realm.nodes.stream().allMatch(node -> node.gauge("travelling") == 0);
        ms++) {
      realm.run(0.001);
    }
  }

  static long pies(Player player) {
    return Bazaar.belongings(player).count("pie");
  }

  static CompletableFuture<Result> discardPie(Player player) {
    Pick pies = Bazaar.belongings(player).find("pie").orElseThrow();
    return player.desk.inventory().discard(pies.some(1));
  }

  static List<TravelRefused.Reason> refusals(Player player) {
    return player.heard.stream()
        .filter(Envelope::hasTravelRefused)
        .map(message -> message.getTravelRefused().getReason())
        .toList();
  }

  /** On how many nodes that are alive the one player of a test is in the world. */
  static long copies(TestRealm realm) {
    return realm.nodes.stream()
        .filter(node -> !node.dead)
        .mapToLong(node -> node.switchboard.unsavedCharacters().size())
        .sum();
  }

  static Player settled(TestRealm realm, Player player) {
    realm.await(player + " is in the world", 30, () -> player.isPlaying() && hasBag(player));
    return player;
  }

  private static boolean hasBag(Player player) {
    return player.desk.inventory().belongings().filter(bag -> bag.count("pie") > 0).isPresent();
  }
}
