package dev.throng.engine.npc.spatial;

import dev.throng.engine.Stage;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Survey;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.HeightGrid;
import java.util.Optional;

/** Tries walks across the loaded map. It keeps nothing between calls. */
public final class Ground {
  /** A longer walk is left to the navmesh. */
  public static final int LONGEST_TRIAL_MM = 25_000;

  private static final int THERE_MM = 60;

  /** Enough to slide round a tree, and too little to follow a wall. */
  private static final double DETOUR = 1.15;

  private final Walker walker;
  private final Physique physique;
  private final Body trial = new Body();

  public Ground(Stage stage) {
    walker = stage.walker();
    physique = walker.rules().physique();
  }

  /**
   * Where someone gets by making straight for a point. The walk ends before anything that could not
   * be walked back: a drop, a steep slope, or deep water.
   */
  public Position walk(Position from, Position toward) {
    trial.set(from.x(), from.y(), from.z(), 0, 0, Gait.IDLE);
    boolean swimming = isAfloat(from);
    double wayMm = Math.min(Geometry.flatMm(from, toward), LONGEST_TRIAL_MM);
    Position reached = from;
    for (int left = (int) (wayMm * DETOUR / Walker.STRIDE_MM) + 2; left > 0; left--) {
      double dx = (double) toward.x() - trial.x();
      double dz = (double) toward.z() - trial.z();
      double share = Math.min(1, Walker.STRIDE_MM / Math.max(1, Geometry.lengthMm(dx, dz)));
      if (!walker.stride(trial, (int) (dx * share), (int) (dz * share))) {
        break;
      }
      Survey here = walker.survey(trial.x(), trial.y(), trial.z());
      if (here.floor() < trial.y() || here.isSteep() || (here.isAfloat() && !swimming)) {
        break;
      }
      reached = trial.position();
    }
    return reached;
  }

  /** The floor at the end of that walk, if it gets all the way. */
  public Optional<Position> reach(Position from, Position toward) {
    if (Geometry.flatMm(from, toward) > LONGEST_TRIAL_MM) {
      return Optional.empty();
    }
    return Optional.of(walk(from, toward)).filter(end -> Geometry.flatMm(end, toward) <= THERE_MM);
  }

  /** Whether making straight for a point gets there, and not to a floor above or below it. */
  public boolean isPlain(Position from, Position to) {
    return reach(from, to).filter(end -> isLevel(end, to)).isPresent();
  }

  public boolean isLevel(Position a, Position b) {
    return Math.abs(a.y() - b.y()) <= physique.stairMm();
  }

  /** Whether a step from there would end over a drop. */
  public boolean dropsAway(Body body, int dx, int dz) {
    int floor = walker.survey(body.x() + dx, body.y(), body.z() + dz).floor();
    // A step of several strides may go down a slope as well as a stair.
    double beyondMm = Math.max(0, Geometry.lengthMm(dx, dz) - Walker.STRIDE_MM);
    double slopeMm = beyondMm * physique.slopePerMille() / 1_000;
    return floor != Survey.NO_FLOOR && floor < body.y() - physique.stairMm() - slopeMm;
  }

  public boolean isAfloat(Position feet) {
    return walker.survey(feet.x(), feet.y(), feet.z()).isAfloat();
  }

  /** The floor under a point, or the terrain over one that is buried; else the point itself. */
  public Position floorAt(Position point) {
    Chunk chunk = walker.map().at(point.x(), point.z());
    HeightGrid terrain = chunk == null ? null : chunk.terrain();
    int y =
        Math.max(point.y(), terrain == null ? point.y() : terrain.heightAt(point.x(), point.z()));
    int floor = walker.survey(point.x(), y, point.z()).floor();
    return floor == Survey.NO_FLOOR ? point : new Position(point.x(), floor, point.z());
  }
}
