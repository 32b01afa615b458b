package dev.throng.cli.bench.quest;

import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * What one witness sees of the NPCs. Only the server knows where they are, so it is held to its own
 * word: one that it last showed under way is due an update. The witness's lock guards it.
 */
public final class Lookout {
  private static final int TICKS_PER_TENTH = 3;

  /** One decoded state. */
  public record Sighting(
      int id, long tick, Position position, int facing, Gait gait, boolean precise) {
    private boolean isUnderWay() {
      return gait != Gait.IDLE && gait != Gait.DEAD;
    }

    /** A far entry is too coarse to show a tenth of a second of a stroll. */
    private boolean isNewsAfter(Sighting last) {
      return tick / TICKS_PER_TENTH > last.tick / TICKS_PER_TENTH
          && (!precise
              || !position.equals(last.position)
              || facing != last.facing
              || gait != last.gait);
    }
  }

  /** Of NPCs in range, by one witness or several. */
  public static final class Count {
    long censuses;
    long alive;
    long moving;

    /** For each, the tenths of a second that it was under way, and those that had an update. */
    double tenthsDue;

    long tenthsUpdated;

    public void add(Count other) {
      censuses += other.censuses;
      alive += other.alive;
      moving += other.moving;
      tenthsDue += other.tenthsDue;
      tenthsUpdated += other.tenthsUpdated;
    }
  }

  private final int rangeMm;
  private final Map<Integer, Sighting> latest = new HashMap<>();
  private Count count = new Count();
  private Position own = new Position(0, 0, 0);
  private double countedUntilMs;

  public Lookout(int rangeMm) {
    this.rangeMm = rangeMm;
  }

  /** Gives what has been counted, and starts again. */
  public Count take(double nowMs) {
    Count taken = count;
    count = new Count();
    countedUntilMs = nowMs;
    return taken;
  }

  /** Notes where the server has the witness. */
  public void standAt(Position position) {
    own = position;
  }

  public void decoded(Sighting sighting) {
    Sighting last = latest.put(sighting.id, sighting);
    if (last != null && last.isUnderWay() && isInRange(last) && sighting.isNewsAfter(last)) {
      count.tenthsUpdated++;
    }
  }

  /** Gives how many the view still holds, at any distance. */
  public int census(IntPredicate holdsEntity, double nowMs) {
    latest.keySet().removeIf(id -> !holdsEntity.test(id));
    for (Sighting npc : latest.values()) {
      if (npc.gait != Gait.DEAD && isInRange(npc)) {
        count.alive++;
        if (npc.isUnderWay()) {
          count.moving++;
          count.tenthsDue += (nowMs - countedUntilMs) / 100;
        }
      }
    }
    count.censuses++;
    countedUntilMs = nowMs;
    return latest.size();
  }

  private boolean isInRange(Sighting npc) {
    long dx = (long) npc.position.x() - own.x();
    long dz = (long) npc.position.z() - own.z();
    return dx * dx + dz * dz <= (long) rangeMm * rangeMm;
  }
}
