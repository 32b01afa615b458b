package dev.throng.engine.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.protocol.terrain.Prop;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares each query with points tried one by one against every solid, with no chunks or bins. */
class RandomSpaceTests {
  private static final double ROUNDING_MM = 4;

  /** The gap is below zero inside, and elsewhere is the distance, or for terrain less. */
  private record Thing(Solid solid, ToDoubleFunction<Vector> gap) {}

  private final List<Thing> things = new ArrayList<>();
  private SplittableRandom random;
  private Space space;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void rayStopsAtTheFirstSolid(long seed) {
    scatter(seed);
    Set<Class<?>> met = new HashSet<>();
    for (int i = 0; i < 250; i++) {
      Position from = anywhere();
      Position to = i % 10 == 0 ? new Position(from.x(), -3_000, from.z()) : anywhere();
      if (gap(new Solid.Level(), Vector.of(from)) < ROUNDING_MM) {
        continue;
      }
      Ray ray = Ray.between(Vector.of(from), Vector.of(to));
      Optional<Hit> found = space.raycast(from, to, _ -> true);
      double free = found.map(hit -> (double) hit.distanceMm()).orElse(ray.length());
      double least = Double.MAX_VALUE;
      for (double along = 0; along < free; along += 60) {
        least = Math.min(least, gap(null, ray.at(along)));
      }
      assertThat(least).as("%s to %s", from, to).isGreaterThan(-ROUNDING_MM);
      if (found.isPresent()) {
        Hit hit = found.get();
        Vector point = Vector.of(hit.point());
        met.add(hit.solid().getClass());
        assertThat(gap(hit.solid(), point)).as("%s", hit).isLessThan(ROUNDING_MM);
        assertThat(hit.normal().dot(ray.direction())).as("%s", hit).isNegative();
        if (hit.distanceMm() > 0 && !(hit.solid() instanceof Solid.Level)) {
          assertThat(gap(hit.solid(), point.plus(hit.normal().times(50)))).isGreaterThan(10);
        }
      }
    }
    assertThat(met).hasSize(5);
  }

  @ParameterizedTest
  @ValueSource(longs = {5, 6, 7, 8})
  void volumeHoldsWhatItTouches(long seed) {
    scatter(seed);
    Set<Class<?>> met = new HashSet<>();
    for (int i = 0; i < 120; i++) {
      Position centre = anywhere();
      int radius = random.nextInt(50, 3_000);
      Box box = boxAt(centre);
      List<Solid> found = i % 2 == 0 ? space.solidsIn(centre, radius) : space.solidsIn(box);
      int[] ids = i % 2 == 0 ? space.entitiesIn(centre, radius) : space.entitiesIn(box);
      List<Vector> points = i % 2 == 0 ? fill(centre, radius) : fill(box);
      for (Solid solid : things.stream().map(Thing::solid).distinct().toList()) {
        double gap = gap(solid, points);
        if (found.contains(solid)) {
          assertThat(gap).as("%s at %s", solid, centre).isLessThan(450);
          met.add(solid.getClass());
        } else {
          assertThat(gap).as("%s at %s", solid, centre).isGreaterThan(-ROUNDING_MM);
        }
      }
      assertThat(found).doesNotHaveDuplicates();
      assertThat(ids).isSorted();
      assertThat(found.stream().filter(Solid.Entity.class::isInstance)).hasSize(ids.length);
    }
    assertThat(met).hasSize(5);
  }

  private void scatter(long seed) {
    random = new SplittableRandom(seed);
    var scene = new Scene();
    scene.height = (x, z) -> new SplittableRandom(seed + 31L * x + 7_919L * z).nextInt(1_500);
    scene.diagonal = seed % 2 == 0 ? HeightGrid.Diagonal.MAIN : HeightGrid.Diagonal.CROSS;
    HeightGrid terrain = scene.terrain(scene.layout.bounds().grownBy(10_000));
    things.add(
        new Thing(
            new Solid.Terrain(), p -> (p.y() - terrain.heightAt((int) p.x(), (int) p.z())) / 1.5));
    for (int i = 0; i < 20; i++) {
      Box block = boxAt(anywhere());
      scene.add(block);
      things.add(new Thing(new Solid.Level(), p -> boxGap(block, p)));
      var object = new MapObject("gate" + (char) ('a' + i), "gate", boxAt(anywhere()), i % 4 == 0);
      scene.objects.add(object);
      if (!object.open()) {
        things.add(new Thing(new Solid.ClosedObject(object), p -> boxGap(object.box(), p)));
      }
      Position at = anywhere();
      var prop = new Prop(0, at.x(), 0, at.z(), 0, 100, random.nextInt(200, 2_500), at.y() + 1_000);
      scene.props.add(prop);
      var foot = new Position(at.x(), 0, at.z());
      things.add(
          new Thing(
              new Solid.Scenery(prop),
              p -> cylinderGap(foot, prop.radiusMm(), prop.heightMm(), p)));
    }
    for (int id = 0; id < 100; id++) {
      Position at = anywhere();
      Body body = scene.stand(at.x(), at.y(), at.z());
      things.add(new Thing(new Solid.Entity(id), p -> cylinderGap(body.position(), 300, 1_800, p)));
    }
    space = scene.space();
  }

  /** To the given solid, or for null to any. */
  private double gap(Solid solid, Vector point) {
    return gap(solid, List.of(point));
  }

  private double gap(Solid solid, List<Vector> points) {
    double least = Double.MAX_VALUE;
    for (Thing thing : things) {
      if (solid == null || thing.solid().equals(solid)) {
        double first = thing.gap().applyAsDouble(points.getFirst());
        least = Math.min(least, first);
        // No two points of a volume are 11 m apart.
        for (int i = 1; i < points.size() && first < 11_000; i++) {
          least = Math.min(least, thing.gap().applyAsDouble(points.get(i)));
        }
      }
    }
    return least;
  }

  private Position anywhere() {
    return new Position(
        random.nextInt(-26_000, 26_000), random.nextInt(5_000), random.nextInt(-26_000, 26_000));
  }

  private Box boxAt(Position at) {
    return new Box(
        at.x(),
        at.y(),
        at.z(),
        random.nextInt(256),
        random.nextInt(100, 6_000),
        random.nextInt(100, 6_000),
        random.nextInt(100, 6_000));
  }

  private static List<Vector> fill(Position centre, int radius) {
    return lattice().stream()
        .map(p -> Vector.of(centre).plus((p.length() > 1 ? p.unit() : p).times(radius)))
        .toList();
  }

  private static List<Vector> fill(Box box) {
    double sin = Math.sin(box.facing() * Math.TAU / 256);
    double cos = Math.cos(box.facing() * Math.TAU / 256);
    var points = new ArrayList<Vector>();
    for (Vector p : lattice()) {
      double across = p.x() * box.widthMm() / 2;
      double along = p.z() * box.depthMm() / 2;
      points.add(
          new Vector(
              box.x() + across * cos + along * sin,
              box.y() + (p.y() + 1) * box.heightMm() / 2,
              box.z() + along * cos - across * sin));
    }
    return points;
  }

  private static List<Vector> lattice() {
    var points = new ArrayList<Vector>();
    for (int x = -6; x <= 6; x++) {
      for (int y = -6; y <= 6; y++) {
        for (int z = -6; z <= 6; z++) {
          points.add(new Vector(x / 6.0, y / 6.0, z / 6.0));
        }
      }
    }
    return points;
  }

  private static double boxGap(Box box, Vector p) {
    double sin = Math.sin(box.facing() * Math.TAU / 256);
    double cos = Math.cos(box.facing() * Math.TAU / 256);
    double dx = p.x() - box.x();
    double dz = p.z() - box.z();
    return combine(
        Math.abs(dx * cos - dz * sin) - box.widthMm() / 2.0,
        Math.max(box.y() - p.y(), p.y() - box.top()),
        Math.abs(dx * sin + dz * cos) - box.depthMm() / 2.0);
  }

  private static double cylinderGap(Position foot, int radius, int height, Vector p) {
    double across = new Vector(p.x() - foot.x(), 0, p.z() - foot.z()).length() - radius;
    return combine(across, Math.max(foot.y() - p.y(), p.y() - foot.y() - height), -radius);
  }

  private static double combine(double a, double b, double c) {
    double most = Math.max(a, Math.max(b, c));
    return most < 0 ? most : new Vector(Math.max(a, 0), Math.max(b, 0), Math.max(c, 0)).length();
  }
}
