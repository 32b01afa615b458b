package dev.throng.content.map;

import static dev.throng.engine.schema.Units.FAR;
import static dev.throng.engine.schema.Units.HIGH;
import static dev.throng.engine.schema.Units.MM_PER_METRE;
import static java.util.Objects.requireNonNullElse;

import dev.throng.content.document.Format;
import dev.throng.content.terrain.Terrain;
import dev.throng.engine.map.Admission;
import dev.throng.engine.map.ChunkLimits;
import dev.throng.engine.map.Copies;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Population;
import dev.throng.engine.plugin.Text;
import dev.throng.engine.rules.Condition;
import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Required;
import dev.throng.engine.travel.Travel;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.MapObject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * {@code map.yaml} as its author writes it, in metres and degrees.
 *
 * @param size null for a map that is only its levels, or has the usual size
 * @param respawn a spawn point; null for the first
 * @param maxPlayers in one zone; null for no cap
 * @param maxLayers null for the usual
 * @param requires of whoever travels here
 */
public record MapFile(
    @Required @Range(min = 1, max = 1) int version,
    @Range(min = 1, max = 2 * FAR) @Nullable Double size,
    Chunks chunks,
    @Nullable Terrain terrain,
    @Nullable Water water,
    List<LevelEntry> levels,
    List<SpawnEntry> spawns,
    List<ObjectEntry> objects,
    List<TriggerEntry> triggers,
    List<PortalEntry> portals,
    Population.Pvp pvp,
    @Nullable String respawn,
    List<SpawnerEntry> spawners,
    boolean instanced,
    @Range(min = 1, max = 50_000) @Nullable Integer maxPlayers,
    @Range(min = 1, max = Copies.MOST_LAYERS) @Nullable Integer maxLayers,
    Duration keepEmpty,
    Duration switchCooldown,
    Condition requires,
    String refusal) {

  public static final Format FORMAT = new Format("map", 1);

  static final MapFile DEFAULT =
      new MapFile(
          FORMAT.version(),
          null,
          Chunks.DEFAULT,
          null,
          null,
          List.of(),
          List.of(),
          List.of(),
          List.of(),
          List.of(),
          Population.Pvp.NONE,
          null,
          List.of(),
          false,
          null,
          null,
          Copies.ONE.keepEmpty(),
          Admission.OPEN.switchCooldown(),
          Admission.OPEN.requires(),
          Admission.OPEN.refusal());

  private static final int MAX_LEVELS = 1_000;
  private static final int MAX_SPAWNERS = 10_000;
  private static final int MAX_PATROL_POINTS = 100;
  private static final int USUAL_MAX_LAYERS = 10;
  private static final int MAX_PARAMETERS = 32;
  private static final String UNNAMED = "unnamed";
  static final double THINNEST = Box.MIN_SIDE_MM / MM_PER_METRE;
  static final double LARGEST_OBJECT = MapObject.MAX_SIDE_MM / MM_PER_METRE;
  static final double LARGEST_VOLUME = Box.MAX_SIDE_MM / MM_PER_METRE;
  static final double SMALLEST_CHUNK = MapLayout.MIN_CHUNK_MM / MM_PER_METRE;
  static final double LARGEST_CHUNK = MapLayout.MAX_CHUNK_MM / MM_PER_METRE;
  static final double NEAREST = ChunkLimits.MIN_DISTANCE_MM / MM_PER_METRE;
  static final double FURTHEST = ChunkLimits.MAX_DISTANCE_CHUNKS * LARGEST_CHUNK;

  public MapFile {
    new Checks()
        .that("levels", levels.size() <= MAX_LEVELS, "must have at most " + MAX_LEVELS + " entries")
        .that(
            "objects",
            objects.size() <= GameMap.MAX_OBJECTS,
            "must have at most " + GameMap.MAX_OBJECTS + " entries")
        .that(
            "spawners",
            spawners.size() <= MAX_SPAWNERS,
            "must have at most " + MAX_SPAWNERS + " entries")
        .range("keepEmpty", keepEmpty, Duration.ofSeconds(1), Duration.ofDays(1))
        .range("switchCooldown", switchCooldown, Duration.ZERO, Travel.LONGEST_COOLDOWN)
        .label("refusal", refusal, 500)
        .done();
  }

  Copies copies() {
    int layers =
        instanced || maxPlayers == null ? 1 : requireNonNullElse(maxLayers, USUAL_MAX_LAYERS);
    return new Copies(instanced, requireNonNullElse(maxPlayers, 0), layers, keepEmpty);
  }

  Admission admission() {
    return new Admission(requires, refusal, switchCooldown);
  }

  /**
   * How the map is cut up, kept and sent.
   *
   * @param size null for the usual, or less if the levels are too detailed for that
   */
  public record Chunks(
      @Range(min = SMALLEST_CHUNK, max = LARGEST_CHUNK) @Nullable Double size,
      @Range(min = NEAREST, max = FURTHEST) double viewDistance,
      @Range(min = NEAREST, max = FURTHEST) double preloadRadius,
      @Range(min = ChunkLimits.MIN_ACTIVE, max = 1_000_000) int maxActive) {

    static final Chunks DEFAULT =
        new Chunks(
            null,
            ChunkLimits.DEFAULT.viewDistanceMm() / MM_PER_METRE,
            ChunkLimits.DEFAULT.preloadMm() / MM_PER_METRE,
            ChunkLimits.DEFAULT.maxActive());
  }

  /** One surface for the whole map. */
  public record Water(@Range(min = -HIGH, max = HIGH) double level) {}

  /**
   * A file of geometry, and where its origin goes.
   *
   * @param prefix goes before the names of its markers, so that one file can be placed twice
   */
  public record LevelEntry(
      @Required String file,
      @Range(min = -FAR, max = FAR) double x,
      @Range(min = -HIGH, max = HIGH) @Nullable Double y,
      @Range(min = -FAR, max = FAR) double z,
      @Range(min = -360, max = 360) double facing,
      @Nullable String prefix) {

    static final LevelEntry DEFAULT = new LevelEntry(UNNAMED, 0, null, 0, 0, null);

    public LevelEntry {
      new Checks()
          .that(
              "file",
              file.chars().noneMatch(Character::isISOControl),
              "has a backslash that double quotes made an escape; write / or use single quotes")
          .label("file", file, 1_024)
          .label("prefix", prefix == null ? UNNAMED : prefix, MapObject.MAX_NAME_LENGTH)
          .done();
    }
  }

  /** Something at a place. What it leaves out comes from the levels' marker of the same name. */
  sealed interface Placed {
    String name();

    @Nullable Double x();

    @Nullable Double y();

    @Nullable Double z();

    @Nullable Double facing();
  }

  /** A box that notices who walks in. */
  sealed interface Volume extends Placed {
    @Nullable Double width();

    @Nullable Double height();

    @Nullable Double depth();
  }

  public record SpawnEntry(
      @Required String name,
      @Range(min = -FAR, max = FAR) @Nullable Double x,
      @Range(min = -HIGH, max = HIGH) @Nullable Double y,
      @Range(min = -FAR, max = FAR) @Nullable Double z,
      @Range(min = -360, max = 360) @Nullable Double facing,
      @Range(min = 0, max = 10_000) double radius)
      implements Placed {

    static final SpawnEntry DEFAULT = new SpawnEntry(UNNAMED, null, null, null, null, 0);

    public SpawnEntry {
      named(name).done();
    }
  }

  public record ObjectEntry(
      @Required String name,
      @Required String kind,
      @Required @Range(min = -FAR, max = FAR) double x,
      @Range(min = -HIGH, max = HIGH) @Nullable Double y,
      @Required @Range(min = -FAR, max = FAR) double z,
      @Range(min = -360, max = 360) double facing,
      @Range(min = THINNEST, max = LARGEST_OBJECT) double width,
      @Range(min = THINNEST, max = LARGEST_OBJECT) double height,
      @Range(min = THINNEST, max = LARGEST_OBJECT) double depth,
      boolean open) {

    static final ObjectEntry DEFAULT =
        new ObjectEntry(UNNAMED, UNNAMED, 0, null, 0, 0, 1, 1, 1, false);

    public ObjectEntry {
      String tooLong = "must be at most " + MapObject.MAX_NAME_LENGTH + " characters";
      named(name)
          .label("kind", kind, MapObject.MAX_NAME_LENGTH)
          .that("name", name.length() <= MapObject.MAX_NAME_LENGTH, tooLong)
          .that("kind", kind.length() <= MapObject.MAX_NAME_LENGTH, tooLong)
          .done();
    }
  }

  public record TriggerEntry(
      @Required String name,
      @Range(min = -FAR, max = FAR) @Nullable Double x,
      @Range(min = -HIGH, max = HIGH) @Nullable Double y,
      @Range(min = -FAR, max = FAR) @Nullable Double z,
      @Range(min = -360, max = 360) @Nullable Double facing,
      @Range(min = THINNEST, max = LARGEST_VOLUME) @Nullable Double width,
      @Range(min = THINNEST, max = LARGEST_VOLUME) @Nullable Double height,
      @Range(min = THINNEST, max = LARGEST_VOLUME) @Nullable Double depth,
      List<String> opens,
      List<String> closes)
      implements Volume {

    static final TriggerEntry DEFAULT =
        new TriggerEntry(UNNAMED, null, null, null, null, null, null, null, List.of(), List.of());

    public TriggerEntry {
      named(name).done();
    }
  }

  /**
   * A box that takes whoever walks in somewhere else.
   *
   * @param to a spawn point; null for the first of another map
   * @param map null for this one
   * @param key shared by all who meet in one instance; null for each player's own
   * @param back whether it leads out of an instance, to where each player came from
   */
  public record PortalEntry(
      @Required String name,
      @Range(min = -FAR, max = FAR) @Nullable Double x,
      @Range(min = -HIGH, max = HIGH) @Nullable Double y,
      @Range(min = -FAR, max = FAR) @Nullable Double z,
      @Range(min = -360, max = 360) @Nullable Double facing,
      @Range(min = THINNEST, max = LARGEST_VOLUME) @Nullable Double width,
      @Range(min = THINNEST, max = LARGEST_VOLUME) @Nullable Double height,
      @Range(min = THINNEST, max = LARGEST_VOLUME) @Nullable Double depth,
      @Nullable String to,
      @Nullable String map,
      @Nullable String key,
      Map<String, Object> parameters,
      boolean back)
      implements Volume {

    static final PortalEntry DEFAULT =
        new PortalEntry(
            UNNAMED, null, null, null, null, null, null, null, null, null, null, Map.of(), false);

    public PortalEntry {
      Checks checks =
          named(name)
              .label("key", key == null ? UNNAMED : key, Text.LONGEST_NAME)
              .that(
                  "parameters",
                  parameters.size() <= MAX_PARAMETERS,
                  "must have at most " + MAX_PARAMETERS + " entries");
      parameters.forEach(
          (id, value) -> {
            checks.label("parameters." + id, id, Text.LONGEST_NAME);
            if (value instanceof String text && !text.isEmpty()) {
              checks.label("parameters." + id, text, 200);
            }
          });
      checks.done();
    }
  }

  /**
   * Keeps NPCs of one kind in a disc.
   *
   * @param name null for that of its NPC
   */
  public record SpawnerEntry(
      @Required String npc,
      @Nullable String name,
      @Required @Range(min = -FAR, max = FAR) double x,
      @Range(min = -HIGH, max = HIGH) @Nullable Double y,
      @Required @Range(min = -FAR, max = FAR) double z,
      @Range(min = -360, max = 360) double facing,
      @Range(min = 0, max = 1_000) double radius,
      @Range(min = 1, max = 1_000) int count,
      Duration respawnTime,
      @Range(min = 0, max = 100) double wander,
      List<PatrolPoint> patrol) {
    static final SpawnerEntry DEFAULT =
        new SpawnerEntry(UNNAMED, null, 0, null, 0, 0, 0, 1, Duration.ofSeconds(30), 0, List.of());

    public SpawnerEntry {
      named(name == null ? UNNAMED : name)
          .range("respawnTime", respawnTime, Duration.ZERO, Duration.ofDays(365))
          .that("wander", wander == 0 || patrol.isEmpty(), "cannot go with a patrol; keep one")
          .that(
              "patrol",
              patrol.size() <= MAX_PATROL_POINTS,
              "must have at most " + MAX_PATROL_POINTS + " points")
          .done();
    }
  }

  /** A place that a spawner's NPCs walk to. */
  public record PatrolPoint(
      @Range(min = -FAR, max = FAR) double x,
      @Range(min = -HIGH, max = HIGH) @Nullable Double y,
      @Range(min = -FAR, max = FAR) double z) {}

  /** There is room for a marker's name and its level's prefix. */
  private static Checks named(String name) {
    return new Checks().label("name", name, 2 * MapObject.MAX_NAME_LENGTH);
  }
}
