package dev.throng.server.replication;

/** One viewer's place in one frame, and those of its cells that have movers. Filled for each. */
final class Surroundings {
  /** The widest view lies within 15 cells by 15. */
  static final int MAX_CELLS = 15 * 15;

  final Cell[] cells = new Cell[MAX_CELLS];
  int cellCount;
  int movers;
  Frame frame = new Frame();
  int x;
  int z;

  void begin(Frame newFrame, int entityId) {
    frame = newFrame;
    x = frame.entities.x(entityId);
    z = frame.entities.z(entityId);
    cellCount = 0;
    movers = 0;
  }

  void add(Cell cell) {
    cells[cellCount++] = cell;
    movers += cell.movers;
  }
}
