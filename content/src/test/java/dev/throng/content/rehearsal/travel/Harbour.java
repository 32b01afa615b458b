package dev.throng.content.rehearsal.travel;

import static dev.throng.content.rehearsal.TestGame.at;

import dev.throng.api.Entity;
import dev.throng.api.Plugin;
import dev.throng.content.rehearsal.Guide;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.engine.Output;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.Envelope;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.io.TempDir;

/** A start map with portals to an island, a guarded keep and a cave that is instanced. */
abstract class Harbour {
  static final String RULES =
      """
      levels: {experience: [100, 1000]}
      combat: {linger: 20s, respawnDelay: 0s}
      abilities:
        jab: {name: Jab, range: 9, arc: 360, cooldown: 10m, onHit: {damage: 5}}
        chant: {name: Chant, aim: self, affects: friends, castTime: 5s}
      effects: {blessed: {name: Blessed, duration: 1m}}
      classes: {monk: {name: Monk, abilities: [jab, chant], items: {gold: 50}}}
      npcs: {boar: {name: Boar, sight: 0}}
      currencies: {gold: {name: Gold}}
      interactables:
        chest: {name: Chest, type: chest, reset: 1h, reward: {items: {gold: 1}}}
        vein: {name: Vein, type: node, reward: {items: {gold: 1}}}
      quests:
        voyage: {name: Voyage, stages: [{id: land, text: Land, reach: beach}]}
      """;

  static final String HOME =
      """
      spawns: [{name: start, x: 0, z: 0}]
      spawners: [{npc: boar, x: -4, z: 0}]
      triggers: [{name: well, x: -10, z: 10}]
      portals:
        - {name: ferry, x: 10, z: 0, map: ISLAND, to: cove}
        - {name: gate, x: 0, z: 10, map: keep}
        - {name: mouth, x: 0, z: -10, width: 6, depth: 0.1, map: cave}
        - {name: pit, x: 10, z: -10, map: cave, parameters: {depth: 2, dark: true, name: "7"}}
        - {name: shaft, x: 10, z: 10, map: cave, key: miners}
      """;

  static final String ISLAND =
      """
      maxPlayers: 2
      maxLayers: 2
      switchCooldown: 1m
      spawns: [{name: peak, x: 0, z: 0}, {name: cove, x: 30, z: 5, facing: 90}]
      spawners: [{npc: boar, x: 34, z: 5}]
      triggers: [{name: beach, x: 30, z: 5}]
      """;

  static final String KEEP =
      """
      requires: {level: 2, items: {gold: 10}}
      refusal: Come back when you are older.
      """;

  static final String CAVE =
      """
      instanced: true
      maxPlayers: 2
      keepEmpty: 1m
      spawns: [{name: hall, x: 50, z: 50}, {name: altar, x: 70, z: 50}]
      respawn: altar
      objects:
        - {name: chest, kind: chest, x: 52, z: 50}
        - {name: vein, kind: vein, x: 50, z: 52}
      portals: [{name: exit, x: 50, z: 45, back: true}]
      """;

  @TempDir Path folder;
  Playtest game;
  Performer hero;

  void start() {
    start(_ -> {});
  }

  void start(Plugin plugin) {
    game =
        new Playtest(folder, RULES)
            .onMap(HOME)
            .withMap("Island", ISLAND)
            .withMap("keep", KEEP)
            .withMap("cave", CAVE)
            .scriptedBy(plugin)
            .start();
    hero = game.hero();
  }

  Guide guide() {
    return game.rehearsal().tour().guide();
  }

  /** Runs toward a point until it gets there or a portal stops it, and sees what comes of that. */
  void walk(Performer player, double xMetres, double zMetres) {
    player.runTo(at(xMetres, zMetres));
    game.pass(0.3);
  }

  void send(Performer player, Consumer<Entity> deed) {
    player.zone().direct(zone -> deed.accept(zone.entity(player.actor().serial())));
    game.pass(0.3);
  }

  ActionResult act(Performer player, Action.Builder action) {
    ActionResult result = player.act(action);
    game.pass(0.3);
    return result;
  }

  static Action.Builder using(String ability, int target) {
    return Action.newBuilder().setAttack(Attack.newBuilder().setAbility(ability).setTarget(target));
  }

  ActionResult jabBoar(Performer player) {
    return player.act(using("jab", player.zone().npcs("boar").getFirst().id()));
  }

  static List<String> refusals(Performer player) {
    return player.heard().stream()
        .filter(Envelope::hasTravelRefused)
        .map(Envelope::getTravelRefused)
        .map(refusal -> refusal.getReason() + " " + refusal.getMessage())
        .toList();
  }

  List<Output.Travel> journeys() {
    return game.outputs(Output.Travel.class);
  }
}
