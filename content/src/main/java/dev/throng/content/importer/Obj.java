package dev.throng.content.importer;

import static dev.throng.content.document.Fault.quote;
import static dev.throng.content.importer.Source.grouped;

import dev.throng.content.document.DocumentException;
import dev.throng.content.importer.ImportOptions.Unit;
import dev.throng.content.importer.SceneNode.Part;
import dev.throng.content.level.Extent;
import dev.throng.content.level.Level;
import dev.throng.content.level.Triangles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Reads a Wavefront OBJ file's faces. Lines, curves, normals and textures are passed over. */
final class Obj {
  private static final int MAX_VERTICES = 3 * Triangles.MAX_COUNT;

  /** Few meshes are wider, while a house in centimetres is. */
  private static final long USUAL_WIDTH_METRES = 1_000;

  private final Source source;
  private final Words in;
  private final Budget budget;
  private final Palette palette;
  private final List<Group> groups = new ArrayList<>();

  /** The groups that more faces may still join, by name. */
  private final Map<String, Group> open = new HashMap<>();

  private double[] coordinates = new double[3 * 1_024];
  private int vertices;
  private String object = "";
  private String material = "";
  private Group group = new Group("");

  /** The faces of one marker, or of everything solid, as corners' vertices for each material. */
  private static final class Group {
    final String name;
    final Map<String, Ints> corners = new LinkedHashMap<>();

    /** For a marker with no faces, the vertices listed under its name. */
    final Ints loose = new Ints();

    Group(String name) {
      this.name = name;
    }
  }

  private Obj(Source source, Words in, Resources resources) {
    this.source = source;
    this.in = in;
    this.budget = new Budget(source);
    this.palette = new Palette(source, resources);
    groups.add(group);
    open.put("", group);
  }

  static Level read(Source source, ImportOptions options) throws IOException, DocumentException {
    Engine engine = options.engine();
    Unit unit =
        options.unit() != null ? options.unit() : engine == Engine.UNREAL ? Unit.CM : Unit.M;
    Matrix4d toWorld = (engine == null ? new Matrix4d() : engine.axes()).scale(unit.metres);
    try (Words in = new Words(source)) {
      Obj obj = new Obj(source, in, Resources.beside(source, options.resources()));
      obj.parse();
      Level level = Assembly.of(source, obj.nodes(toWorld), Optional.empty());
      if (options.unit() == null && unit == Unit.M) {
        doubtMetres(source, level.bounds());
      }
      return level;
    }
  }

  private static void doubtMetres(Source source, Extent bounds) {
    long metres =
        Math.max(
                (long) bounds.max().x() - bounds.min().x(),
                (long) bounds.max().z() - bounds.min().z())
            / 1_000;
    if (metres > USUAL_WIDTH_METRES) {
      source.warn(
          "read in metres, it is %s m across; if it is in another unit, give --unit cm or --unit mm"
              .formatted(grouped(metres)));
    }
  }

  private void parse() throws IOException, DocumentException {
    while (in.next()) {
      switch (in.keyword()) {
        case "v" -> vertex();
        case "f", "fo" -> face();
        case "o" -> {
          object = in.name();
          if (Markers.kindOf(object).isPresent()) {
            open.remove(object); // A group may be resumed, but this is another object.
          }
          enter("");
        }
        case "g" -> enter(in.name());
        case "usemtl" -> material = in.name();
        case "mtllib" -> palette.load(in.arguments());
        default -> {}
      }
    }
  }

  private void enter(String groupName) throws DocumentException {
    String name =
        Markers.kindOf(object).isPresent()
            ? object
            : Markers.kindOf(groupName).isPresent() ? groupName : "";
    boolean fresh = !open.containsKey(name);
    group = open.computeIfAbsent(name, Group::new);
    if (fresh) {
      budget.addNodes(1, 1);
      groups.add(group);
    }
  }

  private void vertex() throws DocumentException {
    if (vertices == MAX_VERTICES) {
      throw in.fault("the file has more vertices than the limit of " + grouped(MAX_VERTICES));
    }
    if (vertices * 3 == coordinates.length) {
      // The old array, the new one of twice its size, and room for the faces.
      source.requireMemory(5.0 * Double.BYTES * coordinates.length);
      coordinates = Arrays.copyOf(coordinates, coordinates.length * 2);
    }
    for (int axis = 0; axis < 3; axis++) {
      coordinates[vertices * 3 + axis] = in.number(axis);
    }
    if (!group.name.isEmpty()) {
      group.loose.add(vertices);
    }
    vertices++;
  }

  private void face() throws DocumentException {
    List<String> words = in.arguments();
    if (words.size() < 3 || words.size() > Polygons.MAX_CORNERS) {
      throw in.fault(
          "a face needs 3 to %s corners, and this has %s"
              .formatted(grouped(Polygons.MAX_CORNERS), grouped(words.size())));
    }
    budget.addTriangles(words.size() - 2, 1);
    int[] face = new int[words.size()];
    for (int i = 0; i < face.length; i++) {
      face[i] = vertexNamed(words.get(i));
    }
    budget.addNodes(group.corners.containsKey(material) ? 0 : 1, 1);
    Ints corners = group.corners.computeIfAbsent(material, _ -> new Ints());
    int[] order =
        face.length == 3
            ? new int[] {0, 1, 2}
            : Polygons.triangulate(Arrays.stream(face).mapToObj(this::point).toList());
    for (int corner : order) {
      corners.add(face[corner]);
    }
  }

  private int vertexNamed(String word) throws DocumentException {
    int slash = word.indexOf('/');
    int number;
    try {
      number = Integer.parseInt(word, 0, slash < 0 ? word.length() : slash, 10);
    } catch (NumberFormatException e) {
      throw in.fault(quote(word) + " is not the number of a vertex");
    }
    int index = number < 0 ? vertices + number : number - 1;
    if (index < 0 || index >= vertices) {
      throw in.fault(
          "the face uses vertex %d, but vertices count from 1 and only %s come before it"
              .formatted(number, grouped(vertices)));
    }
    return index;
  }

  private Vector3d point(int vertex) {
    return new Vector3d(
        coordinates[vertex * 3], coordinates[vertex * 3 + 1], coordinates[vertex * 3 + 2]);
  }

  private List<SceneNode> nodes(Matrix4d toWorld) {
    List<SceneNode> nodes = new ArrayList<>();
    for (Group each : groups) {
      List<Shape> shapes = new ArrayList<>();
      each.corners.forEach(
          (name, corners) ->
              shapes.add(
                  new Shape(
                      corners.size / 3, palette.colour(name), i -> point(corners.values[i]))));
      if (shapes.isEmpty() && each.loose.size > 0) {
        shapes.add(new Shape(each.loose.size, Shape.PLAIN, i -> point(each.loose.values[i / 3])));
      }
      if (!shapes.isEmpty()) {
        nodes.add(
            new SceneNode(each.name, null, false, List.of(new Part(shapes, toWorld)), List.of()));
      } else if (!each.name.isEmpty()) {
        source.warn("the marker " + quote(each.name) + " is left out, as it has no vertices");
      }
    }
    return nodes;
  }

  private static final class Ints {
    int[] values = new int[6];
    int size;

    void add(int value) {
      if (size == values.length) {
        values = Arrays.copyOf(values, size * 2);
      }
      values[size++] = value;
    }
  }
}
