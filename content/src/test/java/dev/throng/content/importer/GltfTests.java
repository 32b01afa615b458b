package dev.throng.content.importer;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.content.level.Level;
import dev.throng.content.level.Marker;
import dev.throng.content.level.Marker.Kind;
import dev.throng.content.level.Marker.Size;
import dev.throng.protocol.movement.Position;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GltfTests extends Workbench {
  /** A 2 m square with a spare float after each vertex, its indices, and one more point. */
  private static final byte[] DATA = data();

  private static final String EMBEDDED =
      "'uri': 'data:application/octet-stream;base64,"
          + Base64.getEncoder().encodeToString(DATA)
          + "',";

  private static final String SQUARE = "{'attributes': {'POSITION': 0}, 'indices': 1}";
  private static final String QUARTER_TURN = "'rotation': [0, 0.7071, 0, 0.7071]";

  private static byte[] data() {
    ByteBuffer bytes = ByteBuffer.allocate(88).order(LITTLE_ENDIAN);
    for (float value : new float[] {0, 0, 0, 9, 0, 0, 2, 9, 2, 0, 0, 9, 2, 0, 2, 9}) {
      bytes.putFloat(value);
    }
    bytes.put(new byte[] {0, 1, 2, 2, 1, 3, 0, 1, 3, 2, 3, 0});
    return bytes.putFloat(2).putFloat(5).putFloat(2).array();
  }

  private static String document(String buffer, String primitive, String nodes, String more) {
    return """
        {'asset': {'version': '2.0'}, %s
         'buffers': [{%s 'byteLength': 88}],
         'bufferViews': [{'buffer': 0, 'byteLength': 64, 'byteStride': 16},
                         {'buffer': 0, 'byteOffset': 64, 'byteLength': 24}],
         'accessors': [
           {'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
           {'bufferView': 1, 'componentType': 5121, 'count': 6, 'type': 'SCALAR'},
           {'bufferView': 1, 'byteOffset': 6, 'componentType': 5121, 'count': 4, 'type': 'SCALAR'},
           {'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3', 'sparse': {'count': 1,
             'indices': {'bufferView': 1, 'byteOffset': 10, 'componentType': 5121},
             'values': {'bufferView': 1, 'byteOffset': 12}}},
           {'componentType': 5126, 'count': 2000000000, 'type': 'VEC3'},
           {'componentType': 5126, 'count': 300000, 'type': 'VEC3'}],
         'images': [{'uri': 'gone.png'}], 'textures': [{'source': 0}],
         'materials': [{'pbrMetallicRoughness':
           {'baseColorFactor': [1, 0.2158, 0, 1], 'baseColorTexture': {'index': 0}}}],
         'meshes': [{'primitives': [%s]}],
         'nodes': [%s]}
        """
        .formatted(more, buffer, primitive, nodes)
        .replace('\'', '"');
  }

  private Path file(String primitive, String nodes, String more) throws IOException {
    return write("a.gltf", document(EMBEDDED, primitive, nodes, more));
  }

  private Path nodes(String nodes) throws IOException {
    return file(SQUARE, nodes, "");
  }

  private Level primitive(String primitive) throws Exception {
    return read(file(primitive, "{'mesh': 0}", ""));
  }

  private static byte[] glb() {
    byte[] json = document("", SQUARE, "{'mesh': 0}", "").getBytes(UTF_8);
    int length = 28 + json.length + DATA.length;
    ByteBuffer glb = ByteBuffer.allocate(length).order(LITTLE_ENDIAN);
    glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(length);
    glb.putInt(json.length).put("JSON".getBytes(UTF_8)).put(json);
    return glb.putInt(DATA.length).put("BIN\0".getBytes(UTF_8)).put(DATA).array();
  }

  @Test
  void everyKindOfPrimitiveMakesTheSameFloor() throws Exception {
    for (String primitive :
        List.of(
            SQUARE,
            "{'attributes': {'POSITION': 0}, 'mode': 5}",
            "{'attributes': {'POSITION': 0}, 'indices': 2, 'mode': 6}",
            SQUARE + ", {'attributes': {'POSITION': 0}, 'mode': 1}")) {
      assertThat(areasFromAbove(primitive(primitive))).as(primitive).containsExactly(2.0, 2.0);
    }
    assertThat(areasFromAbove(primitive("{'attributes': {'POSITION': 0}}"))).containsExactly(2.0);
  }

  @Test
  void sparseValuesReplaceTheirElements() throws Exception {
    Level level = primitive("{'attributes': {'POSITION': 3}, 'indices': 1}");

    assertThat(heightAt(level, 2, 2)).isEqualTo(5);
    assertThat(heightAt(level, 2, 0)).isZero();
  }

  @Test
  void baseColourIsEncodedAndItsTextureIsNotNeeded() throws Exception {
    Level level = primitive("{'attributes': {'POSITION': 0}, 'material': 0}");

    assertThat(level.triangles().colour(0)).isEqualTo(0xFF8000);
  }

  @Test
  void transformsNestAndOnlyTheDefaultSceneCounts() throws Exception {
    String nodes =
        "{'mesh': 0}, {'translation': [10, 1, 0], %s, 'scale': [2, 2, 2], 'children': [2]},"
                .formatted(QUARTER_TURN)
            + "{'mesh': 0, 'matrix': [1,0,0,0, 0,1,0,0, 0,0,1,0, 1,3,0,1]}";

    Level level =
        read(file(SQUARE, nodes, "'scene': 1, 'scenes': [{'nodes': [0]}, {'nodes': [1]}],"));

    assertThat(level.bounds().min()).isEqualTo(new Position(10_000, 7_000, -6_000));
    assertThat(level.bounds().max()).isEqualTo(new Position(14_000, 7_000, -2_000));
  }

  @Test
  void mirroredFloorsStayFloors() throws Exception {
    Level level =
        read(
            nodes(
                "{'mesh': 0, 'scale': [-1, 1, 1], 'children': [1]}, {'mesh': 0, 'scale': [1, 1, -1]}"));

    assertThat(areasFromAbove(level)).containsExactly(2.0, 2.0, 2.0, 2.0);
  }

  @Test
  void instancesAreEachPlaced() throws Exception {
    Level level = read(nodes(instanced(3)));

    assertThat(level.triangleCount()).isEqualTo(8);
    assertThat(heightAt(level, 3, 3)).isEqualTo(5);
  }

  private static String instanced(int accessor) {
    return "{'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': %d}}}}"
        .formatted(accessor);
  }

  @Test
  void dataMayBeInTheFileOrBesideItUnderAnySpelling() throws Exception {
    write("Données/the floor+1.BIN", DATA);
    String beside =
        document("'uri': 'donn%C3%A9es\\\\the%20floor+1.bin',", SQUARE, "{'mesh': 0}", "");

    assertThat(read(write("a.GLB", glb())).triangleCount()).isEqualTo(2);
    assertThat(read(write("a.GLTF", beside.replace("\n", "\r\n").getBytes(UTF_16))).triangleCount())
        .isEqualTo(2);
    assertThat(refusal(write("b/a.gltf", beside))).contains("the floor+1.bin\" was not found");
    assertThat(
            read(folder.resolve("b/a.gltf"), new Options().with(o -> o.resources = List.of(folder)))
                .triangleCount())
        .isEqualTo(2);
  }

  @Test
  void markersAreFoundInEachToolsSpelling() throws Exception {
    List<String> names =
        List.of(
            "Spawn.001",
            "SpawnPoint (1)",
            "spawnpoint (1)",
            "PlayerStart_0",
            "BP_Portal_C_2",
            "TriggerBox",
            "SM_Portal_Arch",
            "Respawn");

    Level level =
        read(
            nodes(
                names.stream().map("{'name': '%s', 'mesh': 0}"::formatted).collect(joining(","))));

    assertThat(level.triangleCount()).isEqualTo(4);
    assertThat(level.markers())
        .extracting(Marker::kind, Marker::name, Marker::facingDegrees)
        .containsExactly(
            tuple(Kind.SPAWN, "Spawn.001", 0.0),
            tuple(Kind.SPAWN, "SpawnPoint (1)", 0.0),
            tuple(Kind.SPAWN, "spawnpoint (1)_2", 0.0),
            tuple(Kind.SPAWN, "PlayerStart_0", 90.0),
            tuple(Kind.PORTAL, "BP_Portal_C_2", 0.0),
            tuple(Kind.TRIGGER, "TriggerBox", 0.0));
  }

  @Test
  void markersTakeTheirPlaceAndBoxFromTheirNodes() throws Exception {
    String nodes =
        """
        {'name': 'Spawns', 'translation': [1, 2, 3], 'children': [1]},
        {'name': 'spawn\\u001b', %1$s},
        {'name': 'trigger', 'translation': [0, 1, 0], 'scale': [1, 2, 3]},
        {'name': 'portal', %1$s, 'children': [4]},
        {'mesh': 0, 'scale': [3, 1, 1]}
        """
            .formatted(QUARTER_TURN);

    assertThat(read(nodes(nodes)).markers())
        .containsExactly(
            new Marker(Kind.SPAWN, "spawn", new Position(1_000, 2_000, 3_000), 90, Size.NONE),
            new Marker(
                Kind.TRIGGER,
                "trigger",
                new Position(0, 1_000, 0),
                0,
                new Size(2_000, 4_000, 6_000)),
            new Marker(
                Kind.PORTAL,
                "portal",
                new Position(1_000, 0, -3_000),
                90,
                new Size(6_000, 500, 2_000)));
  }

  @Test
  void onlyExtensionsThatChangeGeometryAreRefused() throws Exception {
    assertThat(
            read(file(SQUARE, "{'mesh': 0}", "'extensionsRequired': ['KHR_texture_basisu'],"))
                .triangleCount())
        .isEqualTo(2);
    assertThat(
            refusal(
                file(
                    SQUARE,
                    "{'mesh': 0}",
                    "'extensionsRequired': ['KHR_draco_mesh_compression'],")))
        .contains("KHR_draco_mesh_compression", "without compression");
    assertThat(refusal(nodes("{'mesh': 0}"), Options.of(Engine.UNREAL)))
        .contains("--engine is for");
  }

  @Test
  void whatWouldBeTooLargeIsRefusedByItsCounts() throws Exception {
    String many = "{'attributes': {'POSITION': 5}}";
    String chain =
        IntStream.range(1, 5_000).mapToObj("{'children': [%d]},"::formatted).collect(joining());

    assertThat(refusal(file("{'attributes': {'POSITION': 4}}", "{'mesh': 0}", "")))
        .contains("4,000,000");
    assertThat(refusal(file(many, "{'mesh': 0},".repeat(50) + "{}", ""))).contains("4,000,000");
    assertThat(refusal(file(many, instanced(5), ""))).contains("4,000,000");
    assertThat(refusal(nodes(chain + "{}"))).contains("deeper than the limit of 256");
    assertThat(refusal(write("a.gltf", "[".repeat(100_000)))).contains("limit");
    assertThat(refusal(nodes("{'children': [1, 1]}, {'mesh': 0}")))
        .contains("nodes[1]", "two parents");
    assertThat(
            refusal(
                file(
                    SQUARE, "{'children': [1]}, {'children': [0]}", "'scenes': [{'nodes': [0]}],")))
        .contains("cycle");
  }

  @Test
  void faultsNameThePartOfTheDocument() throws Exception {
    String sound = document(EMBEDDED, SQUARE, "{'mesh': 0}", "");

    assertThat(refusal(nodes("{'mesh': 7}"))).contains("nodes[0].mesh refers to meshes[7]");
    assertThat(refusal(nodes("{'mesh': 0, 'scale': [1, 2]}")))
        .contains("nodes[0].scale must be 3 numbers");
    assertThat(refusal(write("a.gltf", sound.replace("\"count\": 6", "\"count\": 60"))))
        .contains("accessors[1] claims 60");
    assertThat(refusal(write("a.gltf", sound.replace("\"count\": 4", "\"count\": 3"))))
        .contains("asks for number 3");
    assertThat(refusal(write("a.gltf", sound.replace("2.0", "1.0"))))
        .contains("export it as glTF 2.0");
    assertThat(refusal(write("a.gltf", sound.substring(0, 300)))).contains("cut short");
  }

  @Test
  void damageNeverCrashes() throws Exception {
    Path binary = write("a.glb", glb());
    Path text =
        file("{'attributes': {'POSITION': 3}, 'indices': 1, 'material': 0}", instanced(3), "");

    assertThat(refusalsOfDamaged(binary, binary, new Options())).isGreaterThan(50);
    assertThat(refusalsOfDamaged(text, text, new Options())).isGreaterThan(50);
  }
}
