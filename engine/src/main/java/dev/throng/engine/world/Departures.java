package dev.throng.engine.world;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Output;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.schema.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Lets players go, but keeps for a while those who would escape a fight by it, or what follows from
 * their last commits.
 */
final class Departures {
  /** How long someone who is free to go waits for the store's answers. */
  private static final int SETTLING_TICKS = TICKS_PER_SECOND;

  private final transient Stage stage;
  private final transient Combat combat;
  private final transient Books books;

  /** When each goes, by serial. */
  private final Map<Long, Long> leaveAtTick = new TreeMap<>();

  /** Until when each waits for the store, of those who wait for nothing else. */
  private final Map<Long, Long> settleByTick = new TreeMap<>();

  /** Those who have asked in this tick. They are judged at its end, so a parting blow counts. */
  private final transient List<Actor> asking = new ArrayList<>();

  private boolean closing;

  Departures(Stage stage, Combat combat, Books books) {
    this.stage = stage;
    this.combat = combat;
    this.books = books;
  }

  void add(int entityId) {
    Actor player = stage.actor(entityId);
    if (player != null && player.isPlayer()) {
      asking.add(player);
    }
  }

  /** One who goes to another zone does not linger. */
  void addTraveller(int entityId) {
    Actor player = stage.actor(entityId);
    if (player != null && player.isPlayer()) {
      leaveAtTick.put(player.serial(), stage.now());
    }
  }

  void close() {
    closing = true;
  }

  void advance() {
    for (Actor player : asking) {
      int lingerTicks =
          combat.isInCombat(player) ? Units.ticks(stage.rules().combat().linger()) : 0;
      long atTick = leaveAtTick.computeIfAbsent(player.serial(), _ -> stage.now() + lingerTicks);
      if (atTick > stage.now() && player.isAlive() && !closing) {
        stage.output(new Output.Lingering(player.characterId()));
      }
    }
    asking.clear();
    leaveAtTick.entrySet().removeIf(entry -> letGo(entry.getKey(), entry.getValue()));
    stage.tallies().level("players.lingering", leaveAtTick.size() - settleByTick.size());
  }

  private boolean letGo(long serial, long atTick) {
    Actor player = stage.find(serial);
    if (player != null && !closing && mustStay(player, atTick)) {
      return false;
    }
    settleByTick.remove(serial);
    Optional.ofNullable(player).ifPresent(stage::remove);
    return true;
  }

  private boolean mustStay(Actor player, long atTick) {
    if (player.isAlive() && stage.now() < atTick) {
      return true;
    }
    return books.isSettling(player)
        && stage.now()
            < settleByTick.computeIfAbsent(player.serial(), _ -> stage.now() + SETTLING_TICKS);
  }
}
