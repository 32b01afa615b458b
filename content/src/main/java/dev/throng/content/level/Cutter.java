package dev.throng.content.level;

import dev.throng.content.level.Heightfield.Axis;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.Mesh;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Gives the share of some levels that touches a rectangle, edges included. Any thread may ask. */
public final class Cutter {
  /** A generous guess at how many pieces of one long triangle can touch a chunk. */
  private static final int PIECES_IN_A_CHUNK = 512;

  private final List<Level> levels;
  private final List<TriangleIndex> indexes;
  private volatile int shapeHash;

  public Cutter(Level level) {
    this(List.of(level));
  }

  public Cutter(List<Level> levels) {
    this.levels = List.copyOf(levels);
    this.indexes = levels.stream().map(level -> new TriangleIndex(level.triangles())).toList();
  }

  /** Whether the other has the same terrain and triangles, whatever their markers. */
  public boolean cutsLike(Cutter other) {
    List<Level> ours = solidLevels();
    List<Level> theirs = other.solidLevels();
    return ours.size() == theirs.size()
        && IntStream.range(0, ours.size()).allMatch(i -> ours.get(i).isShapedLike(theirs.get(i)));
  }

  /** The same in any process for cutters that {@linkplain #cutsLike cut alike}. */
  public int shapeHash() {
    if (shapeHash == 0) {
      shapeHash = solidLevels().stream().map(Cutter::shapeHash).toList().hashCode();
    }
    return shapeHash;
  }

  private static int shapeHash(Level level) {
    return Objects.hash(
        Arrays.hashCode(level.triangles().corners),
        level.heightfield().map(Heightfield::shapeHash).orElse(0));
  }

  private List<Level> solidLevels() {
    return levels.stream().filter(level -> level.triangleCount() > 0).toList();
  }

  /** The whole cells of terrain that touch the rectangle, from the first level that has any. */
  public Optional<HeightGrid> heights(Bounds area) {
    return levels.stream()
        .flatMap(level -> level.heightfield().stream())
        .flatMap(field -> cut(field, area).stream())
        .findFirst();
  }

  private static Optional<HeightGrid> cut(Heightfield field, Bounds area) {
    int parts = parts(field);
    double[] columns = lines(field.columns(), parts, area.minX(), area.maxX());
    double[] rows = lines(field.rows(), parts, area.minZ(), area.maxZ());
    if (columns.length == 0 || rows.length == 0) {
      return Optional.empty();
    }
    int[] heights = new int[columns.length * rows.length];
    Arrays.setAll(
        heights,
        i ->
            (int)
                Math.round(
                    field.heightBetween(columns[i % columns.length], rows[i / columns.length])));
    return Optional.of(
        new HeightGrid(
            Arrays.stream(columns).mapToInt(line -> mm(field.columns(), line)).toArray(),
            Arrays.stream(rows).mapToInt(line -> mm(field.rows(), line)).toArray(),
            heights,
            new byte[heights.length],
            field.diagonal() == Heightfield.Diagonal.MAIN
                ? HeightGrid.Diagonal.MAIN
                : HeightGrid.Diagonal.CROSS));
  }

  /** Cutting a large cell into as many parts each way leaves its diagonal, and so its surface. */
  private static int parts(Heightfield field) {
    double widest = Math.max(field.columns().spacingMm(), field.rows().spacingMm());
    return (int) Math.ceil(widest / (Mesh.MAX_SPAN_MM - 1));
  }

  /**
   * The numbers of the grid lines that enclose a range: at least two, or none if it misses them.
   */
  private static double[] lines(Axis axis, int parts, int min, int max) {
    if (max < mm(axis, 0) || min > mm(axis, axis.lines() - 1)) {
      return new double[0];
    }
    int cells = (axis.lines() - 1) * parts;
    double step = axis.spacingMm() / parts;
    int first = Math.clamp((long) Math.floor((min - axis.firstMm()) / step), 0, cells - 1);
    int last = Math.clamp((long) Math.ceil((max - axis.firstMm()) / step), first + 1, cells);
    return IntStream.rangeClosed(first, last).mapToDouble(line -> (double) line / parts).toArray();
  }

  private static int mm(Axis axis, double line) {
    return (int) Math.round(axis.at(line));
  }

  /**
   * The whole triangles that touch the rectangle, with long ones in pieces and those of no area
   * left out. Neighbouring rectangles get the same pieces.
   *
   * @throws IllegalArgumentException if they are more than {@link Mesh#MAX_TRIANGLES}
   */
  public Mesh mesh(Bounds area) {
    Triangles found = triangles(area);
    return found.count() == 0 ? Mesh.EMPTY : new Mesh(found.corners, found.colours);
  }

  /** The same, however many they are. */
  Triangles triangles(Bounds area) {
    Pieces pieces = new Pieces(area, new Triangles.Builder());
    for (int level = 0; level < levels.size(); level++) {
      Triangles all = levels.get(level).triangles();
      for (int i : indexes.get(level).touching(area)) {
        pieces.add(all.corner(i, 0), all.corner(i, 1), all.corner(i, 2), all.colour(i));
      }
    }
    return pieces.found.build();
  }

  /** A chunk that would hold more triangles or grid lines than a chunk can, if there is one. */
  public Optional<ChunkKey> overfull(MapLayout layout) {
    int reachMm = layout.chunkMm() + 2 * Chunk.MARGIN_MM;
    for (Heightfield field :
        levels.stream().flatMap(each -> each.heightfield().stream()).toList()) {
      for (Axis axis : List.of(field.columns(), field.rows())) {
        double lines = Math.min(reachMm / axis.spacingMm() + 2, axis.lines()) * parts(field);
        if (lines > HeightGrid.MAX_LINES) {
          return Optional.of(layout.chunkAt(mm(field.columns(), 0), mm(field.rows(), 0)));
        }
      }
    }
    Bounds all = layout.bounds();
    return overfull(
        layout, layout.chunkAt(all.minX(), all.minZ()), layout.chunkAt(all.maxX(), all.maxZ()));
  }

  /** Searches a block of chunks by halves, passing over those that hold too little to matter. */
  private Optional<ChunkKey> overfull(MapLayout layout, ChunkKey first, ChunkKey last) {
    Bounds low = layout.reach(first);
    Bounds high = layout.reach(last);
    Bounds area = new Bounds(low.minX(), low.minZ(), high.maxX(), high.maxZ());
    long most = 0;
    for (int level = 0; level < levels.size(); level++) {
      Triangles all = levels.get(level).triangles();
      for (int i : indexes.get(level).touching(area)) {
        boolean fits = Pieces.fits(all.corner(i, 0), all.corner(i, 1), all.corner(i, 2));
        most += fits ? 1 : PIECES_IN_A_CHUNK;
      }
    }
    if (most <= Mesh.MAX_TRIANGLES) {
      return Optional.empty();
    }
    if (first.equals(last)) {
      return Optional.of(first).filter(_ -> triangles(area).count() > Mesh.MAX_TRIANGLES);
    }
    boolean wide = last.x() - first.x() > last.z() - first.z();
    int middle = wide ? (first.x() + last.x()) >> 1 : (first.z() + last.z()) >> 1;
    ChunkKey end = wide ? new ChunkKey(middle, last.z()) : new ChunkKey(last.x(), middle);
    ChunkKey next =
        wide ? new ChunkKey(middle + 1, first.z()) : new ChunkKey(first.x(), middle + 1);
    return overfull(layout, first, end).or(() -> overfull(layout, next, last));
  }

  /**
   * Halves a triangle's longest edge until all fit. Whether an edge is halved, and where, depends
   * on its ends alone, so the triangle on its other side agrees and no crack opens.
   */
  private record Pieces(Bounds area, Triangles.Builder found) {
    void add(Position a, Position b, Position c, int colour) {
      if (Math.max(a.x(), Math.max(b.x(), c.x())) < area.minX()
          || Math.min(a.x(), Math.min(b.x(), c.x())) > area.maxX()
          || Math.max(a.z(), Math.max(b.z(), c.z())) < area.minZ()
          || Math.min(a.z(), Math.min(b.z(), c.z())) > area.maxZ()) {
        return;
      }
      double ab = excess(a, b);
      double bc = excess(b, c);
      double ca = excess(c, a);
      double longest = Math.max(ab, Math.max(bc, ca));
      if (longest == 0) {
        if (hasArea(a, b, c)) {
          found.add(a, b, c, colour);
        }
      } else if (ab == longest) {
        Position middle =
            new Position((a.x() + b.x()) >> 1, (a.y() + b.y()) >> 1, (a.z() + b.z()) >> 1);
        add(a, middle, c, colour);
        add(middle, b, c, colour);
      } else {
        add(b, c, a, colour);
      }
    }

    static boolean fits(Position a, Position b, Position c) {
      return excess(a, b) + excess(b, c) + excess(c, a) == 0;
    }

    /** The square of an edge's length if it is too long, and otherwise 0. */
    private static double excess(Position from, Position to) {
      double x = Math.abs(from.x() - to.x());
      double y = Math.abs(from.y() - to.y());
      double z = Math.abs(from.z() - to.z());
      return Math.max(x, Math.max(y, z)) > Mesh.MAX_SPAN_MM ? x * x + y * y + z * z : 0;
    }

    private static boolean hasArea(Position a, Position b, Position c) {
      long ux = (long) b.x() - a.x();
      long uy = (long) b.y() - a.y();
      long uz = (long) b.z() - a.z();
      long vx = (long) c.x() - a.x();
      long vy = (long) c.y() - a.y();
      long vz = (long) c.z() - a.z();
      return uy * vz != uz * vy || uz * vx != ux * vz || ux * vy != uy * vx;
    }
  }
}
