package dev.throng.engine.loot;

import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A square of the map, about 16 m wide. A player sees the drops in the 5 by 5 round its own. */
record Cell(int x, int z) {
  private static final int SHIFT = 14;
  private static final int SIGHT = 2;

  /** The steps to each cell in sight, nearest first. */
  static final List<Cell> AROUND = around();

  static Cell of(Position point) {
    return new Cell(point.x() >> SHIFT, point.z() >> SHIFT);
  }

  Cell plus(Cell step) {
    return new Cell(x + step.x, z + step.z);
  }

  boolean sees(Position point) {
    return Math.abs((point.x() >> SHIFT) - x) <= SIGHT
        && Math.abs((point.z() >> SHIFT) - z) <= SIGHT;
  }

  private static List<Cell> around() {
    var steps = new ArrayList<Cell>();
    for (int z = -SIGHT; z <= SIGHT; z++) {
      for (int x = -SIGHT; x <= SIGHT; x++) {
        steps.add(new Cell(x, z));
      }
    }
    steps.sort(Comparator.comparingInt(step -> step.x * step.x + step.z * step.z));
    return List.copyOf(steps);
  }
}
