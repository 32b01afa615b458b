package dev.throng.engine.motion;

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
public final class Reach {
  /** A client's own physics may sink into the floor, or overshoot a jump, by this much. */
  static final int TOLERANCE_MM = 50;

  /** A jump may have started between two reports, on a floor this much higher than any seen. */
  static final int UNSEEN_RISE_MM = 250;

  /** How far to the side of the straight way the others bend. */
  private static final int[] DETOURS_MM = {250, -250, 500, -500, 1_000, -1_000};

  final int jumpTicks;
  final int jumpHeightMm;

  private final Walker walker;
  private final int heightMm;
  private final Body ghost = new Body();
  private int highestMm;
  private int floorMm;

  public Reach(MovementRules rules, ChunkMap map) {
    jumpTicks = Math.ceilDiv(rules.jumpMmPerTick(), rules.gravityMmPerTickSquared());
    jumpHeightMm = rules.jumpMmPerTick() * (jumpTicks + 1) / 2;
    Physique real = rules.physique();
    heightMm = real.heightMm();
    var slim =
        new Physique(
            Math.max(Physique.MIN_RADIUS_MM, real.radiusMm() * 2 / 3),
            heightMm,
            real.stairMm(),
            real.slopePerMille());
    walker = new Walker(rules.withPhysique(slim), map);
  }

  /**
   * Tries the straight way, and then ways that bend, since a lost report may have hidden a corner.
   *
   * @param startMm the highest that the body could be at the start
   * @param longestMm how far it could have gone
   */
  boolean allows(Position from, Position to, int startMm, int longestMm) {
    if (allowsBy(from, to, to, startMm)) {
      return true;
    }
    double lengthMm = from.horizontalDistanceMm(to);
    for (int asideMm : DETOURS_MM) {
      if (lengthMm == 0 || StrictMath.hypot(lengthMm, 2.0 * asideMm) > longestMm) {
        return false;
      }
      int dx = to.x() - from.x();
      int dz = to.z() - from.z();
      double aside = asideMm / lengthMm;
      var bend =
          new Position(
              from.x() + (int) (dx / 2.0 - dz * aside),
              from.y(),
              from.z() + (int) (dz / 2.0 + dx * aside));
      if (allowsBy(from, bend, to, startMm)) {
        return true;
      }
    }
    return false;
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

  /** Tries a way at the height of its end, then of its start, and then as high as could be. */
  private boolean allowsBy(Position from, Position bend, Position to, int startMm) {
    for (int cruiseMm : new int[] {to.y(), from.y(), Integer.MAX_VALUE}) {
      highestMm = startMm;
      ghost.set(from.x(), from.y(), from.z(), 0, 0, Gait.FALL);
      travel(bend, cruiseMm);
      if (travel(to, cruiseMm)) {
        Survey here = hover(cruiseMm);
        if ((to.y() >= floorMm - TOLERANCE_MM || here.isAfloat())
            && to.y() <= (long) Math.min(highestMm, here.ceiling() - heightMm) + TOLERANCE_MM) {
          return true;
        }
      }
    }
    return false;
  }

  /** Takes the ghost as far toward a point as it gets, and says whether that is all the way. */
  private boolean travel(Position to, int cruiseMm) {
    double lengthMm = ghost.position().horizontalDistanceMm(to);
    for (int left = (int) (2 * lengthMm / Walker.STRIDE_MM) + 4; left > 0 && lengthMm > 0; left--) {
      hover(cruiseMm);
      int dx = to.x() - ghost.x();
      int dz = to.z() - ghost.z();
      double part = Math.min(1, Walker.STRIDE_MM / lengthMm);
      if (!(part == 1 && walker.squeeze(ghost, dx, dz))
          && !walker.stride(ghost, (int) (dx * part), (int) (dz * part))) {
        return false;
      }
      lengthMm = ghost.position().horizontalDistanceMm(to);
    }
    return lengthMm == 0;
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
