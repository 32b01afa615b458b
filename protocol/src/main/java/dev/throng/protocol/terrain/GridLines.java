package dev.throng.protocol.terrain;

/** The lines of a grid along one axis. Even ones are worked out, which beats fetching them. */
final class GridLines {
  final int count;

  private final int[] lines;
  private final int first;
  private final int last;

  /** Zero if the lines are not evenly spaced. */
  private final int spacing;

  GridLines(int[] lines) {
    if (lines.length < 2 || lines.length > HeightGrid.MAX_LINES) {
      throw new IllegalArgumentException("a grid has " + lines.length + " lines");
    }
    boolean even = true;
    for (int i = 1; i < lines.length; i++) {
      long gap = (long) lines[i] - lines[i - 1];
      if (gap < 1 || gap > Mesh.MAX_SPAN_MM) {
        throw new IllegalArgumentException("two grid lines are " + gap + " mm apart");
      }
      even &= gap == lines[1] - lines[0];
    }
    this.lines = lines;
    count = lines.length;
    first = lines[0];
    last = lines[count - 1];
    spacing = even ? lines[1] - first : 0;
  }

  int get(int line) {
    return spacing > 0 ? first + line * spacing : lines[line];
  }

  /** The last line at or before the point, but never the very last; -1 outside the lines. */
  int cellOf(int at) {
    if (at < first || at > last) {
      return -1;
    } else if (spacing > 0) {
      return Math.min((at - first) / spacing, count - 2);
    }
    // Lines are all but evenly spaced, so the guess is seldom off.
    int cell = Math.min((int) ((float) (at - first) * (count - 1) / (last - first)), count - 2);
    while (lines[cell] > at) {
      cell--;
    }
    while (cell < count - 2 && lines[cell + 1] <= at) {
      cell++;
    }
    return cell;
  }
}
