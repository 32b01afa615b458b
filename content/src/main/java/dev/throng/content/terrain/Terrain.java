package dev.throng.content.terrain;

import static dev.throng.content.document.FileNames.composed;
import static dev.throng.engine.schema.Units.FAR;
import static dev.throng.engine.schema.Units.HIGH;

import dev.throng.content.document.FileNames;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Required;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A map's {@code terrain} as its author writes it, in metres and degrees. */
public record Terrain(
    long seed,
    @Range(min = 10, max = 100_000) double scale,
    @Range(min = 0, max = HIGH) double maxHeight,
    @Range(min = 0.5, max = 32) double spacing,
    List<Biome> biomes,
    List<Props> props,
    List<Flat> flatten) {

  public static final Terrain DEFAULT =
      new Terrain(1, 400, 250, 2, List.of(Biome.DEFAULT), List.of(), List.of());

  /** All the names of biomes and props must fit one frame, in any script. */
  private static final int MAX_NAME_CHARS = 32;

  private static final int MAX_ENTRIES = 1_000;

  public Terrain {
    new Checks()
        .that(
            "biomes",
            !biomes.isEmpty() && biomes.size() <= GameMap.MAX_KINDS,
            "must have 1 to " + GameMap.MAX_KINDS + " entries")
        .that(
            "props",
            props.size() <= MAX_ENTRIES
                && props.stream().map(Props::kind).distinct().count() <= GameMap.MAX_KINDS,
            "must have at most %d entries, of %d kinds".formatted(MAX_ENTRIES, GameMap.MAX_KINDS))
        .that(
            "flatten",
            flatten.size() <= MAX_ENTRIES,
            "must have at most " + MAX_ENTRIES + " entries")
        .done();
  }

  /** The names that the numbers in chunks' props stand for. */
  public List<String> propKinds() {
    return props.stream().map(Props::kind).distinct().toList();
  }

  /** A kind of land, and where it lies. */
  public record Biome(
      @Required String name,
      @Required String colour,
      @Range(min = -HIGH, max = HIGH) double minHeight,
      @Range(min = -HIGH, max = HIGH) double maxHeight,
      @Range(min = 0, max = 1) double minMoisture,
      @Range(min = 0, max = 1) double maxMoisture,
      @Range(min = 0, max = 90) double minSlope,
      @Range(min = 0, max = 90) double maxSlope) {

    static final Biome DEFAULT = new Biome("grass", "#6f9e4c", -HIGH, HIGH, 0, 1, 0, 90);

    public Biome {
      name = composed(name);
      new Checks()
          .label("name", name, MAX_NAME_CHARS)
          .that(
              "colour",
              colour.matches("#?\\p{XDigit}{6}"),
              "must be six hexadecimal digits in quotes, such as \"#6f9e4c\"")
          .that("maxHeight", maxHeight >= minHeight, "must be at least minHeight")
          .that("maxMoisture", maxMoisture >= minMoisture, "must be at least minMoisture")
          .that("maxSlope", maxSlope >= minSlope, "must be at least minSlope")
          .done();
    }

    public GameMap.Biome toBiome() {
      return new GameMap.Biome(name, HexFormat.fromHexDigits(colour.replace("#", "")));
    }
  }

  /**
   * One kind of prop, and how thickly it stands.
   *
   * @param biomes none for all
   * @param density how many in a hectare
   */
  public record Props(
      @Required String kind,
      List<String> biomes,
      @Required @Range(min = 0, max = Scatter.MAX_DENSITY) double density,
      @Range(min = 0, max = 4) double radius,
      @Range(min = 0, max = 32) double height,
      @Range(min = 0.1, max = 2) double minScale,
      @Range(min = 0.1, max = 2) double maxScale) {

    static final Props DEFAULT = new Props("unnamed", List.of(), 0, 0, 2, 1, 1);

    public Props {
      kind = composed(kind);
      biomes = biomes.stream().map(FileNames::composed).toList();
      new Checks()
          .label("kind", kind, MAX_NAME_CHARS)
          .that("maxScale", maxScale >= minScale, "must be at least minScale")
          .done();
    }

    public boolean growsIn(Biome biome) {
      return biomes.isEmpty() || biomes.contains(biome.name());
    }
  }

  /**
   * Level ground within a radius of a point, or of the line from it to another.
   *
   * @param y null for the height that the ground has at the point
   * @param blend the width of the bank that joins it to the land around
   */
  public record Flat(
      @Required @Range(min = -FAR, max = FAR) double x,
      @Range(min = -HIGH, max = HIGH) @Nullable Double y,
      @Required @Range(min = -FAR, max = FAR) double z,
      @Nullable Point to,
      @Required @Range(min = 0, max = 10_000) double radius,
      @Range(min = 0.1, max = 10_000) double blend) {

    static final Flat DEFAULT = new Flat(0, null, 0, null, 0, 20);
  }

  /** A place seen from above. */
  public record Point(
      @Range(min = -FAR, max = FAR) double x, @Range(min = -FAR, max = FAR) double z) {}
}
