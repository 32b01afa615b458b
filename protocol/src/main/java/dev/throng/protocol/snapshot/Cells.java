package dev.throng.protocol.snapshot;

/** The grid of 32.768 m squares that entries are relative to. */
public final class Cells {
  public static final int SHIFT = 15;
  public static final int SIDE_MM = 1 << SHIFT;

  private Cells() {}

  /** The cell coordinate, along X or Z, of a world coordinate. */
  public static int of(int mm) {
    return mm >> SHIFT;
  }

  /** The least world coordinate in a cell. */
  public static int cornerMm(int cell) {
    return cell << SHIFT;
  }

  /** One number for a cell. */
  public static int key(int cellX, int cellZ) {
    return cellZ << 16 | (cellX & 0xFFFF);
  }

  /** The X of the cell with this {@link #key}. */
  public static int x(int key) {
    return (short) key;
  }

  /** The Z of the cell with this {@link #key}. */
  public static int z(int key) {
    return key >> 16;
  }
}
