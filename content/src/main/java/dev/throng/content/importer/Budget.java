package dev.throng.content.importer;

import static dev.throng.content.importer.Source.grouped;

import dev.throng.content.document.DocumentException;
import dev.throng.content.level.Triangles;

/**
 * Counts what a scene will come to, so that one that is too large is refused before it is built.
 */
final class Budget {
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
  }

  void addNodes(long count, int depth) throws DocumentException {
    nodes += count;
    if (nodes > SceneNode.MAX_COUNT) {
      throw source.fault(
          "the scene has more nodes and instances than the limit of "
              + grouped(SceneNode.MAX_COUNT));
    }
    if (depth > SceneNode.MAX_DEPTH) {
      throw source.fault("nodes nest deeper than the limit of " + SceneNode.MAX_DEPTH);
    }
  }
}
