package dev.throng.engine.map;

import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.MapObject;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A map's checked content.
 *
 * @param biomes what the numbers in its terrain stand for; and so {@code propKinds} for its props
 * @param spawns at least one; new characters appear at the first
 * @param objects as they are before the game changes any
 */
public record GameMap(
    String name,
    MapLayout layout,
    ChunkSource chunks,
    ChunkLimits limits,
    List<Biome> biomes,
    List<String> propKinds,
    List<Spawn> spawns,
    List<Trigger> triggers,
    List<MapObject> objects,
    Population population,
    Copies copies,
    Admission admission) {

  /** The most biomes, and the most kinds of prop. With their names they must fit one frame. */
  public static final int MAX_KINDS = 128;

  /** The most objects, those that are placed later included. */
  public static final int MAX_OBJECTS = 10_000;

  /**
   * A kind of land.
   *
   * @param colour 0xRRGGBB in sRGB
   */
  public record Biome(String name, int colour) {}

  private record LevelGround(MapLayout layout) implements ChunkSource {
    @Override
    public Chunk make(ChunkKey key) {
      return Chunk.level(layout, key);
    }
  }

  public GameMap {
    if (spawns.isEmpty()) {
      throw new IllegalArgumentException("a map needs a spawn point");
    }
    biomes = List.copyOf(biomes);
    propKinds = List.copyOf(propKinds);
    spawns = List.copyOf(spawns);
    triggers = List.copyOf(triggers);
    objects = List.copyOf(objects);
  }

  /** One on which only players live. */
  public GameMap(
      String name,
      MapLayout layout,
      ChunkSource chunks,
      ChunkLimits limits,
      List<Biome> biomes,
      List<String> propKinds,
      List<Spawn> spawns,
      List<Trigger> triggers,
      List<MapObject> objects) {
    this(
        name,
        layout,
        chunks,
        limits,
        biomes,
        propKinds,
        spawns,
        triggers,
        objects,
        Population.NONE,
        Copies.ONE,
        Admission.OPEN);
  }

  public Optional<Spawn> spawn(String spawnName) {
    return spawns.stream().filter(spawn -> spawn.name().equals(spawnName)).findFirst();
  }

  public GameMap withPopulation(Population other) {
    return new GameMap(
        name, layout, chunks, limits, biomes, propKinds, spawns, triggers, objects, other, copies,
        admission);
  }

  public GameMap withCopies(Copies other) {
    return new GameMap(
        name,
        layout,
        chunks,
        limits,
        biomes,
        propKinds,
        spawns,
        triggers,
        objects,
        population,
        other,
        admission);
  }

  public GameMap withChunks(ChunkSource other) {
    return new GameMap(
        name,
        layout,
        other,
        limits,
        biomes,
        propKinds,
        spawns,
        triggers,
        objects,
        population,
        copies,
        admission);
  }

  public GameMap withTriggers(List<Trigger> other) {
    return new GameMap(
        name,
        layout,
        chunks,
        limits,
        biomes,
        propKinds,
        spawns,
        other,
        objects,
        population,
        copies,
        admission);
  }

  /** Nothing but a level square round the origin. */
  public static GameMap bare(String name, int halfSideMm, Spawn spawn) {
    var layout = new MapLayout(Bounds.square(halfSideMm), ChunkLimits.USUAL_CHUNK_MM, true);
    return new GameMap(
        name,
        layout,
        new LevelGround(layout),
        ChunkLimits.DEFAULT,
        List.of(),
        List.of(),
        List.of(spawn),
        List.of(),
        List.of());
  }

  /** In any letter case, and with its accents composed or not. */
  public boolean isCalled(String written) {
    return folded(name).equals(folded(written));
  }

  public Stream<String> triggerNames() {
    return triggers.stream().map(Trigger::name);
  }

  private static String folded(String mapName) {
    return Normalizer.normalize(mapName, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }
}
