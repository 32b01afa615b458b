package dev.throng.content.importer;

import dev.throng.content.document.DocumentException;
import dev.throng.content.importer.ImportOptions.Xyz;
import dev.throng.content.importer.SceneNode.Part;
import dev.throng.content.level.Heightfield;
import dev.throng.content.level.Level;
import dev.throng.content.level.Triangles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Reads what collides in an Urho3D scene or prefab: its collision shapes and its terrain. */
final class UrhoScene {
  /** A static plane has no edge, so it is cut off this far beyond the farthest node. */
  private static final double PLANE_MARGIN_METRES = 100;

  private final Source source;
  private final UrhoAssets assets;
  private final Budget budget;
  private final List<Vector3d> origins = new ArrayList<>();
  private final List<Matrix4d> planes = new ArrayList<>();
  private Optional<Heightfield> ground = Optional.empty();
  private boolean collides;

  private UrhoScene(Source source, Resources resources) {
    this.source = source;
    this.assets = new UrhoAssets(source, resources);
    this.budget = new Budget(source);
  }

  static Level read(Source source, ImportOptions options) throws IOException, DocumentException {
    Element root = Element.read(source);
    if (!root.tag().equals("scene") && !root.tag().equals("node")) {
      throw source.fault("this is not an Urho3D scene: it starts with neither <scene> nor <node>");
    }
    Resources resources = Resources.around(source, options.resources());
    UrhoScene scene = new UrhoScene(source, resources);
    SceneNode tree = scene.node(root, Engine.URHO3D.axes());
    resources.requireAll();
    scene.sizePlanes();
    if (!scene.collides) {
      source.warn("it has no CollisionShape or Terrain, and models alone are not solid");
    }
    return Assembly.of(source, List.of(tree), scene.ground);
  }

  private SceneNode node(Element node, Matrix4dc parent) throws IOException, DocumentException {
    Vector3d scale = node.vector("Scale", new Vector3d(1));
    for (int axis = 0; axis < 3; axis++) {
      // As in the engine, since a shape's matrix divides by the scale.
      scale.setComponent(axis, scale.get(axis) == 0 ? 1e-6 : scale.get(axis));
    }
    Matrix4d world =
        Transforms.of(node.vector("Position", new Vector3d()), node.rotation("Rotation"), scale);
    parent.mul(world, world);

    // The engine does not pass a node's being disabled on to its children.
    boolean enabled = node.isEnabled();
    List<Part> parts = enabled ? parts(node, world) : List.of();
    List<SceneNode> children = new ArrayList<>();
    for (Element child : node.nodes()) {
      children.add(node(child, world));
    }
    boolean trigger =
        !parts.isEmpty()
            && node.components("RigidBody").stream()
                .anyMatch(body -> body.flag("Is Trigger", false));
    String name = enabled && node.tag().equals("node") ? node.text("Name") : "";
    return new SceneNode(name, world, trigger, parts, children);
  }

  private List<Part> parts(Element node, Matrix4d world) throws IOException, DocumentException {
    origins.add(world.getTranslation(new Vector3d()));
    List<Part> parts = new ArrayList<>();
    List<Element> shapes = node.components("CollisionShape");
    for (Element shape : shapes) {
      if (shape.isEnabled()) {
        part(node, shape, world).ifPresent(parts::add);
      }
    }
    if (shapes.stream().noneMatch(shape -> typeOf(shape).equals("terrain"))) {
      terrain(node, world).ifPresent(parts::add);
    }
    return parts;
  }

  private static String typeOf(Element shape) {
    return shape.text("Shape Type").toLowerCase(Locale.ROOT);
  }

  /** The physics engine scales a shape along its own axes, and keeps a round one round. */
  private Optional<Part> part(Element node, Element shape, Matrix4dc world)
      throws IOException, DocumentException {
    collides = true;
    Vector3d scale = world.getScale(new Vector3d());
    Vector3d size = shape.vector("Size", new Vector3d(1)).absolute();
    Matrix4d matrix =
        new Matrix4d(world)
            .translate(shape.vector("Offset Position", new Vector3d()))
            .scale(1 / scale.x, 1 / scale.y, 1 / scale.z)
            .mul(Transforms.of(new Vector3d(), shape.rotation("Offset Rotation"), new Vector3d(1)));
    Vector3d scaled = new Vector3d(size).mul(scale);
    double radius = scaled.x / 2;
    List<Shape> shapes =
        switch (typeOf(shape)) {
          case "", "box" -> List.of(Solids.box(scaled));
          case "sphere" -> List.of(Solids.capsule(radius, 0));
          case "capsule" -> List.of(Solids.capsule(radius, Math.max(0, size.y - size.x) * scale.y));
          case "cylinder" -> List.of(Solids.cylinder(radius, scaled.y));
          case "cone" -> List.of(Solids.cone(size.x * (scale.x + scale.z) / 4, scaled.y));
          case "staticplane" -> {
            planes.add(matrix);
            yield List.of(Solids.square(2));
          }
          case "trianglemesh", "gimpactmesh", "convexhull" -> {
            matrix.scale(scaled);
            yield assets.model(shape, typeOf(shape).equals("convexhull"));
          }
          case "terrain" -> null;
          default -> throw shape.fault("Shape Type", "Urho3D has no such shape");
        };
    if (shapes == null) {
      return terrain(node, matrix.scale(scaled));
    }
    List<Shape> coloured = new ArrayList<>();
    for (Shape each : shapes) {
      budget.addTriangles(Math.max(1, each.triangles()), 1);
      coloured.add(each.coloured(assets.colour(node, coloured.size())));
    }
    return Optional.of(new Part(coloured, matrix));
  }

  private void sizePlanes() {
    for (Matrix4d plane : planes) {
      Vector3d middle = plane.getTranslation(new Vector3d());
      double reach = origins.stream().mapToDouble(middle::distance).max().orElse(0);
      plane.scale(Math.ceil(reach + PLANE_MARGIN_METRES));
    }
    if (!planes.isEmpty()) {
      source.warn("a StaticPlane has no edge, so it is cut off 100 m beyond the farthest node");
    }
  }

  /** The first terrain that lies square to the axes is the level's own. Others become triangles. */
  private Optional<Part> terrain(Element node, Matrix4dc world)
      throws IOException, DocumentException {
    Element terrain = node.components("Terrain").stream().findFirst().orElse(null);
    if (terrain == null || !terrain.isEnabled()) {
      return Optional.empty();
    }
    collides = true;
    Source image = assets.needed(terrain, "Height Map").orElse(null);
    if (image == null) {
      return Optional.empty();
    }
    Xyz plain = Heightmap.URHO3D_SPACING;
    Vector3d spacing =
        terrain.vector("Vertex Spacing", new Vector3d(plain.x(), plain.y(), plain.z()));
    Vector3d scale = world.getScale(new Vector3d());
    spacing.mul(scale);
    Heightfield field =
        new Heightmap(
                image,
                Engine.URHO3D,
                PngSamples.read(image, Engine.URHO3D),
                ImportOptions.NONE.layout())
            .asUrho3d(
                new Xyz(spacing.x, spacing.y, spacing.z),
                terrain.whole("Patch Size", 1, Heightmap.URHO3D_PATCH),
                terrain.flag("Smooth Height Map", false));

    // The heightfield is scaled, and in world axes already.
    Matrix4d rest = new Matrix4d(world).scale(1 / scale.x, 1 / scale.y, -1 / scale.z);
    double facing = 90 * Math.rint(StrictMath.atan2(rest.m20(), rest.m22()) / (Math.PI / 2));
    Vector3d origin = rest.getTranslation(new Vector3d());
    Matrix4d square = new Matrix4d().translation(origin).rotateY(Math.toRadians(facing));
    if (ground.isEmpty() && rest.equals(square, 1e-5)) {
      Level alone = new Level(Optional.of(field), Triangles.NONE, List.of());
      ground = alone.placed(Assembly.millimetres(origin), facing).heightfield();
      return Optional.empty();
    }
    budget.addTriangles(field.triangleCount(), 1);
    return Optional.of(new Part(List.of(Solids.terrain(field)), rest));
  }
}
