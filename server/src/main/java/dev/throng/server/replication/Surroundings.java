package dev.throng.server.replication;

import org.jspecify.annotations.Nullable;

/** One viewer's place in one frame, and those of its cells that have movers. Filled for each. */
final class Surroundings {
  /** The widest view lies within 15 cells by 15. */
  static final int MAX_CELLS = 15 * 15;

  private static final Frame NO_FRAME = new Frame(new Demand());

  final Cell[] cells = new Cell[MAX_CELLS];
  int cellCount;
  int movers;
  Frame frame = NO_FRAME;
  int x;
  int z;

  private long sightMm;

  void begin(Frame newFrame, Viewer viewer) {
    frame = newFrame;
    x = frame.entities.x(viewer.entityId);
    z = frame.entities.z(viewer.entityId);
    sightMm = (long) viewer.viewDistanceMm + Subscriptions.MARGIN_MM;
    cellCount = 0;
    movers = 0;
  }

  /** The dossier of an entity that the viewer may know of; null for any other id. */
  @Nullable Dossier visible(int id) {
    if (!frame.entities.shows(id)) {
      return null;
    }
    long dx = (long) frame.entities.x(id) - x;
    long dz = (long) frame.entities.z(id) - z;
    return dx * dx + dz * dz <= sightMm * sightMm ? frame.entities.dossier(id) : null;
  }

  void add(Cell cell) {
    cells[cellCount++] = cell;
    movers += cell.movers;
  }
}
