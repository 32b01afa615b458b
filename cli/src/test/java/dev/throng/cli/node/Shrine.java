package dev.throng.cli.node;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A small game that tests play and rewrite. */
final class Shrine {
  static final String RULES =
      """
      version: 1
      combat: {globalCooldown: 0s}
      creation: {appearance: {hair: [brown, red]}}
      levels: {experience: [100, 1000]}
      resources: {faith: {name: Faith, max: 100, regen: 0, startsEmpty: true}}
      classes:
        monk: {name: Monk}
        pilgrim: {name: Pilgrim, abilities: [pray, vigil]}
      abilities:
        pray: {name: Pray, aim: self, affects: friends, onUse: {restore: {faith: 3}}}
        vigil: {name: Vigil, aim: self, affects: friends, cooldown: 10m}
      quests:
        bells:
          name: Bells
          stages: [{id: ring, text: Ring the bell, scripted: true, count: 3}]
      properties:
        alms: {type: integer, visibility: owner, saved: true}
        mood: {type: integer, visibility: owner}
      messages:
        ring: {id: 1000, perSecond: 100, burst: 100}
        study: {id: 1001}
      """;

  static final String SCRIPT =
      """
      on("joined", function(_, event)
        if not event.player:quest_stage("bells") and not event.player:has_completed("bells") then
          event.player:start_quest("bells")
        end
      end)

      on("message", "ring", function(zone, event)
        local player = event.player
        zone:set_variable("rung", (zone:variable("rung") or 0) + 1)
        player:set_variable("share", (player:variable("share") or 0.0) + 1)
        player:set_property("alms", player:property("alms") + 5)
        player:set_property("mood", 1)
        player:advance_quest("bells", "ring")
        player:tell("Ding " .. zone:variable("rung") .. ", yours " .. player:variable("share"))
      end)

      on("message", "study", function(_, event)
        event.player:give_experience(130)
      end)
      """;

  static final int RING = 1_000;
  static final int STUDY = 1_001;

  private final Path folder;

  Shrine(Path folder) throws IOException {
    this.folder = folder;
    write("game.yaml", "version: 1\nname: Shrine\n");
    writeRules(RULES);
    writeScript(SCRIPT);
  }

  Path folder() {
    return folder;
  }

  void writeRules(String text) throws IOException {
    write("rules/shrine.yaml", text);
  }

  void writeScript(String text) throws IOException {
    write("scripts/shrine.lua", text);
  }

  void write(String file, String text) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    Files.writeString(folder.resolve(file), text);
  }
}
