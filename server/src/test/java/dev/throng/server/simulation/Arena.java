package dev.throng.server.simulation;

import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.api.Plugin;
import dev.throng.content.GameFolder;
import dev.throng.content.document.DocumentException;
import dev.throng.engine.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A small game in which everyone may hit anyone in view, and clients can ask scripts for things.
 */
final class Arena {
  /** Answered with a notice of its {@code text}. */
  static final int ECHO = 1_000;

  /** Sets the sender's property {@code name} to {@code text}. */
  static final int SET = 1_001;

  /** Answered with so many ({@code count}) messages of {@link #BLOB}, too long for a page. */
  static final int ORDER = 1_002;

  static final int BLOB = 1_003;
  static final String BLOB_TEXT = "ü[\"".repeat(333);

  private static final String RULES =
      """
      version: 1
      combat: {globalCooldown: 0s, linger: 10s, respawnDelay: 1s}
      resources:
        health: {name: Health, max: 1000, regen: 0}
        mana: {name: Mana, max: 50, regen: 0}
      levels: {experience: [100]}
      factions: {town: {name: Town}}
      classes:
        fighter:
          name: Fighter
          faction: town
          abilities: [jab, wound, smite, curse, vanish, meteor]
      abilities:
        jab: {name: Jab, range: 200, arc: 360, onHit: {damage: 1}}
        wound: {name: Wound, range: 200, arc: 360, onHit: {damage: 400}}
        smite: {name: Smite, range: 200, arc: 360, onHit: {damage: 5000}}
        curse: {name: Curse, range: 200, arc: 360, onHit: {apply: [cursed]}}
        vanish: {name: Vanish, aim: self, affects: friends, onUse: {apply: [unseen]}}
        meteor:
          name: Meteor
          aim: ground
          range: 30
          arc: 360
          cost: {mana: 20}
          castTime: 2s
          cooldown: 10s
          area: {shape: circle, radius: 4}
          onHit: {damage: 100, school: fire}
      effects:
        cursed: {name: Cursed, harmful: true, duration: 8s, onTick: {damage: 1}}
        unseen: {name: Unseen, duration: 10s, stealth: true}
      npcs:
        elder: {name: Elder, faction: town, invulnerable: true, dialogue: elder}
      dialogues:
        elder:
          pages:
            hello:
              text: Will you gather a herb?
              choices: [{text: Gladly., starts: gather}, {text: Later.}]
      interactables:
        herb: {name: Herb, type: node, useTime: 1s, reset: 1m}
      quests:
        gather:
          name: Gather
          stages: [{id: pick, text: Pick a herb, use: herb}]
          reward: {experience: 130}
      properties:
        title: {type: text, visibility: public}
        diary: {type: text, visibility: owner}
        verdict: {type: text, visibility: server}
      messages:
        echo: {id: 1000, perSecond: 100, burst: 100, fields: {text: {type: text}}}
        set: {id: 1001, fields: {name: {type: text}, text: {type: text}}}
        order: {id: 1002, perSecond: 100, burst: 100, fields: {count: {type: integer}}}
        blob: {id: 1003, from: server, fields: {text: {type: text, maxLength: 1000}}}
      """;

  private static final String MAP =
      """
      version: 1
      size: 4000
      pvp: everyone
      spawns: [{name: start, x: 20, z: 20, radius: 1}]
      spawners: [{npc: elder, x: 1000, z: 1}]
      objects: [{name: thyme, kind: herb, x: 1001, z: 0, width: 0.2, height: 0.2, depth: 0.2}]
      """;

  private final Game game;

  Arena(Path folder) throws IOException, DocumentException {
    Files.writeString(folder.resolve("game.yaml"), "version: 1\nname: Arena\nviewDistance: 100\n");
    Files.writeString(Files.createDirectories(folder.resolve("rules")).resolve("all.yaml"), RULES);
    Files.writeString(
        Files.createDirectories(folder.resolve("maps/arena")).resolve("map.yaml"), MAP);
    game = GameFolder.read(folder).withScripts(() -> List.<Plugin>of(Arena::register));
  }

  TestRealm open(long seed) {
    return open(seed, _ -> {});
  }

  TestRealm open(long seed, Consumer<TestRealm.Plan> choices) {
    return TestRealm.seeded(
        seed,
        plan -> {
          plan.map = game.map();
          plan.classId = "fighter";
          plan.furnish = _ -> game;
          choices.accept(plan);
        });
  }

  private static void register(Handlers handlers) {
    handlers.on(Event.Joined.class, null, (_, it) -> it.player().tell("Welcome"));
    handlers.on(
        Event.Message.class, "echo", (_, it) -> it.player().tell((String) it.fields().get("text")));
    handlers.on(
        Event.Message.class,
        "set",
        (_, it) ->
            it.player().setProperty((String) it.fields().get("name"), it.fields().get("text")));
    handlers.on(
        Event.Message.class,
        "order",
        (_, it) -> {
          for (long left = (Long) it.fields().get("count"); left > 0; left--) {
            it.player().send("blob", Map.of("text", BLOB_TEXT));
          }
        });
  }
}
