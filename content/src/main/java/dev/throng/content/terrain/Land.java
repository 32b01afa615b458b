package dev.throng.content.terrain;

import static dev.throng.engine.schema.Units.millimetres;

import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.HeightGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Heights and biomes on one endless grid. Each point depends on nothing but its own coordinates, so
 * any two pieces agree where they overlap.
 */
public final class Land {
  private record Plateau(Clearing.Strip top, int y, int blendMm) {}

  /** A biome's conditions, with slopes as the square of their rise, which needs no arctangent. */
  private record Habitat(Terrain.Biome biome, int low, int high, double gentle, double steep) {
    boolean holds(int y, double moisture, double steepness) {
      return y >= low
          && y <= high
          && moisture >= biome.minMoisture()
          && moisture <= biome.maxMoisture()
          && steepness >= gentle
          && steepness <= steep;
    }
  }

  private final Relief relief;
  private final double scaleMm;
  private final int maxHeightMm;
  private final int spacingMm;
  private final List<Habitat> habitats;
  private final List<Plateau> plateaus = new ArrayList<>();

  public Land(Terrain terrain) {
    relief = new Relief(terrain.seed());
    scaleMm = millimetres(terrain.scale());
    maxHeightMm = millimetres(terrain.maxHeight());
    spacingMm = millimetres(terrain.spacing());
    habitats = terrain.biomes().stream().map(Land::habitat).toList();
    for (Terrain.Flat flat : terrain.flatten()) {
      int x = millimetres(flat.x());
      int z = millimetres(flat.z());
      var to = Objects.requireNonNullElse(flat.to(), new Terrain.Point(flat.x(), flat.z()));
      var top =
          new Clearing.Strip(
              x, z, millimetres(to.x()), millimetres(to.z()), millimetres(flat.radius()));
      int y = flat.y() == null ? height(x, z, plateaus) : millimetres(flat.y());
      plateaus.add(new Plateau(top, y, millimetres(flat.blend())));
    }
  }

  /** The least piece of the grid that has every point of the area in one of its cells. */
  public HeightGrid grid(Bounds area) {
    int[] xs = lines(area.minX(), area.maxX());
    int[] zs = lines(area.minZ(), area.maxZ());
    // One more line on every side, since a point's slope comes from its four neighbours.
    int width = xs.length + 2;
    int[] around = heights(xs[0] - spacingMm, zs[0] - spacingMm, width, zs.length + 2);
    int[] heights = new int[xs.length * zs.length];
    byte[] biomes = new byte[heights.length];
    for (int row = 0; row < zs.length; row++) {
      for (int column = 0; column < xs.length; column++) {
        int at = (row + 1) * width + column + 1;
        double riseX = (around[at + 1] - around[at - 1]) / (2.0 * spacingMm);
        double riseZ = (around[at + width] - around[at - width]) / (2.0 * spacingMm);
        double moisture = relief.moisture(xs[column] / scaleMm, zs[row] / scaleMm);
        heights[row * xs.length + column] = around[at];
        biomes[row * xs.length + column] =
            (byte) biome(around[at], moisture, riseX * riseX + riseZ * riseZ);
      }
    }
    return new HeightGrid(xs, zs, heights, biomes, HeightGrid.Diagonal.MAIN);
  }

  public int heightAt(int x, int z) {
    return grid(new Bounds(x, z, x, z)).heightAt(x, z);
  }

  /** No point is lower. */
  public int lowest() {
    return plateaus.stream().mapToInt(Plateau::y).reduce(0, Math::min);
  }

  /** No point is higher. */
  public int highest() {
    return plateaus.stream().mapToInt(Plateau::y).reduce(maxHeightMm, Math::max);
  }

  /** The ground that was flattened. */
  List<Clearing> clearings() {
    return plateaus.stream().<Clearing>map(Plateau::top).toList();
  }

  /** The biome of the nearest point of a grid that this land made. */
  int biomeAt(HeightGrid grid, int x, int z) {
    return grid.biome(
        (x - grid.x(0) + spacingMm / 2) / spacingMm, (z - grid.z(0) + spacingMm / 2) / spacingMm);
  }

  private int[] lines(int from, int to) {
    return IntStream.rangeClosed(Math.floorDiv(from, spacingMm), Math.floorDiv(to, spacingMm) + 1)
        .map(line -> line * spacingMm)
        .toArray();
  }

  private int[] heights(int minX, int minZ, int columns, int rows) {
    var area = new Bounds(minX, minZ, minX + columns * spacingMm, minZ + rows * spacingMm);
    List<Plateau> near =
        plateaus.stream()
            .filter(plateau -> plateau.top().bounds().grownBy(plateau.blendMm()).touches(area))
            .toList();
    int[] heights = new int[columns * rows];
    for (int at = 0; at < heights.length; at++) {
      heights[at] = height(minX + at % columns * spacingMm, minZ + at / columns * spacingMm, near);
    }
    return heights;
  }

  private int height(int x, int z, List<Plateau> near) {
    double height = maxHeightMm * relief.height(x / scaleMm, z / scaleMm);
    for (Plateau plateau : near) {
      double pull = 1 - Relief.ease(0, plateau.blendMm(), plateau.top().distance(x, z));
      height += pull * (plateau.y() - height);
    }
    return (int) Math.round(height);
  }

  /** The first that fits, or else the last. */
  private int biome(int y, double moisture, double steepness) {
    int biome = 0;
    while (biome < habitats.size() - 1 && !habitats.get(biome).holds(y, moisture, steepness)) {
      biome++;
    }
    return biome;
  }

  private static Habitat habitat(Terrain.Biome biome) {
    return new Habitat(
        biome,
        millimetres(biome.minHeight()),
        millimetres(biome.maxHeight()),
        steepness(biome.minSlope()),
        steepness(biome.maxSlope()));
  }

  private static double steepness(double degrees) {
    double rise = StrictMath.tan(StrictMath.toRadians(degrees));
    return rise * rise;
  }
}
