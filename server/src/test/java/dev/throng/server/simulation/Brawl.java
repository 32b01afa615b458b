package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;

import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.api.Plugin;
import dev.throng.content.document.DocumentException;
import dev.throng.engine.Game;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.GameMessage;
import dev.throng.protocol.message.Value;
import dev.throng.protocol.movement.Position;
import dev.throng.server.cluster.Member;
import dev.throng.server.game.Games;
import dev.throng.server.move.Orders;
import dev.throng.server.move.Outcome;
import dev.throng.server.zone.ZoneId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;

/**
 * A game with all that a move must carry: fights, NPCs on real ground, goods, and a script with a
 * timer.
 */
final class Brawl {
  private static final String RULES =
      """
      version: 1
      combat: {globalCooldown: 0s, linger: 10s}
      resources: {health: {name: Health, max: 1000, regen: 0}}
      factions: {town: {name: Town, enemies: [wild]}, wild: {name: Wild, enemies: [town]}}
      classes:
        fighter: {name: Fighter, faction: town, abilities: [jab, curse], items: {pie: 9, gold: 50}}
      currencies: {gold: {name: Gold}}
      items: {pie: {name: Pie, stack: 10}}
      abilities:
        jab: {name: Jab, range: 200, arc: 360, onHit: {damage: 1}}
        curse: {name: Curse, range: 200, arc: 360, onHit: {apply: [cursed]}}
        bite: {name: Bite, range: 2, cooldown: 1s, onHit: {damage: 1}}
      effects: {cursed: {name: Cursed, harmful: true, duration: 8s, onTick: {damage: 10}}}
      npcs: {wolf: {name: Wolf, faction: wild, abilities: [bite]}}
      properties: {title: {type: text, visibility: public}}
      messages:
        echo: {id: 1000, perSecond: 100, burst: 100, fields: {text: {type: text}}}
        title: {id: 1001, perSecond: 100, burst: 100, fields: {text: {type: text}}}
      """;

  @SuppressWarnings("InlineFormatString") // It belongs beside the rules.
  private static final String MAP =
      """
      version: 1
      size: 4000
      pvp: everyone
      terrain: {seed: %d, maxHeight: 1}
      chunks: {viewDistance: 40}
      spawns: [{name: start, x: 0, z: 0}]
      spawners: [{npc: wolf, x: 1000, z: 0}]
      """;

  private Brawl() {}

  static Game gameIn(Path folder) throws IOException, DocumentException {
    return gameIn(folder, 1, rules -> rules);
  }

  static Game gameIn(Path folder, int terrainSeed, UnaryOperator<String> rules)
      throws IOException, DocumentException {
    Files.writeString(
        Files.createDirectories(folder.resolve("rules")).resolve("all.yaml"), rules.apply(RULES));
    Files.writeString(
        Files.createDirectories(folder.resolve("maps/pit")).resolve("map.yaml"),
        MAP.formatted(terrainSeed));
    Files.writeString(folder.resolve("game.yaml"), "{version: 1, name: Brawl, viewDistance: 100}");
    return Games.load(folder).withScripts(() -> List.<Plugin>of(Brawl::register));
  }

  static TestRealm cluster(Game game, long seed, int nodes, Weather weather) {
    return Isles.cluster(
        game,
        seed,
        nodes,
        plan -> {
          plan.classId = "fighter";
          plan.weather = weather;
        });
  }

  static Player fighter(TestRealm realm, String name, Position at) {
    return Isles.settled(realm, realm.logIn(realm.createCharacter(name, at), name));
  }

  static Member memberOf(TestRealm realm, SimNode node) {
    return realm.directory.survey(0).members().stream()
        .filter(member -> member.id() == node.membership.node())
        .findFirst()
        .orElseThrow();
  }

  static CompletableFuture<List<Outcome>> beginDrain(SimNode node) {
    return node.moves.drainToStop(Duration.ofSeconds(30));
  }

  static List<Outcome> drain(TestRealm realm, SimNode node) {
    return outcome(realm, beginDrain(node));
  }

  /** Moves a zone to a node, as an operator would. */
  static Outcome move(TestRealm realm, ZoneId zone, SimNode to) {
    return outcome(
        realm,
        new Orders(to.means.peers())
            .move(zone, memberOf(realm, realm.ownerOf(zone)), memberOf(realm, to)));
  }

  static <T> T outcome(TestRealm realm, CompletableFuture<T> awaited) {
    realm.await("an outcome", 40, awaited::isDone);
    return awaited.join();
  }

  /**
   * Begins a drain, and gives it once the zone is frozen and waits for the node's lane, which is
   * stalled.
   */
  static CompletableFuture<List<Outcome>> freeze(TestRealm realm, SimNode node) {
    node.lane.stalled = true;
    int barriers = node.lane.barriers;
    var drained = beginDrain(node);
    realm.await("the freeze", 10, () -> node.lane.barriers > barriers);
    return drained;
  }

  static CompletableFuture<?> say(Player player, int message, String text) {
    var said =
        GameMessage.newBuilder()
            .setId(message)
            .putFields("text", Value.newBuilder().setText(text).build());
    var answered = new CompletableFuture<>();
    player.core.act(Action.newBuilder().setGameMessage(said).build(), 0, answered::complete);
    return answered;
  }

  /** The notices that start with a word, without it. */
  static List<String> notices(Player player, String word) {
    return player.heard.stream()
        .map(message -> message.getNotice().getText())
        .filter(text -> text.startsWith(word + " "))
        .map(text -> text.substring(word.length() + 1))
        .toList();
  }

  static long health(Player player) {
    return player.combat.status().orElseThrow().health().points();
  }

  private static void register(Handlers handlers) {
    handlers.on(Event.Started.class, null, (zone, _) -> zone.startTimer("bell", 0.5));
    handlers.on(Event.Reloaded.class, null, (zone, _) -> zone.announce("reloaded now"));
    handlers.on(
        Event.Timer.class,
        "bell",
        (zone, _) -> {
          long rung = zone.variable("rung") instanceof Long times ? times + 1 : 1;
          zone.setVariable("rung", rung);
          zone.announce("bell " + rung);
          zone.startTimer("bell", 0.5);
        });
    handlers.on(
        Event.Message.class,
        "echo",
        (_, it) -> it.player().tell("echo " + it.fields().get("text")));
    handlers.on(
        Event.Message.class,
        "title",
        (_, it) -> it.player().setProperty("title", it.fields().get("text")));
  }
}
