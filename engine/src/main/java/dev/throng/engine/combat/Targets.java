package dev.throng.engine.combat;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.physics.Space;
import dev.throng.engine.physics.Vector;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds whom a shot or an area reaches. */
final class Targets {
  /** A shot bursts this far short of a wall, so that it is clearly on the near side. */
  private static final int SHORT_MM = 50;

  /** Where a shot ends, and on whom if it is not on the map. */
  record Stop(Position point, @Nullable Fighter struck) {}

  private record Candidate(Actor actor, Position chest, double distanceMm) {}

  /** Sorting is stable, so the lowest id wins a tie. */
  private static final Comparator<Candidate> NEAREST =
      Comparator.comparingDouble(Candidate::distanceMm);

  private final Stage stage;
  private final Fighters fighters;
  private final Sides sides;
  private final Trails trails;

  Targets(Stage stage, Fighters fighters, Sides sides, Trails trails) {
    this.stage = stage;
    this.fighters = fighters;
    this.sides = sides;
    this.trails = trails;
  }

  /** Where the map stops something on its way between two points; null if it does not. */
  @Nullable Position wallOn(Position from, Position to) {
    return stage
        .space()
        .raycast(from, to)
        .map(hit -> Geometry.toward(from, to, Math.max(0, hit.distanceMm() - SHORT_MM)))
        .orElse(null);
  }

  /** What first stops a shot, which passes all whom it is not for; null if nothing does. */
  @Nullable Stop firstOn(
      Release release, Ability ability, Position from, Position to, int radiusMm) {
    Position wall = wallOn(from, to);
    Position end = wall == null ? to : wall;
    for (Candidate next : inTheWay(release, from, end, radiusMm)) {
      Fighter other = fighters.of(next.actor());
      Position point = Geometry.toward(from, end, next.distanceMm());
      // A wide shot can touch someone through a wall that it flies beside.
      if (canReach(release, ability, other) && (radiusMm == 0 || sees(point, next.chest()))) {
        return new Stop(point, other);
      }
    }
    return wall == null ? null : new Stop(wall, null);
  }

  /** Those in an ability's area when it lands, nearest first; but before all, whom it struck. */
  List<Fighter> inArea(Release release, Ability ability, Ability.Area area, Stop landing) {
    boolean round = area.shape() == Ability.Shape.CIRCLE;
    Position middle = round ? landing.point() : release.origin();
    var reached = new ArrayList<Fighter>();
    Fighter struck = landing.struck();
    if (struck != null && canReach(release, ability, struck)) {
      reached.add(struck);
    }
    for (Candidate next : inOutline(release, area, middle, landing.point())) {
      if (reached.size() >= area.maxTargets()) {
        break;
      }
      Fighter other = fighters.of(next.actor());
      if (!other.equals(struck)
          && (round || !isUser(release, next.actor()))
          && canReach(release, ability, other)
          && sees(middle, next.chest())) {
        reached.add(other);
      }
    }
    return reached;
  }

  /** Stealth is no shelter from what is not aimed at its bearer; an operator's hiding is. */
  boolean canReach(Release release, Ability ability, Fighter other) {
    Actor actor = other.actor;
    return actor.isAlive()
        && !actor.isLeaving()
        && (!actor.isHiddenByOperator() || isUser(release, actor))
        && sides.affects(ability, release.side(), other);
  }

  private List<Candidate> inTheWay(Release release, Position from, Position to, int radiusMm) {
    double halfMm = Geometry.distanceMm(from, to) / 2;
    Vector onward = Vector.between(from, to).level();
    var found = new ArrayList<Candidate>();
    for (int id : near(release, Geometry.toward(from, to, halfMm), halfMm + 2 * radiusMm)) {
      Actor actor = Objects.requireNonNull(stage.actor(id));
      Position feet = trails.placeOf(actor, release.lagTicks());
      // A shot starts inside those who press on its user's back.
      if (!isUser(release, actor) && Vector.between(from, feet).dot(onward) >= 0) {
        double distanceMm = stage.space().distanceToBody(from, to, feet, radiusMm);
        if (Double.isFinite(distanceMm)) {
          found.add(new Candidate(actor, chestOver(feet), distanceMm));
        }
      }
    }
    found.sort(NEAREST);
    return found;
  }

  private List<Candidate> inOutline(
      Release release, Ability.Area area, Position middle, Position aimedAt) {
    Physique physique = physique();
    Vector ahead = Geometry.heading(middle, aimedAt, release.facing());
    var across = new Vector(ahead.z(), 0, -ahead.x());
    double cosine = Geometry.cosineOfHalf(area.angle());
    int lengthMm = Units.millimetres(area.radius()) + physique.radiusMm();
    int sideMm = Units.millimetres(area.width() / 2) + physique.radiusMm();
    int searchMm = area.shape() == Ability.Shape.LINE ? lengthMm + sideMm : lengthMm;
    var found = new ArrayList<Candidate>();
    for (int id : near(release, middle, searchMm + Geometry.chestMm(physique))) {
      Actor actor = Objects.requireNonNull(stage.actor(id));
      Position chest = chestOver(trails.placeOf(actor, release.lagTicks()));
      Vector way = Vector.between(middle, chest);
      double gapMm = Geometry.gapMm(middle, chest, physique);
      boolean inside =
          switch (area.shape()) {
            case CIRCLE -> gapMm <= lengthMm;
            case CONE -> gapMm <= lengthMm && Geometry.isWithin(way, ahead, cosine);
            case LINE ->
                gapMm <= searchMm
                    && way.dot(ahead) >= 0
                    && way.dot(ahead) <= lengthMm
                    && Math.abs(way.dot(across)) <= sideMm;
          };
      if (inside) {
        found.add(new Candidate(actor, chest, gapMm));
      }
    }
    found.sort(NEAREST);
    return found;
  }

  /** In order of id, all who may have touched a sphere as the user saw them, and some more. */
  private int[] near(Release release, Position centre, double radiusMm) {
    if (release.lagTicks() > 0) {
      trails.record();
    }
    long reachMm = (long) radiusMm + 2 + trails.driftMm(release.lagTicks());
    return stage.space().entitiesIn(centre, (int) Math.min(reachMm, Space.MAX_REACH_MM / 2));
  }

  private boolean sees(Position from, Position to) {
    return stage.space().hasLineOfSight(from, to);
  }

  private Position chestOver(Position feet) {
    return Geometry.chestOver(feet, physique());
  }

  private Physique physique() {
    return stage.game().movement().physique();
  }

  private static boolean isUser(Release release, Actor actor) {
    return actor.serial() == release.side().serial();
  }
}
