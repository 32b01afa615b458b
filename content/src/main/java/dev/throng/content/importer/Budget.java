package dev.throng.content.importer;

import static dev.throng.content.importer.Source.grouped;

import dev.throng.content.document.DocumentException;
import dev.throng.content.level.Triangles;

/**
 * Counts what a scene will come to, so that one that is too large is refused before it is built.
 */
final class Budget {
  /** At the peak, with the source, the level and its index all in memory. */
  private static final int BYTES_PER_TRIANGLE = 200;

  private final Source source;
  private double triangles;
  private long nodes;

  Budget(Source source) {
    this.source = source;
  }

  void addTriangles(long each, long times) throws DocumentException {
    triangles += (double) each * times;
    if (triangles > Triangles.MAX_COUNT) {
      throw source.fault(
          "the level has more triangles than the limit of %s; export collision meshes alone, or split it into several levels"
              .formatted(grouped(Triangles.MAX_COUNT)));
    }
    source.requireMemory(triangles * BYTES_PER_TRIANGLE);
  }

  void addNodes(long count, int depth) throws DocumentException {
    nodes += count;
    if (nodes > SceneNode.MAX_COUNT) {
      throw source.fault(
          "the scene has more nodes, components and instances than the limit of "
              + grouped(SceneNode.MAX_COUNT));
    }
    if (depth > SceneNode.MAX_DEPTH) {
      throw source.fault("nodes nest deeper than the limit of " + SceneNode.MAX_DEPTH);
    }
  }
}
