package dev.throng.content.importer;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * A node of a scene, whatever its format. Matrices lead to world space, in metres.
 *
 * @param frame null in a format whose objects have no position of their own
 * @param trigger whether the format itself says that the node is a trigger volume
 */
record SceneNode(
    String name,
    @Nullable Matrix4dc frame,
    boolean trigger,
    List<Part> parts,
    List<SceneNode> children) {

  /** How deep nodes may nest. It keeps every walk of the tree well within a thread's stack. */
  static final int MAX_DEPTH = 256;

  static final int MAX_COUNT = 500_000;

  /** Shapes at a place. */
  record Part(List<Shape> shapes, Matrix4dc matrix) {
    long triangles() {
      return shapes.stream().mapToLong(Shape::triangles).sum();
    }
  }

  /** This node without its children. */
  SceneNode alone() {
    return new SceneNode(name, frame, trigger, parts, List.of());
  }

  /** This node's parts and all its descendants'. */
  void gather(Stream.Builder<Part> into) {
    parts.forEach(into);
    children.forEach(child -> child.gather(into));
  }
}
