package dev.throng.content.importer;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.document.DocumentException;
import dev.throng.content.importer.SceneNode.Part;
import dev.throng.content.level.Level;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Reads the default scene of a glTF 2.0 file, whose space is the world's. */
final class Gltf {
  private static final String INSTANCING = "EXT_mesh_gpu_instancing";

  /** Extensions that are read here, or that change only how things look. */
  private static final Pattern UNDERSTOOD =
      Pattern.compile(
          INSTANCING + "|KHR_mesh_quantization|[A-Z]+_(materials?|texture|lights?|animation)_.*");

  private static final int TRIANGLES = 4;
  private static final int STRIP = 5;
  private static final int FAN = 6;

  private final GltfBuffers buffers;
  private final Json root;
  private final Budget budget;
  private final Set<Integer> visited = new HashSet<>();
  private final Map<Integer, List<Shape>> meshes = new HashMap<>();

  private Gltf(GltfBuffers buffers) {
    this.buffers = buffers;
    this.root = buffers.root;
    this.budget = new Budget(root.source());
  }

  static Level read(Source source, ImportOptions options, boolean binary)
      throws IOException, DocumentException {
    Resources resources = Resources.beside(source, options.resources());
    Gltf gltf =
        new Gltf(
            binary
                ? GltfBuffers.ofBinary(source, resources)
                : GltfBuffers.ofText(source, resources));
    gltf.checkVersionAndExtensions();
    List<SceneNode> roots = new ArrayList<>();
    for (Json index : gltf.roots()) {
      roots.add(gltf.node(index, new Matrix4d(), 1));
    }
    resources.requireAll();
    return Assembly.of(source, roots, Optional.empty());
  }

  private void checkVersionAndExtensions() throws DocumentException {
    String version = root.get("asset").get("version").text();
    if (!version.matches("2(\\.\\d+)*")) {
      throw root.source()
          .fault(
              version.isEmpty()
                  ? "this is not glTF: it has no asset.version"
                  : "this is glTF version " + quote(version) + "; export it as glTF 2.0");
    }
    for (Json extension : root.get("extensionsRequired").items()) {
      if (!UNDERSTOOD.matcher(extension.text()).matches()) {
        throw root.source()
            .fault(
                "it needs the extension %s, which Throng cannot read; export it without %s"
                    .formatted(
                        quote(extension.text()),
                        extension.text().contains("compression") ? "compression" : "that"));
      }
    }
  }

  /** The scene's nodes, or in a file with no scene, every node that has no parent. */
  private List<Json> roots() throws DocumentException {
    Json scenes = root.get("scenes");
    if (scenes.items().size() > 1) {
      root.source().warn("it has several scenes, and only the default one is imported");
    }
    if (!scenes.items().isEmpty()) {
      Json chosen = root.get("scene");
      return (chosen.isPresent() ? scenes.at(chosen) : scenes.items().getFirst())
          .get("nodes")
          .items();
    }
    List<Json> nodes = root.get("nodes").items();
    Set<Integer> children = new HashSet<>();
    for (Json node : nodes) {
      for (Json child : node.get("children").items()) {
        children.add(child.whole());
      }
    }
    List<Json> roots = new ArrayList<>();
    for (int i = 0; i < nodes.size(); i++) {
      if (!children.contains(i)) {
        roots.add(root.get("nodes").indexOf(i));
      }
    }
    return roots;
  }

  private SceneNode node(Json index, Matrix4dc parent, int depth)
      throws IOException, DocumentException {
    Json node = root.get("nodes").at(index);
    if (!visited.add(index.whole())) {
      throw node.fault("is in a cycle or has two parents, and glTF's nodes must form a tree");
    }
    budget.addNodes(1, depth);
    Matrix4d world = parent.mul(local(node), new Matrix4d());
    List<Part> parts = node.get("mesh").isPresent() ? parts(node, world) : List.of();
    List<SceneNode> children = new ArrayList<>();
    for (Json child : node.get("children").items()) {
      children.add(node(child, world, depth + 1));
    }
    return new SceneNode(node.get("name").text(), world, false, parts, children);
  }

  private static Matrix4d local(Json node) throws DocumentException {
    if (node.get("matrix").isPresent()) {
      return new Matrix4d().set(node.get("matrix").numbers(new double[16]));
    }
    double[] turn = node.get("rotation").numbers(0, 0, 0, 1);
    return Transforms.of(
        new Vector3d(node.get("translation").numbers(0, 0, 0)),
        new Quaterniond(turn[0], turn[1], turn[2], turn[3]),
        new Vector3d(node.get("scale").numbers(1, 1, 1)));
  }

  private List<Part> parts(Json node, Matrix4d world) throws IOException, DocumentException {
    Part part = new Part(mesh(node.get("mesh")), world);
    Json attributes = node.get("extensions").get(INSTANCING).get("attributes");
    GltfAccessor moves = accessor(attributes.get("TRANSLATION"), 3);
    GltfAccessor turns = accessor(attributes.get("ROTATION"), 4);
    GltfAccessor scales = accessor(attributes.get("SCALE"), 3);
    GltfAccessor any = moves != null ? moves : turns != null ? turns : scales;
    budget.addTriangles(part.triangles(), any == null ? 1 : any.count());
    if (any == null) {
      return List.of(part);
    }
    if (turns != null && turns.count() != any.count()) {
      throw attributes.fault("must all have the same count");
    }
    budget.addNodes(any.count(), 1);
    List<Part> instances = new ArrayList<>();
    for (int i = 0; i < any.count(); i++) {
      Matrix4d instance =
          Transforms.of(
              moves == null ? new Vector3d() : moves.vector(i),
              turns == null
                  ? new Quaterniond()
                  : new Quaterniond(
                      turns.get(i, 0), turns.get(i, 1), turns.get(i, 2), turns.get(i, 3)),
              scales == null ? new Vector3d(1) : scales.vector(i));
      instances.add(new Part(part.shapes(), world.mul(instance, instance)));
    }
    return instances;
  }

  private List<Shape> mesh(Json index) throws IOException, DocumentException {
    List<Shape> shapes = meshes.get(index.whole());
    if (shapes == null) {
      shapes = new ArrayList<>();
      for (Json primitive : root.get("meshes").at(index).get("primitives").items()) {
        primitive(primitive).filter(shape -> shape.triangles() > 0).ifPresent(shapes::add);
      }
      meshes.put(index.whole(), shapes);
    }
    return shapes;
  }

  private Optional<Shape> primitive(Json primitive) throws IOException, DocumentException {
    int mode = primitive.get("mode").whole(TRIANGLES);
    if (mode > FAN) {
      throw primitive.get("mode").fault("is no mode that glTF has");
    }
    GltfAccessor positions =
        mode < TRIANGLES ? null : accessor(primitive.get("attributes").get("POSITION"), 3);
    if (positions == null) {
      return Optional.empty();
    }
    GltfAccessor indices = accessor(primitive.get("indices"), 1);
    int count = (indices == null ? positions : indices).count();
    IntUnaryOperator order = mode == STRIP ? Shape::inStrip : mode == FAN ? Shape::inFan : i -> i;
    return Optional.of(
        new Shape(
            mode == TRIANGLES ? count / 3 : count - 2,
            colour(primitive.get("material")),
            corner -> {
              int at = order.applyAsInt(corner);
              return positions.vector(indices == null ? at : (int) indices.get(at, 0));
            }));
  }

  private @Nullable GltfAccessor accessor(Json index, int components)
      throws IOException, DocumentException {
    return index.isPresent() ? new GltfAccessor(buffers, index, components) : null;
  }

  private int colour(Json material) throws DocumentException {
    if (!material.isPresent()) {
      return Shape.PLAIN;
    }
    Json factor =
        root.get("materials").at(material).get("pbrMetallicRoughness").get("baseColorFactor");
    double[] linear = factor.numbers(1, 1, 1, 1);
    return factor.isPresent()
        ? Shape.colour(encoded(linear[0]), encoded(linear[1]), encoded(linear[2]))
        : Shape.PLAIN;
  }

  /** glTF's colours are linear, and a level's are sRGB. */
  private static double encoded(double linear) {
    return linear <= 0.0031308 ? linear * 12.92 : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055;
  }
}
