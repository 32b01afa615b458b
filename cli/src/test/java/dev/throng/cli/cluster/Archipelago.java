package dev.throng.cli.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A tiny game of many bare maps, whose players ask a script for all that they want. */
final class Archipelago {
  /** The start map. */
  static final String HAVEN = "haven";

  /** Has room for one player in each layer. */
  static final String REEF = "reef";

  /** Instanced, and soon closed when it is empty. */
  static final String CAVE = "cave";

  /** Instanced, and kept until a reload says otherwise. */
  static final String VAULT = "vault";

  /** Instanced, and where the group finder sends a helm and a lookout. */
  static final String GROTTO = "grotto";

  static final int ISLES = 12;
  static final int PIES = 9;
  static final double WALK_METRES_PER_SECOND = 2;

  static final int SAIL = 1_000;
  static final int DELVE = 1_001;
  static final int FORGE = 1_002;
  static final int SING = 1_003;
  static final int CRY = 1_004;
  static final int ASK = 1_005;

  private static final String RULES =
      """
      version: 1
      combat: {globalCooldown: 0s, linger: 0s}
      classes:
        sailor: {name: Sailor, abilities: [vigil], items: {pie: 9}}
      abilities:
        vigil: {name: Vigil, aim: self, affects: friends, cooldown: 10m}
      items:
        pie: {name: Pie, stack: 10}
        sword: {name: Sword}
      properties:
        verses: {type: integer, visibility: owner, saved: true}
      messages:
        sail: {id: 1000, perSecond: 100, fields: {map: {type: text}}}
        delve: {id: 1001, perSecond: 100, fields: {map: {type: text}, key: {type: text}}}
        forge: {id: 1002, perSecond: 100}
        sing: {id: 1003, perSecond: 100}
        cry: {id: 1004, perSecond: 100}
        ask: {id: 1005, perSecond: 100}
      text: {perSecond: 100, burst: 100, words: [bilge]}
      channels:
        trade: {name: Trade, joined: false}
      commands:
        boast: {usage: DEED, description: Tells the realm.}
        stumble: {description: Hurts.}
      activities:
        dive: {name: Dive, map: grotto, roles: {helm: {name: Helm}, lookout: {name: Lookout}}}
      guilds: {bank: {anywhere: true}}
      """;

  private static final String SCRIPT =
      """
      on("message", "sail", function(_, event) event.player:travel(event.fields.map) end)
      on("message", "forge", function(_, event) event.player:grant_item("sword") end)
      on("message", "ask", function(_, event) event.player:tell("Fair winds") end)

      on("message", "delve", function(_, event)
        event.player:enter_instance(event.fields.map, event.fields.key)
      end)

      on("message", "sing", function(_, event)
        event.player:set_property("verses", event.player:property("verses") + 1)
      end)

      on("message", "cry", function(zone, event)
        zone:broadcast("cry", event.player:name())
        zone:add_to_realm_variable("cries", 1)
      end)

      on("command", "stumble", function(_, event) event.player:damage(50) end)
      on("command", "boast", function(zone, event)
        zone:announce_to_realm(event.player:name() .. " has " .. event.arguments)
      end)

      on("broadcast", "cry", function(zone, event) zone:announce(event.data .. " cries") end)
      on("realm_changed", "cries", function(zone, event) zone:announce("cries: " .. event.value) end)

      on("joined", function(zone, event)
        if zone:instance() ~= 0 then
          zone:start_timer("drip", 0.1)
          zone:start_timer("collapse", 3600)
          event.player:start_timer("torch", 3600)
        end
      end)

      on("timer", "drip", function(zone) zone:start_timer("drip", 0.1) end)
      """;

  private final Path folder;

  Archipelago(Path folder) throws IOException {
    this.folder = folder;
    write("game.yaml", "{version: 1, name: Archipelago, startMap: haven}");
    writeMap(HAVEN, "");
    writeMap(REEF, "maxPlayers: 1\nmaxLayers: 100\nkeepEmpty: 2s");
    writeMap(CAVE, "instanced: true\nmaxPlayers: 5\nkeepEmpty: 2s");
    writeMap(GROTTO, "instanced: true\nkeepEmpty: 1m");
    keepVaultsFor("1h");
    for (int number = 1; number <= ISLES; number++) {
      writeMap(isle(number), "");
    }
    write("rules/all.yaml", RULES);
    write("scripts/all.lua", SCRIPT);
  }

  static String isle(int number) {
    return "isle" + number;
  }

  Path folder() {
    return folder;
  }

  /** Changes what the account API shows, and what the script answers to {@link #ASK}. */
  void rewrite(String className, String answer) throws IOException {
    write("rules/all.yaml", RULES.replace("Sailor", className));
    write("scripts/all.lua", SCRIPT.replace("Fair winds", answer));
  }

  void keepVaultsFor(String time) throws IOException {
    writeMap(VAULT, "instanced: true\nkeepEmpty: " + time);
  }

  private void writeMap(String name, String keys) throws IOException {
    write("maps/" + name + "/map.yaml", "version: 1\nspawns: [{name: quay, x: 0, z: 0}]\n" + keys);
  }

  private void write(String file, String text) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    Files.writeString(folder.resolve(file), text);
  }
}
