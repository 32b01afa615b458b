package dev.throng.engine.story;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.physics.Solid;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapObject;
import java.util.stream.Stream;

/** Whether a player is near enough to something, and can see it. */
final class Nearness {
  private final Stage stage;

  Nearness(Stage stage) {
    this.stage = stage;
  }

  Verdict toNpc(Actor player, Actor npc, int rangeMm) {
    if (!isWithin(player, npc, rangeMm)) {
      return Verdict.OUT_OF_RANGE;
    }
    return stage.space().hasLineOfSight(chestOf(player), chestOf(npc))
        ? Verdict.ACCEPTED
        : Verdict.NO_LINE_OF_SIGHT;
  }

  boolean isWithin(Actor player, Actor npc, int rangeMm) {
    Position other = npc.position();
    return gapMm(player, other, other.y(), other.y() + heightMm()) <= rangeMm;
  }

  /** The range is to its nearest side, so that a wide gate can be opened from anywhere along it. */
  Verdict toObject(Actor player, MapObject object, int rangeMm) {
    Box box = object.box();
    Position chest = chestOf(player);
    Position nearest = nearestIn(box, chest);
    if (gapMm(player, nearest, box.y(), box.top()) > rangeMm) {
      return Verdict.OUT_OF_RANGE;
    }
    // The nearest point of a door may be inside its frame.
    var middle = new Position(box.x(), nearest.y(), box.z());
    return Stream.of(nearest, middle).anyMatch(point -> shows(object, chest, point))
        ? Verdict.ACCEPTED
        : Verdict.NO_LINE_OF_SIGHT;
  }

  private boolean shows(MapObject object, Position from, Position point) {
    return stage
        .space()
        .raycast(from, point)
        .map(hit -> hit.solid().equals(new Solid.ClosedObject(object)))
        .orElse(true);
  }

  /** From a player's upright middle line to another, so that a body's height is free. */
  private double gapMm(Actor player, Position line, int bottom, int top) {
    Position feet = player.position();
    int rise = Math.max(0, Math.max(bottom - feet.y() - heightMm(), feet.y() - top));
    return StrictMath.hypot(feet.horizontalDistanceMm(line), rise);
  }

  private Position chestOf(Actor actor) {
    Position feet = actor.position();
    return new Position(feet.x(), feet.y() + heightMm() * 3 / 4, feet.z());
  }

  private int heightMm() {
    return stage.game().movement().physique().heightMm();
  }

  /** It is kept off the bottom, which may lie on the floor. */
  private static Position nearestIn(Box box, Position point) {
    double angle = box.facing() * StrictMath.TAU / 256;
    double sin = StrictMath.sin(angle);
    double cos = StrictMath.cos(angle);
    double x = (double) point.x() - box.x();
    double z = (double) point.z() - box.z();
    double across = Math.clamp(x * cos - z * sin, -box.widthMm() / 2.0, box.widthMm() / 2.0);
    double along = Math.clamp(x * sin + z * cos, -box.depthMm() / 2.0, box.depthMm() / 2.0);
    return new Position(
        box.x() + (int) (across * cos + along * sin),
        Math.clamp(point.y(), box.y() + Box.MIN_SIDE_MM, box.top()),
        box.z() + (int) (along * cos - across * sin));
  }
}
