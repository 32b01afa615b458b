package dev.throng.cli.map;

import dev.throng.engine.map.GameMap;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.Mesh;
import dev.throng.protocol.terrain.Normal;
import dev.throng.protocol.terrain.Prop;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** What lies under each pixel of a view. It is gathered on every core, a band of rows to each. */
final class Relief {
  static final int NOTHING = HeightGrid.NONE;

  /** Of more chunks than this, only the points under pixels are made, with no props or walls. */
  private static final int MOST_WHOLE_CHUNKS = 5_000;

  private static final int BARE_GROUND = 0x7FA35C;

  /**
   * A face that rises more in a metre covers next to nothing from above, so it is drawn as a line.
   */
  private static final int WALL_PER_MILLE = 10_000;

  final View view;
  final boolean detailed;
  final int[] heights;
  final int[] colours;

  /** Of the water over the surface, or 0. Over nothing, water is as deep as can be. */
  final int[] depths;

  /** Whether the surface is a level's triangle, and not terrain. */
  final boolean[] onLevel;

  final boolean[] steep;
  final List<Prop> props = new ArrayList<>();
  final List<Path2D> walls = new ArrayList<>();

  private final GameMap map;
  private final MapLayout layout;
  private final int slopePerMille;
  private final int stairMm;

  private record Band(List<Prop> props, Path2D walls, Normal normal) {}

  Relief(GameMap map, Physique physique, View view, DoubleConsumer progress) {
    this.map = map;
    this.layout = map.layout();
    this.slopePerMille = physique.slopePerMille();
    this.stairMm = physique.stairMm();
    this.view = view;
    int pixels = view.width() * view.height();
    heights = new int[pixels];
    colours = new int[pixels];
    depths = new int[pixels];
    onLevel = new boolean[pixels];
    steep = new boolean[pixels];
    Arrays.fill(heights, NOTHING);

    Bounds area = view.area();
    long across = layout.chunkOf(area.maxX()) - layout.chunkOf(area.minX()) + 1L;
    long down = layout.chunkOf(area.maxZ()) - layout.chunkOf(area.minZ()) + 1L;
    detailed = across * down <= MOST_WHOLE_CHUNKS;
    int[] rows = starts(view.height(), view::z);
    int[] columns = starts(view.width(), view::x);
    AtomicInteger done = new AtomicInteger();
    List<Band> bands =
        IntStream.range(1, rows.length)
            .parallel()
            .mapToObj(
                i -> {
                  Band band = new Band(new ArrayList<>(), new Path2D.Float(), new Normal());
                  for (int j = 1; j < columns.length; j++) {
                    gather(band, columns[j - 1], columns[j], rows[i - 1], rows[i]);
                  }
                  progress.accept(done.incrementAndGet() / (rows.length - 1.0));
                  return band;
                })
            .toList();
    for (Band band : bands) {
      props.addAll(band.props);
      walls.add(band.walls);
    }
  }

  /** The pixels along an axis at which a new chunk starts, and then the end. */
  private int[] starts(int pixels, IntUnaryOperator mm) {
    return IntStream.rangeClosed(0, pixels)
        .filter(
            i ->
                i == 0
                    || i == pixels
                    || layout.chunkOf(mm.applyAsInt(i)) != layout.chunkOf(mm.applyAsInt(i - 1)))
        .toArray();
  }

  private void gather(Band band, int left, int right, int top, int bottom) {
    ChunkKey key = layout.chunkAt(view.x(left), view.z(top));
    Chunk whole = detailed ? map.chunks().make(key) : null;
    for (int row = top; row < bottom; row++) {
      for (int column = left; column < right; column++) {
        int x = view.x(column);
        int z = view.z(row);
        Chunk chunk = whole != null ? whole : map.chunks().sample(key, x, z);
        look(chunk, x, z, row * view.width() + column, band.normal);
      }
    }
    if (whole != null) {
      whole.scenery().props().stream()
          .filter(prop -> whole.square().contains(prop.x(), prop.z()))
          .forEach(band.props::add);
      outlineWalls(whole.scenery().mesh(), band);
    }
  }

  private void look(Chunk chunk, int x, int z, int pixel, Normal normal) {
    Surface surface = Surface.below(chunk, x, view.eyeY(), z).orElse(null);
    if (surface == null) {
      depths[pixel] = chunk.water() == Chunk.DRY ? 0 : Integer.MAX_VALUE;
      return;
    }
    HeightGrid terrain = chunk.terrain();
    if (surface.triangle() == Surface.TERRAIN && terrain != null) {
      terrain.heightAt(x, z, normal);
      colours[pixel] = biomeColour(terrain, x, z);
    } else {
      chunk.scenery().mesh().normalOf(surface.triangle(), normal);
      colours[pixel] = chunk.scenery().mesh().colour(surface.triangle());
    }
    heights[pixel] = surface.y();
    depths[pixel] = Math.max(0, chunk.water() - surface.y());
    onLevel[pixel] = surface.triangle() != Surface.TERRAIN;
    steep[pixel] = normal.isSteeperThan(slopePerMille);
  }

  /** That of the nearest grid point. */
  private int biomeColour(HeightGrid grid, int x, int z) {
    if (map.biomes().isEmpty()) {
      return BARE_GROUND;
    }
    int column = nearest(x, grid.x(0), grid.x(grid.columns() - 1), grid.columns());
    int row = nearest(z, grid.z(0), grid.z(grid.rows() - 1), grid.rows());
    return map.biomes().get(grid.biome(column, row)).colour();
  }

  private static int nearest(int at, int first, int last, int lines) {
    return (int) Math.round((double) (at - first) / (last - first) * (lines - 1));
  }

  private void outlineWalls(Mesh mesh, Band band) {
    for (int i = 0; i < mesh.size(); i++) {
      if (mesh.maxY(i) - mesh.minY(i) > stairMm
          && mesh.minY(i) <= view.eyeY()
          && mesh.normalOf(i, band.normal)
          && band.normal.isSteeperThan(WALL_PER_MILLE)) {
        band.walls.moveTo(view.column(mesh.x(i, 0)), view.row(mesh.z(i, 0)));
        band.walls.lineTo(view.column(mesh.x(i, 1)), view.row(mesh.z(i, 1)));
        band.walls.lineTo(view.column(mesh.x(i, 2)), view.row(mesh.z(i, 2)));
      }
    }
  }
}
