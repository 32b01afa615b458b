package dev.throng.cli.bots;

import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.node.TestNode;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.auth.BotTickets;
import dev.throng.client.auth.CharacterOptions;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.client.play.Cue;
import dev.throng.client.play.Descriptor;
import dev.throng.protocol.movement.Position;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Bots in a game that they have never seen, watched by a player on the SDK's stable types. */
@Timeout(300)
class FighterTests {
  /** The wasp's first sting kills, and nobody can kill it. */
  private static final String RULES =
      """
      version: 1
      combat: {globalCooldown: 0.2s, respawnDelay: 0.2s}
      creation: {familyName: optional, appearance: {hair: [brown, red]}}
      factions: {town: {name: Town}, pests: {name: Pests}}
      classes:
        brawler: {name: Brawler, faction: town, abilities: [punch]}
        archer: {name: Archer, faction: town, abilities: [arrow]}
        mage: {name: Mage, faction: town, abilities: [hail]}
      abilities:
        punch: {name: Punch, onHit: {damage: 1}}
        arrow: {name: Arrow, aim: direction, range: 6, arc: 30, onHit: {damage: 1}}
        hail: {name: Hail, aim: ground, range: 6, castTime: 0.3s, area: {radius: 2}, onHit: {damage: 1}}
        sting: {name: Sting, range: 20, onHit: {damage: 1000}}
      npcs:
        wasp: {name: Wasp, faction: pests, resources: {health: 100000}, abilities: [sting]}
        cat: {name: Cat, faction: town}
      """;

  @Test
  void botsOfEveryClassFindTheFoeHitItDieAndComeBackForMore(@TempDir Path game) throws Exception {
    Files.writeString(game.resolve("game.yaml"), "version: 1\nname: Test\n");
    Files.writeString(Files.createDirectories(game.resolve("rules")).resolve("all.yaml"), RULES);
    Files.writeString(
        Files.createDirectories(game.resolve("maps/yard")).resolve("map.yaml"),
        """
        version: 1
        size: 200
        spawns: [{name: start, x: 0, z: 0, radius: 1}]
        spawners: [{npc: wasp, x: 9, z: 0}, {npc: cat, x: -2, z: 0}]
        """);
    var area = new Area(Area.Shape.DISC, new Position(0, 0, 0), 2_000);
    try (var node = TestNode.start(game);
        var auth = new AuthClient(node.endpoints().api());
        var network = new Network();
        var _ =
            Swarm.start(
                new BotTickets(node.endpoints().admin(), node.adminToken()),
                "main",
                Swarm.fighters(0, 3, area),
                Swarm.OPTIONS)) {
      GameClient visitor = enterAsRedHairedMage(auth, network);
      Map<Integer, Integer> deaths = new ConcurrentHashMap<>();
      Map<String, Integer> hits = new ConcurrentHashMap<>();
      visitor
          .combat()
          .onCue(
              cue -> {
                if (cue.kind() == Cue.Kind.DIED) {
                  deaths.merge(cue.target(), 1, Integer::sum);
                } else if (cue.kind() == Cue.Kind.DAMAGED) {
                  hits.merge(cue.cause(), 1, Integer::sum);
                }
              });

      eventually(() -> assertThat(deaths.values()).hasSize(3).allMatch(count -> count >= 2));
      eventually(() -> assertThat(hits).containsOnlyKeys("punch", "arrow", "hail", "sting"));
      assertThat(visitor.others())
          .map(GameClient.Other::descriptor)
          .map(Descriptor::kind)
          .containsExactlyInAnyOrder("brawler", "archer", "mage", "wasp", "cat");
      assertThat(visitor.others())
          .filteredOn(it -> it.name().equals("Cat"))
          .allMatch(it -> it.health() == 1);
      assertThat(visitor.combat().respawn().get().code()).isEqualTo("UNAVAILABLE");
    }
  }

  private static GameClient enterAsRedHairedMage(AuthClient auth, Network network)
      throws Exception {
    CharacterOptions options = auth.characterOptions();
    assertThat(options.appearance().getFirst().options()).containsExactly("brown", "red");
    auth.register("visitor", "a password");
    auth.login("visitor", "a password");
    var made =
        auth.createCharacter(
            "main", "Ysolde", "Thorn", options.classes().getLast().id(), Map.of("hair", "red"));
    assertThat(auth.characters()).containsExactly(made);
    assertThat(made.classId()).isEqualTo("mage");
    GameClient visitor = GameClient.enter(network, auth.selectRealm("main", made.characterId()));
    eventually(
        () ->
            assertThat(visitor.descriptor())
                .get()
                .extracting(Descriptor::familyName, Descriptor::kind, Descriptor::appearance)
                .containsExactly("Thorn", "mage", Map.of("hair", "red")));
    return visitor;
  }
}
