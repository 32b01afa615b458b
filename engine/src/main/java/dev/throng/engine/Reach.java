package dev.throng.engine;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Survey;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.ChunkMap;

/**
 * Whether someone could have gone from one reported place to the next. It sends a slim ghost along
 * the way, which slides round corners and may jump as high as a player.
 */
final class Reach {
  /** A client's own physics may sink into the floor, or overshoot a jump, by this much. */
  static final int TOLERANCE_MM = 50;

  /** A jump may have started between two reports, on a floor this much higher than any seen. */
  static final int UNSEEN_RISE_MM = 250;

  final int jumpTicks;
  final int jumpHeightMm;

  private final Walker walker;
  private final int heightMm;
  private final Body ghost = new Body();
  private int highestMm;
  private int floorMm;

  Reach(MovementRules rules, ChunkMap map) {
    jumpTicks = Math.ceilDiv(rules.jumpMmPerTick(), rules.gravityMmPerTickSquared());
    jumpHeightMm = rules.jumpMmPerTick() * (jumpTicks + 1) / 2;
    Physique real = rules.physique();
    heightMm = real.heightMm();
    var slim = new Physique(Physique.MIN_RADIUS_MM, heightMm, real.stairMm(), real.slopePerMille());
    walker = new Walker(rules.withPhysique(slim), map);
  }

  /**
   * Tries the way at the height of its end, then of its start, and then as high as could be.
   *
   * @param startMm the highest that the body could be at the start
   */
  boolean allows(Position from, Position to, int startMm) {
    return travels(from, to, startMm, to.y())
        || travels(from, to, startMm, from.y())
        || travels(from, to, startMm, Integer.MAX_VALUE);
  }

  int topOfJump(int floor) {
    return floor + jumpHeightMm + UNSEEN_RISE_MM;
  }

  /** After a way that was allowed: the highest that the body could be at its end. */
  int highestMm() {
    return highestMm;
  }

  /** And the floor there. */
  int floorMm() {
    return floorMm;
  }

  private boolean travels(Position from, Position to, int startMm, int cruiseMm) {
    highestMm = startMm;
    ghost.set(from.x(), from.y(), from.z(), 0, 0, Gait.FALL);
    for (int left = (int) (2 * from.horizontalDistanceMm(to) / Walker.STRIDE_MM) + 4;
        left > 0;
        left--) {
      Survey here = hover(cruiseMm);
      int dx = to.x() - ghost.x();
      int dz = to.z() - ghost.z();
      double lengthMm = Math.sqrt((double) dx * dx + (double) dz * dz);
      if (lengthMm == 0) {
        return (to.y() >= floorMm - TOLERANCE_MM || here.isAfloat())
            && to.y() <= Math.min(highestMm, here.ceiling() - heightMm) + TOLERANCE_MM;
      }
      double part = Math.min(1, Walker.STRIDE_MM / lengthMm);
      if (!(part == 1 && walker.squeeze(ghost, dx, dz))
          && !walker.stride(ghost, (int) (dx * part), (int) (dz * part))) {
        return false;
      }
    }
    return false;
  }

  /** Takes the ghost as near to a height as the floor, the ceiling and a jump allow. */
  private Survey hover(int cruiseMm) {
    Survey here = walker.survey(ghost.x(), ghost.y(), ghost.z());
    floorMm = here.floor() == Survey.NO_FLOOR ? ghost.y() : here.floor();
    highestMm = Math.max(highestMm, floorMm);
    if (!springFrom(here)) {
      // The real way may have touched a firm floor just beside this one.
      for (int side = 0; side < 9; side++) {
        springFrom(
            walker.survey(
                ghost.x() + (side % 3 - 1) * Walker.STRIDE_MM,
                ghost.y(),
                ghost.z() + (side / 3 - 1) * Walker.STRIDE_MM));
      }
      here = walker.survey(ghost.x(), ghost.y(), ghost.z());
    }
    int y = Math.min(cruiseMm, Math.min(highestMm, here.ceiling() - heightMm));
    ghost.set(ghost.x(), Math.max(y, floorMm), ghost.z(), 0, 0, Gait.FALL);
    return here;
  }

  /** Allows for a jump from a floor, and says whether it is firm enough to jump from. */
  private boolean springFrom(Survey survey) {
    boolean firm = survey.floor() != Survey.NO_FLOOR && !survey.isSteep();
    if (firm) {
      highestMm = Math.max(highestMm, topOfJump(survey.floor()));
    }
    return firm;
  }
}
