package dev.throng.protocol.terrain;

import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Triangles and props, sorted into square bins so that a step looks at few of them. Each is a
 * <i>shape</i>: the triangles are numbered first, and then the props.
 *
 * <pre>
 * int bin = obstacles.binAt(x, z);
 * for (int i = obstacles.start(bin); i &lt; obstacles.start(bin + 1); i++) use(obstacles.shape(i));
 * </pre>
 */
public final class Obstacles {
  /** A bin lists every shape within this distance of it. */
  public static final int REACH_MM = 1_400;

  public static final Obstacles NONE = new Obstacles(Bounds.square(0), Mesh.EMPTY, List.of());

  private static final int MANY_SHAPES = 256;

  private final Mesh mesh;
  private final Prop[] props;
  private final int minX;
  private final int minZ;
  private final int binShift;
  private final int side;
  private final int[] starts;
  private final char[] shapes;

  /** A bit for each of up to 64 x 64 patches: whether any shape is within reach of it. */
  private final long[] occupied;

  private final int patchShift;

  /** Sorts them for the points of a square. */
  Obstacles(Bounds square, Mesh mesh, List<Prop> props) {
    this.mesh = mesh;
    this.props = props.toArray(Prop[]::new);
    int count = mesh.size() + props.size();
    int extent = square.maxX() - square.minX();
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(extent);
    minX = square.minX();
    minZ = square.minZ();
    binShift = Math.max(0, bits - (count == 0 ? 0 : count > MANY_SHAPES ? 5 : 4));
    side = (extent >> binShift) + 1;
    starts = new int[side * side + 1];
    patchShift = Math.max(0, bits - 6);
    occupied = new long[count == 0 ? 0 : Long.SIZE];
    for (int shape = 0; shape < count; shape++) {
      forEachBin(shape, bin -> starts[bin]++);
      occupy(shape);
    }
    for (int bin = 1; bin < starts.length; bin++) {
      starts[bin] += starts[bin - 1];
    }
    shapes = new char[starts[starts.length - 1]];
    // Filled from the back, so that each bin lists its shapes in order.
    for (int shape = count - 1; shape >= 0; shape--) {
      char number = (char) shape;
      forEachBin(shape, bin -> shapes[--starts[bin]] = number);
    }
  }

  public Mesh mesh() {
    return mesh;
  }

  public List<Prop> props() {
    return List.of(props);
  }

  /** The prop that a shape is, or null if it is the triangle of that number. */
  public @Nullable Prop prop(int shape) {
    return shape < mesh.size() ? null : props[shape - mesh.size()];
  }

  /** The side of a bin, which starts a whole number of sides from the chunk's corner. */
  public int binMm() {
    return 1 << binShift;
  }

  /** The bin of a point in the chunk's square, or the nearest bin to any other point. */
  public int binAt(int x, int z) {
    return line(z, minZ) * side + line(x, minX);
  }

  /** True only if no shape is within reach of a point in the chunk's square. It is quick. */
  public boolean isClearAt(int x, int z) {
    return occupied.length == 0 || (occupied[patch(z, minZ)] >>> patch(x, minX) & 1) == 0;
  }

  /** Reads what a step at a point will first, only to bring it into the processor's cache. */
  int prefetch(int x, int z) {
    if (isClearAt(x, z)) {
      return 0;
    }
    int first = starts[binAt(x, z)];
    Prop prop = first < shapes.length ? prop(shapes[first]) : null;
    return prop == null ? first : prop.x();
  }

  public int start(int bin) {
    return starts[bin];
  }

  public int shape(int index) {
    return shapes[index];
  }

  /** Null for a prop that is in nobody's way. */
  private @Nullable Bounds reachOf(int shape) {
    Prop prop = prop(shape);
    if (prop != null && !prop.isSolid()) {
      return null;
    }
    return (prop != null ? prop.bounds() : mesh.bounds(shape)).grownBy(REACH_MM);
  }

  private void occupy(int shape) {
    Bounds near = reachOf(shape);
    if (near == null) {
      return;
    }
    long columns = (-1L << patch(near.minX(), minX)) & (-1L >>> (63 - patch(near.maxX(), minX)));
    for (int row = patch(near.minZ(), minZ); row <= patch(near.maxZ(), minZ); row++) {
      occupied[row] |= columns;
    }
  }

  private void forEachBin(int shape, IntConsumer action) {
    Bounds near = reachOf(shape);
    if (near == null) {
      return;
    }
    for (int row = line(near.minZ(), minZ); row <= line(near.maxZ(), minZ); row++) {
      for (int column = line(near.minX(), minX); column <= line(near.maxX(), minX); column++) {
        action.accept(row * side + column);
      }
    }
  }

  private int patch(int at, int min) {
    return Math.max(0, Math.min(Long.SIZE - 1, (at - min) >> patchShift));
  }

  private int line(int at, int min) {
    return Math.max(0, Math.min(side - 1, (at - min) >> binShift));
  }
}
