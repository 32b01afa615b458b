package dev.throng.content.importer;

import static dev.throng.content.level.OutOfWorldException.horizontal;
import static dev.throng.content.level.OutOfWorldException.vertical;

import dev.throng.content.document.DocumentException;
import dev.throng.content.importer.ImportListener.Stage;
import dev.throng.content.importer.SceneNode.Part;
import dev.throng.content.level.Heightfield;
import dev.throng.content.level.Level;
import dev.throng.content.level.Triangles;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Flattens a scene into a level: some nodes become markers, and the rest solid triangles. */
final class Assembly {
  private static final int TRIANGLES_PER_REPORT = 1 << 14;

  private final Source source;
  private final Markers markers;
  private final List<Part> solids = new ArrayList<>();
  private final Triangles.Builder triangles = new Triangles.Builder();

  private Assembly(Source source) {
    this.source = source;
    this.markers = new Markers(source);
  }

  static Level of(Source source, List<SceneNode> roots, Optional<Heightfield> terrain)
      throws DocumentException {
    return new Assembly(source).assemble(roots, terrain);
  }

  private Level assemble(List<SceneNode> roots, Optional<Heightfield> terrain)
      throws DocumentException {
    for (SceneNode root : roots) {
      sort(root);
    }
    double total = solids.stream().mapToDouble(Part::triangles).sum();
    for (Part part : solids) {
      place(part, total);
    }
    if (terrain.isEmpty() && total == 0 && markers.found().isEmpty()) {
      throw source.fault("there is nothing to import: no triangles, terrain or markers");
    }
    return new Level(terrain, triangles.build(), markers.found());
  }

  private void sort(SceneNode node) throws DocumentException {
    if (node.trigger()) {
      // In the engine, each child has a body of its own.
      markers.take(node.alone());
    } else if (markers.take(node)) {
      return;
    } else {
      solids.addAll(node.parts());
    }
    for (SceneNode child : node.children()) {
      sort(child);
    }
  }

  private void place(Part part, double total) throws DocumentException {
    // A mirror turns counter-clockwise into clockwise, which would make floors into ceilings.
    int second = part.matrix().determinant3x3() < 0 ? 2 : 1;
    for (Shape shape : part.shapes()) {
      for (int first = 0; first < shape.triangles() * 3; first += 3) {
        Position a = corner(part, shape, first);
        Position b = corner(part, shape, first + second);
        Position c = corner(part, shape, first + 3 - second);
        triangles.add(a, b, c, shape.colour());
        if (triangles.count() % TRIANGLES_PER_REPORT == 0) {
          source.listener().progress(Stage.PLACING, triangles.count() / total);
        }
      }
    }
  }

  private static Position corner(Part part, Shape shape, int corner) throws DocumentException {
    return millimetres(
        part.matrix().transformPosition(shape.corners().get(corner), new Vector3d()));
  }

  static Position millimetres(Vector3dc metres) {
    return new Position(
        horizontal(metres.x() * 1_000),
        vertical(metres.y() * 1_000),
        horizontal(metres.z() * 1_000));
  }
}
