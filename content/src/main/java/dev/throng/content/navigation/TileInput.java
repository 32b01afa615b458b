package dev.throng.content.navigation;

import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.protocol.terrain.Mesh;
import dev.throng.protocol.terrain.Normal;
import dev.throng.protocol.terrain.Prop;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/**
 * All that a tile is built from. X and Z count from the corner of its border, so tiles that look
 * alike have one hash wherever they are.
 */
final class TileInput {
  /** The numbers for each triangle: its three corners, and which of the three kinds below it is. */
  static final int TRIANGLE = 10;

  /** The numbers for each prop: X, Y, Z, radius and height. */
  static final int PROP = 5;

  /** A steep face that is no deeper than this, seen from above, is stepped over like a stair. */
  private static final int RISER_MM = 250;

  static final int FLOOR = 0;
  static final int RISER = 1;
  static final int STEEP = 2;

  final Recipe recipe;
  final int cellMm;
  final int borderCells;

  /** Cells along each side, with the border. */
  final int side;

  /** The part that is on the map. */
  final Bounds onMap;

  /** The terrain's height at each corner of a cell, row by row, or {@link HeightGrid#NONE}. */
  final int[] ground;

  /** Where a swimmer's feet would be at each corner, or {@link HeightGrid#NONE}. */
  final int[] floating;

  /** Not zero at the corners where the terrain is too steep. */
  final byte[] steep;

  final int[] triangles;
  final int[] props;

  private final Bounds area;
  private final Normal normal = new Normal();

  /**
   * Takes a tile's share of a map.
   *
   * @param chunks those that the tile's reach touches
   * @param closed the closed objects that it touches
   */
  TileInput(Recipe recipe, TileKey key, Bounds map, List<Chunk> chunks, List<MapObject> closed) {
    this.recipe = recipe;
    Bounds reach = recipe.reach(key);
    boolean open =
        closed.isEmpty()
            && chunks.stream().allMatch(c -> within(c.scenery().mesh(), reach).findAny().isEmpty());
    cellMm = open ? recipe.openCellMm() : recipe.resolution().cellMm();
    borderCells = recipe.borderCells(cellMm);
    side = recipe.tileMm() / cellMm + 2 * borderCells;
    area = recipe.square(key).grownBy(borderCells * cellMm);
    onMap =
        new Bounds(
            Math.clamp(map.minX() - area.minX(), 0, side * cellMm),
            Math.clamp(map.minZ() - area.minZ(), 0, side * cellMm),
            Math.clamp(map.maxX() - area.minX(), 0, side * cellMm),
            Math.clamp(map.maxZ() - area.minZ(), 0, side * cellMm));
    ground = new int[(side + 1) * (side + 1)];
    floating = new int[ground.length];
    steep = new byte[ground.length];
    Arrays.fill(ground, HeightGrid.NONE);
    Arrays.fill(floating, HeightGrid.NONE);
    IntStream.Builder faces = IntStream.builder();
    IntStream.Builder cylinders = IntStream.builder();
    for (Chunk chunk : chunks) {
      sample(chunk);
      addTriangles(chunk.scenery().mesh(), faces);
      chunk.scenery().props().forEach(prop -> addProp(prop, cylinders));
    }
    closed.forEach(object -> addTriangles(object.mesh(), faces));
    triangles = faces.build().toArray();
    props = cylinders.build().toArray();
  }

  /** Names the tile that this gives. */
  String hash() {
    MessageDigest digest;
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
    String header = List.of(Tile.VERSION, recipe, cellMm, onMap).toString();
    digest.update(header.getBytes(StandardCharsets.UTF_8));
    for (int[] numbers : List.of(ground, floating, triangles, props)) {
      ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * (1 + numbers.length));
      bytes.asIntBuffer().put(numbers.length).put(numbers);
      digest.update(bytes);
    }
    return HexFormat.of().formatHex(digest.digest(steep));
  }

  int corner(int column, int row) {
    return row * (side + 1) + column;
  }

  private void sample(Chunk chunk) {
    Bounds square = chunk.square();
    HeightGrid terrain = chunk.terrain();
    int firstColumn = Math.max(0, Math.ceilDiv(square.minX() - area.minX(), cellMm));
    int firstRow = Math.max(0, Math.ceilDiv(square.minZ() - area.minZ(), cellMm));
    int lastColumn = Math.min(side, Math.floorDiv(square.maxX() - area.minX(), cellMm));
    int lastRow = Math.min(side, Math.floorDiv(square.maxZ() - area.minZ(), cellMm));
    for (int row = firstRow; row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        int at = corner(column, row);
        if (terrain != null) {
          int x = area.minX() + column * cellMm;
          ground[at] = terrain.heightAt(x, area.minZ() + row * cellMm, normal);
          steep[at] |= (byte) (ground[at] != HeightGrid.NONE && isSteep() ? 1 : 0);
        }
        if (chunk.water() != Chunk.DRY) {
          floating[at] = chunk.water() - recipe.physique().draughtMm();
        }
      }
    }
    if (terrain != null && terrain.x(1) - terrain.x(0) < 2 * cellMm) {
      markSmallSteepTriangles(terrain);
    }
  }

  /** Finds those that lie between the corners. */
  private void markSmallSteepTriangles(HeightGrid terrain) {
    for (int row = 0; row + 1 < terrain.rows(); row++) {
      for (int column = 0; column + 1 < terrain.columns(); column++) {
        // Whichever way the diagonal runs, these two points lie on either side of it.
        int z = (terrain.z(row) + terrain.z(row + 1)) / 2;
        int quarter = (terrain.x(column + 1) - terrain.x(column)) / 4;
        markIfSteep(terrain, terrain.x(column) + quarter, z);
        markIfSteep(terrain, terrain.x(column + 1) - quarter, z);
      }
    }
  }

  private void markIfSteep(HeightGrid terrain, int x, int z) {
    if (area.contains(x, z) && terrain.heightAt(x, z, normal) != HeightGrid.NONE && isSteep()) {
      steep[corner((x - area.minX()) / cellMm, (z - area.minZ()) / cellMm)] = 1;
    }
  }

  private void addTriangles(Mesh mesh, IntStream.Builder out) {
    for (int triangle : within(mesh, area).toArray()) {
      if (mesh.normalOf(triangle, normal)) {
        for (int corner = 0; corner < 3; corner++) {
          out.add(mesh.x(triangle, corner) - area.minX());
          out.add(mesh.y(triangle, corner));
          out.add(mesh.z(triangle, corner) - area.minZ());
        }
        int riseMm =
            Math.min(mesh.maxY(triangle) - mesh.minY(triangle), recipe.physique().stairMm());
        out.add(
            !isSteep() ? FLOOR : normal.isSteeperThan(riseMm * 1_000 / RISER_MM) ? RISER : STEEP);
      }
    }
  }

  private void addProp(Prop prop, IntStream.Builder out) {
    if (prop.isSolid() && prop.bounds().touches(area)) {
      out.add(prop.x() - area.minX()).add(prop.y()).add(prop.z() - area.minZ());
      out.add(prop.radiusMm()).add(prop.heightMm());
    }
  }

  private boolean isSteep() {
    return normal.isSteeperThan(recipe.physique().slopePerMille());
  }

  private static IntStream within(Mesh mesh, Bounds area) {
    return IntStream.range(0, mesh.size()).filter(triangle -> mesh.bounds(triangle).touches(area));
  }
}
