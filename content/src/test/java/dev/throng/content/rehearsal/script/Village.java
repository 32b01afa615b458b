package dev.throng.content.rehearsal.script;

import dev.throng.api.Entity;
import dev.throng.api.Plugin;
import dev.throng.api.Zone;
import dev.throng.content.rehearsal.Playtest;
import java.nio.file.Path;

/** A game with one of everything that a script can name. */
final class Village {
  static final String RULES =
      """
      combat: {respawnDelay: 0s, globalCooldown: 0s, linger: 0s}
      levels: {experience: [100, 1000]}
      attributes: {might: {name: Might, base: 3}}
      resources:
        health: {name: Health, max: 100}
        mana: {name: Mana, max: 50}
      factions:
        folk: {name: Folk}
      abilities:
        jab: {name: Jab, range: 5, arc: 360, cooldown: 1s, onHit: {damage: 5, school: blunt}}
      effects:
        blessed: {name: Blessed, maxStacks: 3, attributes: {might: 2}}
        unseen: {name: Unseen, stealth: true}
      classes:
        monk: {name: Monk, faction: folk, abilities: [jab]}
      npcs:
        elder: {name: Elder, faction: folk, dialogue: elder}
        boar: {name: Boar, level: 2, experience: 100}
      interactables:
        door: {name: Door, type: door}
      dialogues:
        elder:
          pages:
            hello: {text: Hello., choices: [{text: Buy., signal: buy}]}
      quests:
        errand:
          name: Errand
          stages: [{id: fetch, text: Fetch, scripted: true}]
      properties:
        coins: {type: integer, visibility: owner, saved: true, initial: 10}
        title: {type: text, visibility: public}
      messages:
        score: {id: 1001, from: server, fields: {points: {type: integer, min: 0}}}
      economy: {bag: {slots: 3}}
      currencies:
        gold: {name: Gold, max: 1000}
        honour: {name: Honour, tradable: false, owner: family}
      gearSlots: {hand: {name: Hand}}
      items:
        herb: {name: Herb, stack: 10, use: {}}
        relic: {name: Relic, stack: 10, binding: pickup}
        sword: {name: Sword, enhancement: hone, slots: [hand], rolls: {might: {min: 1, max: 1000}}, data: {edge: keen}}
        vow: {name: Vow, binding: pickup}
      enhancements: {hone: {steps: [{attributes: {might: 1}}]}}
      commands: {wave: {description: Waves.}}
      loot:
        pouch: {each: [{item: gold, min: 1, max: 500}, {item: herb, requires: {classes: [monk]}}]}
      """;

  static final String MAP =
      """
      size: 600
      spawns: [{name: start, x: 0, z: 0}, {name: hill, x: 40, z: 8}]
      objects: [{name: gate, kind: door, x: 0, z: -2, width: 3, height: 3, depth: 0.2}]
      triggers: [{name: shrine, x: 10, z: 10, width: 4, depth: 4}]
      spawners: [{npc: elder, x: -3, z: 0}, {npc: boar, x: 3, z: 0}]
      """;

  private Village() {}

  static Playtest scriptedBy(Path folder, Plugin plugin) {
    return new Playtest(folder, RULES)
        .onMap(MAP)
        .withMap("cellar", "instanced: true")
        .scriptedBy(plugin)
        .start();
  }

  static Playtest plain(Path folder) {
    return scriptedBy(folder, _ -> {});
  }

  static Entity boar(Zone zone) {
    return zone.npcs("boar").getFirst();
  }
}
