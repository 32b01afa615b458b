package dev.throng.engine.travel;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Notice;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Those who are in a party's instance. One who is no longer a member must make room for the party,
 * but may stay on when no member is here, as after it has broken up.
 */
final class Tenants {
  private static final long WELCOME = Long.MAX_VALUE;

  private final transient Stage stage;

  /** Whose instance this is; 0 if no party's. */
  private long party;

  /** By serial, the tick by which each must go. */
  private final Map<Long, Long> deadlines = new TreeMap<>();

  private long reviewTick;

  Tenants(Stage stage) {
    this.stage = stage;
  }

  long party() {
    return party;
  }

  void admit(Actor player, long owner) {
    party = owner;
    deadlines.put(player.serial(), WELCOME);
    reviewTick = Math.max(reviewTick, stage.now() + TICKS_PER_SECOND); // Its party is told by then.
  }

  void dismiss(Actor actor) {
    deadlines.remove(actor.serial());
  }

  /** Those whose time is up. Each is given again every second until it has gone. */
  List<Actor> overdue() {
    if (deadlines.isEmpty() || stage.now() < reviewTick) {
      return List.of();
    }
    reviewTick = stage.now() + TICKS_PER_SECOND;
    List<Actor> all =
        deadlines.keySet().stream()
            .map(serial -> Objects.requireNonNull(stage.find(serial)))
            .toList();
    boolean occupied = all.stream().anyMatch(this::isMember);
    List<Actor> overdue = new ArrayList<>();
    for (Actor player : all) {
      long deadline = deadlines.getOrDefault(player.serial(), WELCOME);
      if (!occupied || isMember(player)) {
        deadlines.put(player.serial(), WELCOME);
      } else if (deadline == WELCOME) {
        warn(player);
      } else if (stage.now() >= deadline) {
        overdue.add(player);
      }
    }
    return overdue;
  }

  private void warn(Actor player) {
    Duration grace = stage.rules().parties().evictAfter();
    deadlines.put(player.serial(), stage.now() + Units.ticks(grace));
    String text =
        "This place is for a party that you are not in. You will leave it in %s s."
            .formatted(grace.toSeconds());
    stage.tell(player, Envelope.newBuilder().setNotice(Notice.newBuilder().setText(text)).build());
  }

  private boolean isMember(Actor player) {
    return player.party().id() == party;
  }
}
