package dev.throng.content.importer;

import static dev.throng.content.document.Fault.quote;
import static dev.throng.content.level.OutOfWorldException.horizontal;

import dev.throng.content.document.DocumentException;
import dev.throng.content.importer.SceneNode.Part;
import dev.throng.content.level.Level;
import dev.throng.content.level.Marker;
import dev.throng.content.level.Marker.Kind;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the nodes that are spawn points, portals and trigger volumes, by their names. */
final class Markers {
  /** Unreal names an instance of a Blueprint BP_..., and its own spawn point PlayerStart. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?i)\\s*(?:bp_)?(?:(?<spawn>(?:player[-_ ]?)?spawn|(?<start>player[-_ ]?start))|(?<portal>portal)|trigger)");

  /** The box of a node with no geometry, before its scale: that of Blender's empty cube. */
  private static final double EMPTY_METRES = 2;

  /** A doorway drawn as a flat face still has to catch someone who runs through it. */
  private static final double THINNEST_METRES = 0.5;

  /** What stands for a spawn point is about the size of a character, and a room is not. */
  private static final double WIDEST_SPAWN_METRES = 4;

  /** A cube or a face is plainly a volume. What has more triangles may be an archway. */
  private static final int PLAIN_TRIANGLES = 12;

  private final Source source;
  private final List<Marker> found = new ArrayList<>();

  /** For each name in use, in lower case, the last number that was added to tell it apart. */
  private final Map<String, Integer> names = new HashMap<>();

  Markers(Source source) {
    this.source = source;
  }

  List<Marker> found() {
    return found;
  }

  static Optional<Kind> kindOf(String name) {
    Matcher match = NAME.matcher(name);
    if (!match.lookingAt()) {
      return Optional.empty();
    }
    return Optional.of(
        match.group("spawn") != null
            ? Kind.SPAWN
            : match.group("portal") != null ? Kind.PORTAL : Kind.TRIGGER);
  }

  private static Optional<Kind> kindOf(SceneNode node) {
    return kindOf(node.name()).or(() -> Optional.of(Kind.TRIGGER).filter(_ -> node.trigger()));
  }

  /**
   * Keeps a node, with all beneath it, if it is a marker. One that holds markers is only a folder.
   */
  boolean take(SceneNode node) throws DocumentException {
    Optional<Kind> kind = kindOf(node);
    boolean holds = kind.isPresent() && holdsMarkers(node);
    if (kind.isEmpty() || (holds && node.parts().isEmpty())) {
      return false;
    }
    if (found.size() == Level.MAX_MARKERS) {
      throw source.fault(
          "the level has more markers than the limit of " + Source.grouped(Level.MAX_MARKERS));
    }
    Stream.Builder<Part> parts = Stream.builder();
    node.gather(parts);
    found.add(marker(kind.get(), node, holds ? node.parts() : parts.build().toList()));
    if (holds) {
      takeBeneath(node);
    }
    return true;
  }

  private void takeBeneath(SceneNode node) throws DocumentException {
    for (SceneNode child : node.children()) {
      if (!take(child)) {
        takeBeneath(child);
      }
    }
  }

  private static boolean holdsMarkers(SceneNode node) {
    for (SceneNode child : node.children()) {
      if (kindOf(child).isPresent() || holdsMarkers(child)) {
        return true;
      }
    }
    return false;
  }

  private Marker marker(Kind kind, SceneNode node, List<Part> parts) throws DocumentException {
    Matrix4dc frame = node.frame() == null ? new Matrix4d() : node.frame();
    double facing = facingRadians(node.name(), frame);
    Matrix4d unturn = new Matrix4d().rotationY(-facing);
    Box box = new Box();
    for (Part part : parts) {
      box.add(part, unturn);
    }
    if (box.isEmpty()) {
      Shape cube = Solids.box(new Vector3d(EMPTY_METRES));
      box.add(new Part(List.of(cube), frame), unturn);
    }
    if (!node.trigger() && looksLikeScenery(kind, parts, box)) {
      source.warn(
          "%s is a marker by its name, so its triangles are not solid; if it is scenery, rename it"
              .formatted(quote(node.name())));
    }
    Vector3d at = new Vector3d(box.min).lerp(box.max, 0.5);
    Marker.Size size = Marker.Size.NONE;
    if (kind == Kind.SPAWN) {
      // Applying a transform in a modelling tool leaves the node's origin behind.
      Vector3d origin = unturn.transformPosition(frame.getTranslation(new Vector3d()));
      at = node.frame() != null && box.holds(origin) ? origin : at.setComponent(1, box.min.y);
    } else {
      Vector3d span = new Vector3d(box.max).sub(box.min).max(new Vector3d(THINNEST_METRES));
      span.mul(1_000);
      size = new Marker.Size(horizontal(span.x), horizontal(span.y), horizontal(span.z));
    }
    return new Marker(
        kind,
        unique(node.name()),
        Assembly.millimetres(at.rotateY(facing)),
        Math.round(Math.toDegrees(facing) * 100) / 100.0,
        size);
  }

  private static boolean looksLikeScenery(Kind kind, List<Part> parts, Box box) {
    long triangles = parts.stream().mapToLong(Part::triangles).sum();
    return kind == Kind.SPAWN
        ? triangles > 0
            && Math.max(box.max.x - box.min.x, box.max.z - box.min.z) > WIDEST_SPAWN_METRES
        : triangles > PLAIN_TRIANGLES;
  }

  /** A node looks along its +Z, but for Unreal's PlayerStart, which looks along its +X. */
  private static double facingRadians(String name, Matrix4dc frame) {
    Matcher match = NAME.matcher(name);
    boolean unreal = match.lookingAt() && match.group("start") != null;
    Vector3d ahead = frame.getColumn(unreal ? 0 : 2, new Vector3d());
    if (Math.hypot(ahead.x, ahead.z) < 1e-3 * ahead.length()) {
      // It lies on its back or its face, as a plane does that was stood up to be a doorway.
      Vector3d side = frame.getColumn(0, new Vector3d());
      return StrictMath.atan2(-side.z, side.x);
    }
    return StrictMath.atan2(ahead.x, ahead.z);
  }

  private String unique(String written) {
    String name =
        Normalizer.normalize(written, Normalizer.Form.NFC)
            .replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]", "")
            .strip();
    String base = cut(name.isEmpty() ? "Trigger" : name, Marker.MAX_NAME_CHARS);
    String key = base.toLowerCase(Locale.ROOT);
    String unique = base;
    while (names.putIfAbsent(unique.toLowerCase(Locale.ROOT), 1) != null) {
      String number = "_" + names.merge(key, 1, Integer::sum);
      unique = cut(base, Marker.MAX_NAME_CHARS - number.length()) + number;
    }
    return unique;
  }

  private static String cut(String text, int chars) {
    if (text.length() <= chars) {
      return text;
    }
    return text.substring(0, Character.isLowSurrogate(text.charAt(chars)) ? chars - 1 : chars);
  }

  private static final class Box {
    private static final double SLACK_METRES = 0.01;

    final Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
    final Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);

    void add(Part part, Matrix4dc then) throws DocumentException {
      Matrix4d matrix = then.mul(part.matrix(), new Matrix4d());
      for (Shape shape : part.shapes()) {
        for (int i = 0; i < shape.triangles() * 3; i++) {
          Vector3d point = matrix.transformPosition(shape.corners().get(i), new Vector3d());
          min.min(point);
          max.max(point);
        }
      }
    }

    boolean isEmpty() {
      return min.x > max.x;
    }

    boolean holds(Vector3dc point) {
      return new Vector3d(point).max(min).min(max).distance(point) <= SLACK_METRES;
    }
  }
}
