package dev.throng.engine.npc;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Stage;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Brings NPCs in while the zone has room for them, and ties summons to their summoners. */
final class Births {
  /** Corpses included. */
  private static final int MOST_NPCS = 30_000;

  /** Ids rest after use, so NPCs that come and go could otherwise leave players none. */
  private static final int IDS_FOR_PLAYERS = 16_000;

  private static final int MOST_SUMMONS = 100;

  private final transient Stage stage;
  private final transient Roster roster;
  private final transient Crowd crowd;

  /** The serials of each summoner's living summons. */
  private final Map<Long, List<Long>> summons = new LinkedHashMap<>();

  Births(Stage stage, Roster roster, Crowd crowd) {
    this.stage = stage;
    this.roster = roster;
    this.crowd = crowd;
  }

  /** Adds one on a floor, or beside whoever is there. Empty if there is no room. */
  Optional<Npc> add(Nature nature, Position floor, int facing, @Nullable Actor summoner) {
    if (!hasRoom(summoner)) {
      stage.tallies().count("npcs.spawns.refused");
      return Optional.empty();
    }
    Position spot = crowd.freeSpotNear(floor, nature, null);
    Npc npc = roster.of(stage.addNpc(nature.kind(), spot, facing).orElseThrow());
    if (summoner != null) {
      npc.summoner = summoner.serial();
      summons.computeIfAbsent(npc.summoner, _ -> new ArrayList<>()).add(npc.actor.serial());
    }
    stage.tallies().count("npcs.spawns");
    stage.post(new Happening.Spawned(npc.actor, summoner));
    return Optional.of(npc);
  }

  void dismissSummonsOf(Actor summoner) {
    List<Long> serials = summons.remove(summoner.serial());
    if (serials != null) {
      serials.stream()
          .map(stage::find)
          .filter(summon -> summon != null && summon.isAlive())
          .forEach(stage::remove);
    }
  }

  /** Notes that one has died or is leaving. */
  void release(Npc npc) {
    List<Long> serials = summons.get(npc.summoner);
    if (serials != null && serials.remove(npc.actor.serial()) && serials.isEmpty()) {
      summons.remove(npc.summoner);
    }
  }

  private boolean hasRoom(@Nullable Actor summoner) {
    return roster.size() < MOST_NPCS
        && stage.freeIds() > IDS_FOR_PLAYERS
        && (summoner == null
            || summons.getOrDefault(summoner.serial(), List.of()).size() < MOST_SUMMONS);
  }
}
