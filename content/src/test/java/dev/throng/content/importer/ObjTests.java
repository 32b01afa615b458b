package dev.throng.content.importer;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.content.importer.ImportOptions.Unit;
import dev.throng.content.level.Level;
import dev.throng.content.level.Marker;
import dev.throng.content.level.Marker.Kind;
import dev.throng.protocol.movement.Position;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ObjTests extends Workbench {
  private static final String FLOOR =
      """
      v 0 1 0
      v 0 1 4
      v 3 1 4
      v 3 1 0
      f 1/1/1 2/2/1 3//1 4
      """;

  @Test
  void readsAlikeHoweverItWasSaved() throws Exception {
    String fussy =
        "# a comment \\\nv 0 1e0 0 1\n\n\tV  0 +1. 4 # far\nv 3 1 \\\n 4\nv 3 1 .0 0.5 0.5 0.5\nvn 0 1 0\nl 1 2\nf -4 -3 \\\n-2 -1";
    for (byte[] bytes :
        List.of(
            fussy.getBytes(UTF_8),
            ("\uFEFF" + FLOOR).getBytes(UTF_8),
            fussy.replace("\n", "\r\n").getBytes(UTF_16),
            FLOOR.replace('\n', '\r').getBytes(UTF_16LE))) {
      Level level = read(write("Salle à manger.OBJ", bytes));

      assertThat(areasFromAbove(level)).containsExactly(6.0, 6.0);
      assertThat(heightAt(level, 1, 1)).isEqualTo(1);
    }
    assertThat(warnings).isEmpty();
  }

  @Test
  void concavePolygonsKeepTheirOutline() throws Exception {
    for (int seed = 0; seed < 50; seed++) {
      Random random = new Random(seed);
      int corners = 4 + seed;
      double[] reach = random.doubles(corners, 1, 9).toArray();
      double turn = 2 * Math.PI / corners;
      StringBuilder text = new StringBuilder();
      StringBuilder face = new StringBuilder("f");
      double area = 0;
      for (int i = 0; i < corners; i++) {
        text.append(
            "v " + reach[i] * Math.sin(i * turn) + " 0 " + reach[i] * Math.cos(i * turn) + "\n");
        face.append(" ").append(i + 1);
        area += reach[i] * reach[(i + 1) % corners] * Math.sin(turn) / 2;
      }

      List<Double> areas = areasFromAbove(read(write("star.obj", text + face.toString())));

      assertThat(areas).hasSize(corners - 2);
      assertThat(areas.stream().mapToDouble(Math::abs).sum())
          .as("seed " + seed)
          .isCloseTo(area, within(0.05));
    }
  }

  @Test
  void anEnginesAxesAreMirroredWithoutTurningFloorsOver() throws Exception {
    Level unity = read(write("a.obj", FLOOR), Options.of(Engine.UNITY));
    Level unreal =
        read(
            write("b.obj", "v 0 0 50\nv 200 0 50\nv 0 300 50\nf 1 2 3"), Options.of(Engine.UNREAL));
    Level small = read(write("c.obj", FLOOR), new Options().with(o -> o.unit = Unit.CM));

    assertThat(heightAt(unity, 1, -3)).isEqualTo(1);
    assertThat(areasFromAbove(unity)).containsExactly(6.0, 6.0);
    assertThat(unreal.bounds().max()).isEqualTo(new Position(2_000, 500, 3_000));
    assertThat(areasFromAbove(unreal)).containsExactly(3.0);
    assertThat(small.bounds().max()).isEqualTo(new Position(30, 10, 40));
  }

  @Test
  void namedObjectsAndGroupsBecomeMarkers() throws Exception {
    String text =
        """
        o Spawn_Town
        v 5 1 6
        o Portal.001
        g anything
        v 10 0 0
        v 12 0 0
        v 12 3 0
        f -1 -2 -3
        o Ground
        v 0 0 0
        g trigger trap
        f 1 2 4
        g rock
        f 5 1 2
        """;

    Level level = read(write("a.obj", text));

    assertThat(level.triangleCount()).isEqualTo(1);
    assertThat(level.markers())
        .containsExactly(
            new Marker(
                Kind.SPAWN, "Spawn_Town", new Position(5_000, 1_000, 6_000), 0, Marker.Size.NONE),
            new Marker(
                Kind.PORTAL,
                "Portal.001",
                new Position(11_000, 1_500, 0),
                0,
                new Marker.Size(2_000, 3_000, 500)),
            new Marker(
                Kind.TRIGGER,
                "trigger trap",
                new Position(8_500, 1_500, 3_000),
                0,
                new Marker.Size(7_000, 3_000, 6_000)));
  }

  @Test
  void objectsThatShareANameAreMarkersOfTheirOwn() throws Exception {
    Level level = read(write("a.obj", FLOOR + "o Spawn\nv 0 1 0\no Spawn\nv 3 1 2\n"));

    assertThat(level.markers())
        .containsExactly(
            new Marker(Kind.SPAWN, "Spawn", new Position(0, 1_000, 0), 0, Marker.Size.NONE),
            new Marker(
                Kind.SPAWN, "Spawn_2", new Position(3_000, 1_000, 2_000), 0, Marker.Size.NONE));
  }

  @Test
  void sceneryThatIsNamedLikeAMarkerIsWarnedOf() throws Exception {
    read(write("a.obj", "o SpawnPad\n" + FLOOR + "o Portal\n" + "f 1 2 3 4\n".repeat(6)));
    assertThat(warnings).isEmpty();

    String room = "o SpawnRoom_Floor\n" + FLOOR.replace("v 3", "v 30");
    read(write("a.obj", room + "o Portal_Arch\n" + "f 1 2 3 4\n".repeat(7)));
    assertThat(warnings)
        .satisfiesExactly(
            first -> assertThat(first).contains("SpawnRoom_Floor", "not solid"),
            second -> assertThat(second).contains("Portal_Arch", "not solid"));
  }

  @Test
  void aHugeMeshWithNoUnitIsAskedAbout() throws Exception {
    Path file = write("a.obj", FLOOR.replace("v 3", "v 3000"));

    read(file, new Options().with(o -> o.unit = Unit.M));
    assertThat(warnings).isEmpty();
    read(file);
    assertThat(warnings).singleElement().asString().contains("3,000 m across", "--unit cm");
  }

  @Test
  void referencesLeaveTheFilesFolderOnlyForOneThatIsNamed() throws Exception {
    write("common/a.mtl", "newmtl red\nKd 1 0 0\n");
    Path file = write("level/a.obj", "mtllib ../common/a.mtl\nusemtl red\n" + FLOOR);
    Options named = new Options().with(o -> o.resources = List.of(folder.resolve("common")));

    assertThat(read(file).triangles().colour(0)).isEqualTo(Shape.PLAIN);
    assertThat(warnings).singleElement().asString().contains("a.mtl", "--resources");
    assertThat(read(file, named).triangles().colour(0)).isEqualTo(0xFF0000);
  }

  @Test
  void coloursComeFromMaterialsIfTheyAreThere() throws Exception {
    write(
        "Mats/Cafe\u0301 floor.MTL",
        "newmtl Material #1\nKd 1 0 0\nnewmtl Material #2\nKd 0 0 1\n");
    Level coloured =
        read(write("a.obj", "mtllib .\\mats\\caf\u00e9 Floor.mtl\nusemtl Material #1\n" + FLOOR));
    assertThat(coloured.triangles().colour(0)).isEqualTo(0xFF0000);
    assertThat(warnings).isEmpty();

    Level plain = read(write("a.obj", "mtllib gone.mtl\nusemtl stone\n" + FLOOR));
    assertThat(plain.triangles().colour(0)).isEqualTo(Shape.PLAIN);
    assertThat(warnings).singleElement().asString().contains("gone.mtl");
  }

  @Test
  void faultsNameTheLine() throws Exception {
    assertThat(refusal(write("a.obj", FLOOR + "f 1 2 9"))).contains("a.obj:6: ", "vertex 9");
    assertThat(refusal(write("a.obj", FLOOR + "f 0 1 2"))).contains("count from 1");
    assertThat(refusal(write("a.obj", FLOOR + "f 1 2"))).contains("a.obj:6: ", "this has 2");
    assertThat(refusal(write("a.obj", "\r\nv 1,5 2 3")))
        .contains("a.obj:2: \"1,5\" is not a number");
    assertThat(refusal(write("a.obj", "v NaN 2 3"))).contains("not a number");
    assertThat(refusal(write("a.obj", "v 1 2"))).contains("needs three numbers");
    assertThat(refusal(write("a.obj", "v 1 2 3"))).contains("nothing to import");
    assertThat(refusal(write("a.obj", FLOOR.replace("v 3", "v 3e9")))).contains("the world ends");
    assertThat(refusal(write("a.obj", "x".repeat(2 << 20)))).contains("1 MiB");
    assertThat(refusal(write("a.obj", FLOOR + "f" + " 1".repeat(2_001)))).contains("2,000");
    assertThat(refusal(write("a.obj", FLOOR), Options.unity(1, 1, 1)))
        .contains("--size is for Unity heightmaps");
  }

  @Test
  void damageNeverCrashes() throws Exception {
    Path file = write("a.obj", "o spawn\n" + FLOOR + "o floor\nf 1 2 3 4 2 1\n");

    assertThat(refusalsOfDamaged(file, file, new Options())).isPositive();
  }
}
