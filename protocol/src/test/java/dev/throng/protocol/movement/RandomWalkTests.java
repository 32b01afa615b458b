package dev.throng.protocol.movement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.Mesh;
import dev.throng.protocol.terrain.Prop;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Walks at random through clutter, watched by geometry in doubles that shares no code with it. */
class RandomWalkTests {
  private static final Physique PHYSIQUE = Physique.DEFAULT;

  private Scene scene;
  private Mesh mesh;

  static IntStream seeds() {
    return IntStream.range(0, 3 * Integer.getInteger("throng.seeds", 8));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void nobodyFallsThroughOrPassesWall(int seed) {
    var random = new SplittableRandom(seed);
    scene = Scene.cluttered(random);
    if (seed % 3 == 0) {
      scene.tileOverTheVoid();
    }
    mesh = Mesh.join(scene.meshes);
    var walker = new Walker(MovementRules.DEFAULT, scene.map());
    var body = new Body();
    int step = 0;
    int hindered = 0;
    int onMeshes = 0;
    for (int i = 0; i < 12_000; i++) {
      while (i % 600 == 0
          && (body.y() != 12_000 || !walker.survey(body.x(), 12_000, body.z()).hasRoom(12_000))) {
        int reach = Scene.HALF_MM;
        body.set(
            random.nextInt(-reach, reach), 12_000, random.nextInt(-reach, reach), 0, 0, Gait.FALL);
      }
      if (random.nextInt(20) == 0) {
        step = Step.of(random.nextInt(), random.nextInt(), 0, true, random.nextInt(3) == 0);
      }
      Position from = body.position();
      assertThat(walker.advance(body, step)).isTrue();
      Position to = body.position();

      assertThat(faultIn(from, body)).as("step %d from %s to %s", i, from, to).isEmpty();
      hindered += from.horizontalDistanceMm(to) < 10 ? 1 : 0;
      onMeshes +=
          !body.gait().airborne() && to.y() > Math.max(scene.water, ground(to)) + 50 ? 1 : 0;
    }
    assertThat(hindered).as("steps against something").isBetween(100, 8_000);
    assertThat(onMeshes).as("steps on something").isGreaterThan(20);
  }

  private Optional<String> faultIn(Position from, Body body) {
    Position to = body.position();
    int knees = PHYSIQUE.stairMm() + 3;
    int crown = PHYSIQUE.heightMm() - 3;
    if (to.y() < ground(to) - 3) {
      return Optional.of("is under the terrain");
    } else if (from.horizontalDistanceMm(to) > 170) {
      return Optional.of("is too fast");
    } else if (crosses(to, to.y() + knees, to, to.y() + crown)) {
      return Optional.of("has a surface through its body");
    } else if (to.y() < from.y() && crosses(to, from.y() + knees, to, to.y() + 3)) {
      return Optional.of("fell through a surface");
    } else if (crosses(from, from.y() + 1_000, to, from.y() + 1_000)) {
      return Optional.of("passed a wall");
    } else if (!body.gait().airborne() && !isSupported(to)) {
      return Optional.of("stands on nothing");
    }
    return scene.props.stream()
        .filter(
            prop -> isOver(prop, to) && to.y() + knees < prop.top() && to.y() + crown > prop.y())
        .map(prop -> "is inside " + prop)
        .findAny();
  }

  private boolean isSupported(Position at) {
    boolean supported =
        Math.abs(at.y() - ground(at)) <= 3
            || at.y() == scene.water - PHYSIQUE.draughtMm()
            || scene.props.stream().anyMatch(prop -> isOver(prop, at) && prop.top() == at.y());
    for (int toe = 0; toe < 9; toe++) {
      var foot = new Position(at.x() + (toe % 3 - 1) * 100, 0, at.z() + (toe / 3 - 1) * 100);
      supported |= crosses(foot, at.y() + 3, foot, at.y() - 3, 1e-9);
    }
    return supported;
  }

  private static boolean isOver(Prop prop, Position at) {
    return Math.hypot(at.x() - prop.x(), at.z() - prop.z()) < prop.radiusMm() + 1;
  }

  private double ground(Position at) {
    HeightGrid grid = scene.terrain;
    if (grid == null) {
      return Double.NEGATIVE_INFINITY;
    }
    int i = 0;
    int j = 0;
    while (grid.x(i + 1) <= at.x()) {
      i++;
    }
    while (grid.z(j + 1) <= at.z()) {
      j++;
    }
    double u = (at.x() - grid.x(i)) / (double) (grid.x(i + 1) - grid.x(i));
    double v = (at.z() - grid.z(j)) / (double) (grid.z(j + 1) - grid.z(j));
    double near = grid.height(i, j);
    double east = grid.height(i + 1, j);
    double south = grid.height(i, j + 1);
    double far = grid.height(i + 1, j + 1);
    if (grid.diagonal() == HeightGrid.Diagonal.MAIN) {
      return u > v
          ? near + (east - near) * u + (far - east) * v
          : near + (far - south) * u + (south - near) * v;
    }
    return u + v < 1
        ? near + (east - near) * u + (south - near) * v
        : far + (south - far) * (1 - u) + (east - far) * (1 - v);
  }

  private boolean crosses(Position from, int fromY, Position to, int toY) {
    return crosses(from, fromY, to, toY, -1e-3);
  }

  /** Whether a segment meets any triangle, each grown or shrunk by a part of its size. */
  private boolean crosses(Position from, int fromY, Position to, int toY, double grown) {
    double[] start = {from.x(), fromY, from.z()};
    double[] along = {to.x() - from.x(), toY - fromY, to.z() - from.z()};
    for (int t = 0; t < mesh.size(); t++) {
      if (!mesh.isNear(t, from.x(), from.z(), 200)) {
        continue;
      }
      double[] u = minus(corner(t, 1), corner(t, 0));
      double[] v = minus(corner(t, 2), corner(t, 0));
      double[] offset = minus(start, corner(t, 0));
      double whole = volume(u, v, along);
      double a = volume(offset, v, along) / whole;
      double b = volume(u, offset, along) / whole;
      double part = -volume(u, v, offset) / whole;
      if (a >= -grown && b >= -grown && a + b <= 1 + grown && part > 0 && part < 1) {
        return true;
      }
    }
    return false;
  }

  private double[] corner(int triangle, int corner) {
    return new double[] {
      mesh.x(triangle, corner), mesh.y(triangle, corner), mesh.z(triangle, corner)
    };
  }

  private static double[] minus(double[] a, double[] b) {
    return new double[] {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
  }

  private static double volume(double[] a, double[] b, double[] c) {
    return a[0] * (b[1] * c[2] - b[2] * c[1])
        - a[1] * (b[0] * c[2] - b[2] * c[0])
        + a[2] * (b[0] * c[1] - b[1] * c[0]);
  }
}
