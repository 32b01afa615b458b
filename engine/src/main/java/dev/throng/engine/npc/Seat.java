package dev.throng.engine.npc;

import dev.throng.engine.Population;
import dev.throng.protocol.movement.Position;

/** One of the NPCs that a spawner keeps, whether or not it is there now. */
final class Seat {
  /** Seats are no closer than about twice this, however small their disc. */
  private static final int LEAST_PITCH_MM = 550;

  private static final long NEVER = Long.MIN_VALUE;

  final String spawner;
  final int number;

  /** Its share of the disc, at the height of the centre. */
  final Position point;

  /** The serial of its living NPC, or 0. */
  long occupant;

  long vacatedAtTick = NEVER;
  long noTryUntilTick;

  Seat(Population.Spawner of, int number) {
    spawner = of.name();
    this.number = number;
    double pitchMm = Math.max(LEAST_PITCH_MM, of.disc().radiusMm() / Math.sqrt(of.count()));
    point = Geometry.seed(of.disc().centre(), number, pitchMm);
  }

  boolean isDue(long now, Population.Spawner of) {
    return vacatedAtTick == NEVER || now - vacatedAtTick >= of.respawnTicks();
  }

  /** Empties it, to be filled with no wait. */
  void clear() {
    occupant = 0;
    vacatedAtTick = NEVER;
  }
}
