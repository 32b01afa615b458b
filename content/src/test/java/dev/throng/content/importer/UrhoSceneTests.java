package dev.throng.content.importer;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.throng.content.level.Level;
import dev.throng.content.level.Marker;
import dev.throng.content.level.Marker.Kind;
import dev.throng.content.level.Marker.Size;
import dev.throng.protocol.movement.Position;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UrhoSceneTests extends Workbench {
  private static final String ROOF = "Model=Model;Models/Roof.mdl";

  /** Takes child elements, and attributes as {@code Name=value}. */
  private static String element(String open, String close, String... content) {
    StringBuilder xml = new StringBuilder("<" + open + ">\n");
    for (String each : content) {
      xml.append(
          each.startsWith("<")
              ? each
              : "<attribute name=\"%s\" value=\"%s\" />\n"
                  .formatted((Object[]) each.split("=", 2)));
    }
    return xml + "</" + close + ">\n";
  }

  private static String node(String... content) {
    return element("node", "node", content);
  }

  private static String component(String type, String... content) {
    return element("component type=\"" + type + "\"", "component", content);
  }

  private static String shape(String... content) {
    return component("CollisionShape", content);
  }

  private Path scene(String... nodes) throws IOException {
    return write(
        "Data/Scenes/a.xml", "<?xml version=\"1.0\"?>\n" + element("scene", "scene", nodes));
  }

  /** The four sides of a pyramid, 2 m wide and 3 m high, with one side as its coarser level. */
  private static byte[] roof(String magic) {
    boolean listed = magic.equals("UMD2");
    ByteBuffer out = ByteBuffer.allocate(1_000).order(LITTLE_ENDIAN);
    out.put(magic.getBytes(US_ASCII)).putInt(1).putInt(5);
    if (listed) {
      out.putInt(2).putInt(6 | 5 << 8).putInt(3); // A colour, and then the position.
    } else {
      out.putInt(1 | 4);
    }
    out.putLong(0);
    for (float[] p : new float[][] {{0, 3, 0}, {0, 0, 0}, {0, 0, 2}, {2, 0, 2}, {2, 0, 0}}) {
      if (listed) {
        out.putInt(-1).putFloat(p[1] == 3 ? 1 : p[0]).putFloat(p[1]).putFloat(p[1] == 3 ? 1 : p[2]);
      } else {
        out.putFloat(p[1] == 3 ? 1 : p[0]).putFloat(p[1]).putFloat(p[1] == 3 ? 1 : p[2]).putInt(-1);
      }
    }
    out.putInt(1).putInt(12).putInt(listed ? 4 : 2);
    for (int index : new int[] {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1}) {
      if (listed) {
        out.putInt(index);
      } else {
        out.putShort((short) index);
      }
    }
    out.putInt(1).putInt(1).putInt(0).putInt(2);
    out.putFloat(0).putInt(0).putLong(0).putInt(0).putInt(12);
    out.putFloat(9).putInt(0).putLong(0).putInt(3).putInt(3);
    return Arrays.copyOf(out.array(), out.position());
  }

  /** Five pixels square, rising by 8 to the right and by 1 downwards. */
  private void writeHeightMap() throws IOException {
    BufferedImage image = new BufferedImage(5, 5, BufferedImage.TYPE_BYTE_GRAY);
    for (int i = 0; i < 25; i++) {
      image.getRaster().setSample(i % 5, i / 5, 0, i % 5 * 8 + i / 5);
    }
    write("Data/Textures/Land.png", png(image, false));
  }

  private static String terrain() {
    return component(
        "Terrain", "Height Map=Image;Textures/Land.png", "Patch Size=4", "Vertex Spacing=2 0.5 2");
  }

  @ParameterizedTest
  @CsvSource({
    "Box, 480, 5",
    "Sphere, 33.51, 2",
    "Cylinder, 125.66, 5",
    "Capsule, 108.91, 5",
    "Cone, 41.89, 5"
  })
  void primitivesAreClosedAndOfTheRightSize(String type, double volume, double top)
      throws Exception {
    Level level = read(scene(node("Scale=2 2 2", shape("Shape Type=" + type, "Size=2 5 6"))));

    assertThat(volume(level)).isCloseTo(volume, withinPercentage(1));
    assertThat(heightAt(level, 0, 0)).isEqualTo(top);
  }

  @Test
  void shapeWithNoAttributesIsAUnitBox() throws Exception {
    assertThat(volume(read(scene(node("<component type='CollisionShape'/>")))))
        .isCloseTo(1, within(1e-9));
  }

  @Test
  void offsetsAndWorldScaleApplyAndZIsMirrored() throws Exception {
    // A quarter turn about Y takes the engine's +Z to its +X.
    Level level =
        read(
            scene(
                node(
                    "Position=10 0 20",
                    "Rotation=0.707107 0 0.707107 0",
                    "Scale=2 2 2",
                    node(
                        "Position=0 1 0",
                        shape("Size=1 2 3", "Offset Position=0 0 4", "Offset Rotation=0 0 90")))));

    assertThat(level.bounds().min()).isEqualTo(new Position(15_000, 1_000, -22_000));
    assertThat(level.bounds().max()).isEqualTo(new Position(21_000, 3_000, -18_000));
    assertThat(volume(level)).isCloseTo(48, within(1e-6));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UMDL", "UMD2"})
  void modelsAreMeshesOrHulls(String magic) throws Exception {
    write("Data/Models/Roof.mdl", roof(magic));

    Level mesh = read(scene(node(shape("Shape Type=TriangleMesh", "Size=1 2 1", ROOF))));
    Level coarse = read(scene(node(shape("Shape Type=GImpactMesh", "LOD Level=5", ROOF))));
    Level hull = read(scene(node(shape("Shape Type=ConvexHull", "Offset Position=0 7 0", ROOF))));

    assertThat(areasFromAbove(mesh)).containsExactly(1.0, 1.0, 1.0, 1.0);
    assertThat(heightAt(mesh, 1, -1)).isEqualTo(6);
    assertThat(coarse.triangleCount()).isEqualTo(1);
    assertThat(volume(hull)).isCloseTo(4, within(1e-6));
  }

  @Test
  void staticPlaneReachesPastEverything() throws Exception {
    Level level =
        read(
            scene(
                node("Position=0 2 0", shape("Shape Type=StaticPlane")), node("Position=300 2 0")));

    assertThat(heightAt(level, 390, -390)).isEqualTo(2);
    assertThat(areasFromAbove(level)).allMatch(area -> area > 0);
  }

  @ParameterizedTest
  @CsvSource({"0, true", "90, true", "180, true", "270, true", "30, false"})
  void terrainFollowsItsNode(int degrees, boolean heightfield) throws Exception {
    writeHeightMap();

    Level level =
        read(
            scene(
                node(
                    "Position=100 5 50",
                    "Rotation=0 " + degrees + " 0",
                    "Scale=2 1 1",
                    terrain(),
                    shape("Shape Type=Terrain"))));

    // The fourth pixel of the second row lies 4 m along the node's X and 2 m along its Z.
    double sin = Math.sin(Math.toRadians(degrees));
    double cos = Math.cos(Math.toRadians(degrees));
    assertThat(heightAt(level, 100 + 4 * cos + 2 * sin, -(50 - 4 * sin + 2 * cos)))
        .isCloseTo(17.5, within(0.01));
    assertThat(level.heightfield().isPresent()).isEqualTo(heightfield);
    assertThat(level.triangleCount()).isEqualTo(32);
    assertThat(areasFromAbove(level)).allMatch(area -> area > 0);
  }

  @Test
  void everyTerrainIsGroundEvenWithoutAShape() throws Exception {
    writeHeightMap();

    Level level = read(scene(node(terrain()), node("Position=8 0 0", terrain())));

    assertThat(heightAt(level, 0, 0)).isEqualTo(9);
    assertThat(heightAt(level, 8, 0)).isEqualTo(9);
  }

  @Test
  void whatIsDisabledIsLeftOutButNotItsChildren() throws Exception {
    Level level =
        read(
            scene(
                node("Is Enabled=false", "Name=Spawn", shape(), node("Position=0 9 0", shape())),
                node(shape("Is Enabled=false"))));

    assertThat(level.bounds().min().y()).isEqualTo(8_500);
    assertThat(level.markers()).isEmpty();
  }

  @Test
  void namedNodesAndTriggerBodiesBecomeMarkers() throws Exception {
    Level level =
        read(
            scene(
                node("Name=SpawnPoint", "Position=1 2 3"),
                node("Name=SpawnPoint", "Rotation=0 90 0"),
                node("Name=Lava", shape("Size=4 2 6"), component("RigidBody", "Is Trigger=true"))));

    assertThat(level.triangleCount()).isZero();
    assertThat(level.markers())
        .containsExactly(
            new Marker(
                Kind.SPAWN, "SpawnPoint", new Position(1_000, 2_000, -3_000), 180, Size.NONE),
            new Marker(Kind.SPAWN, "SpawnPoint_2", new Position(0, 0, 0), 90, Size.NONE),
            new Marker(
                Kind.TRIGGER, "Lava", new Position(0, 0, 0), 180, new Size(4_000, 2_000, 6_000)));
  }

  @Test
  void whatStandsInATriggerBodyStaysSolid() throws Exception {
    String rock = node("Position=20 0 0", shape("Size=2 2 2"));
    String body = component("RigidBody", "Is Trigger=true");

    Level level = read(scene(node("Name=Lava", shape("Size=4 2 6"), body, rock)));

    assertThat(heightAt(level, 20, 0)).isEqualTo(1);
    assertThat(level.markers())
        .containsExactly(
            new Marker(
                Kind.TRIGGER, "Lava", new Position(0, 0, 0), 180, new Size(4_000, 2_000, 6_000)));
  }

  @Test
  void everyMissingFileThatMattersIsNamedAtOnce() throws Exception {
    Path file =
        scene(
            node(terrain()),
            node(
                shape("Shape Type=TriangleMesh", ROOF),
                component("StaticModel", "Model=Model;Looks.mdl")),
            node(shape("Shape Type=ConvexHull", ROOF)));

    assertThat(refusal(file))
        .contains("a.xml:5: \"Textures/Land.png\" was not found", "--resources")
        .containsOnlyOnce("Models/Roof.mdl")
        .doesNotContain("Looks.mdl");
  }

  @Test
  void resourcesAreFoundUnderAnySpelling() throws Exception {
    write("Core Data/models/ROOF.MDL", roof("UMDL"));
    write(
        "Core Data/Red.xml",
        "<material><parameter name='MatDiffColor' value='1 0 0 1'/></material>");
    String xml =
        node(
            shape("Shape Type=TriangleMesh", ROOF.replace('/', '\\')),
            component("StaticModel", "Material=Material;Red.xml"));
    Path prefab =
        write("a.XML", ("<?xml version='1.0' encoding='utf-8'?>\r\n" + xml).getBytes(UTF_16));

    Level level =
        read(prefab, new Options().with(o -> o.resources = List.of(folder.resolve("Core Data"))));

    assertThat(level.triangles().colour(3)).isEqualTo(0xFF0000);
  }

  @Test
  void faultsNameTheLine() throws Exception {
    assertThat(refusal(scene(node("Position=1,5 2 3"))))
        .contains("a.xml:4: Position is \"1,5 2 3\"");
    assertThat(refusal(scene(node(shape("Shape Type=Torus")))))
        .contains("a.xml:5: ", "no such shape");
    assertThat(refusal(scene(node(shape("Shape Type=TriangleMesh"))))).contains("has no Model");
    assertThat(refusal(scene("<node>"))).contains("not well-formed");
    assertThat(refusal(write("a.xml", "<material/>"))).contains("not an Urho3D scene");
    assertThat(refusal(scene("<node>".repeat(9_000)))).contains("deeper than the limit of 256");
    assertThat(refusal(scene(node(shape())), Options.of(Engine.UNITY))).contains("Urho3D's");
    assertThat(refusal(scene(node(shape("Shape Type=Sphere", "Size=99 1 1")).repeat(500))))
        .contains("4,000,000");
  }

  @Test
  void entitiesAreNeverExpanded() throws Exception {
    Path other = write("other.txt", node(shape()));
    String xml = "<!DOCTYPE scene [<!ENTITY x SYSTEM '" + other.toUri() + "'>]><scene>&x;</scene>";

    assertThat(refusal(write("a.xml", xml))).contains("not well-formed");
  }

  @Test
  void damageNeverCrashes() throws Exception {
    Path model = write("Data/Models/Roof.mdl", roof("UMD2"));
    Path file =
        scene(node("Rotation=1 0 0 0", "Scale=1 1 1", shape("Shape Type=ConvexHull", ROOF)));
    assertThat(refusalsOfDamaged(model, file, new Options())).isGreaterThan(50);

    write("Data/Models/Roof.mdl", roof("UMDL"));
    assertThat(refusalsOfDamaged(file, file, new Options())).isGreaterThan(50);
  }
}
