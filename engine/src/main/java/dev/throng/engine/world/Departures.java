package dev.throng.engine.world;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.schema.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Lets players go, but keeps for a while those who would escape a fight by it. */
final class Departures {
  private final transient Stage stage;
  private final transient Combat combat;

  /** When each goes, by serial. */
  private final Map<Long, Long> leaveAtTick = new TreeMap<>();

  /** Those who have asked in this tick. They are judged at its end, so a parting blow counts. */
  private final transient List<Actor> asking = new ArrayList<>();

  private boolean closing;

  Departures(Stage stage, Combat combat) {
    this.stage = stage;
    this.combat = combat;
  }

  void add(int entityId) {
    Actor player = stage.actor(entityId);
    if (player != null && player.isPlayer()) {
      asking.add(player);
    }
  }

  void close() {
    closing = true;
  }

  void advance() {
    for (Actor player : asking) {
      int lingerTicks =
          combat.isInCombat(player) ? Units.ticks(stage.rules().combat().linger()) : 0;
      leaveAtTick.putIfAbsent(player.serial(), stage.now() + lingerTicks);
    }
    asking.clear();
    leaveAtTick.entrySet().removeIf(entry -> letGo(stage.find(entry.getKey()), entry.getValue()));
    stage.tallies().level("players.lingering", leaveAtTick.size());
  }

  private boolean letGo(@Nullable Actor player, long atTick) {
    if (player != null && player.isAlive() && stage.now() < atTick && !closing) {
      return false;
    }
    Optional.ofNullable(player).ifPresent(stage::remove);
    return true;
  }
}
