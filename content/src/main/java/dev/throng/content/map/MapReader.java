package dev.throng.content.map;

import static dev.throng.engine.schema.Units.metres;
import static dev.throng.engine.schema.Units.millimetres;
import static java.util.Objects.requireNonNullElse;

import dev.throng.content.document.Binder;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.FileNames;
import dev.throng.content.document.Findings;
import dev.throng.content.document.Node;
import dev.throng.content.level.Cutter;
import dev.throng.content.level.Extent;
import dev.throng.content.terrain.Clearing;
import dev.throng.content.terrain.Land;
import dev.throng.content.terrain.Scatter;
import dev.throng.content.terrain.Terrain;
import dev.throng.engine.map.ChunkLimits;
import dev.throng.engine.map.ChunkSource;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Population;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.Mesh;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads one map. It goes on past every fault that it can, so that one hides no other. */
public final class MapReader {
  private static final double USUAL_SIZE = 1_000;
  private static final String USUAL_SPAWN = "start";
  private static final int USUAL_SPAWN_RADIUS_MM = 10_000;

  private final MapFile file;
  private final Findings findings;
  private final @Nullable Land land;
  private final List<Levels.Standing> levels;

  private MapReader(Path folder, boolean inGame, MapFile file, Findings findings) {
    this.file = file;
    this.findings = findings;
    Terrain terrain = file.terrain();
    if (terrain != null) {
      TerrainChecks.check(terrain, findings);
    }
    land = terrain == null ? null : new Land(terrain);
    levels = Levels.read(folder, inGame, file, land, findings);
  }

  /** Reads a {@code map.yaml}, and throws only if it cannot even be parsed. */
  public static Reading read(Path path, MovementRules rules) throws DocumentException {
    return read(path, false, rules, _ -> Optional.empty());
  }

  /**
   * The same for a game's map, whose levels must lie inside the game's folder.
   *
   * @param npcProblem what is wrong with the id of a kind of NPC, if anything is
   */
  public static Reading readInGame(
      Path path, MovementRules rules, Function<String, Optional<String>> npcProblem)
      throws DocumentException {
    return read(path, true, rules, npcProblem);
  }

  private static Reading read(
      Path path, boolean inGame, MovementRules rules, Function<String, Optional<String>> npcProblem)
      throws DocumentException {
    Node.Mapping root = MapFile.FORMAT.parse(path);
    Findings findings = new Findings(root.place());
    MapFile file = Binder.salvage(root, MapFile.class, findings).orElse(MapFile.DEFAULT);
    Path folder = path.resolveSibling("");
    String name = FileNames.nameOf(folder.toAbsolutePath().normalize());
    return new MapReader(folder, inGame, file, findings).assemble(name, rules, npcProblem);
  }

  /** The map of a game that has none. */
  public static GameMap usual() {
    var spawn = new Spawn(USUAL_SPAWN, new Position(0, 0, 0), 0, USUAL_SPAWN_RADIUS_MM);
    return GameMap.bare("default", millimetres(USUAL_SIZE / 2), spawn);
  }

  private Reading assemble(
      String name, MovementRules rules, Function<String, Optional<String>> npcProblem) {
    boolean legible = findings.faults().isEmpty();
    Sites sites = Sites.gather(file, levels, hasAllLevels(), findings);
    Cutter cutter = new Cutter(levels.stream().map(Levels.Standing::level).toList());
    MapLayout layout = layout(cutter);
    Optional<String> excess = cutter.overfull(layout).map(key -> excess(layout, key));
    excess.ifPresent(problem -> findings.blame(file, "levels", problem));
    Cutter usable = excess.isPresent() ? new Cutter(List.of()) : cutter;
    ChunkSource chunks = new Scenery(layout, ground(layout.bounds(), sites), usable, water());
    boolean whole = excess.isEmpty() && isWhole();
    Fixtures fixtures = new Fixtures(layout, chunks, rules, whole, findings);
    fixtures.place(sites);
    List<Spawn> spawns =
        sites.spawns().isEmpty() ? List.of(landing(fixtures.probe(), whole)) : fixtures.spawns();
    var inhabitants = new Inhabitants(file, fixtures, findings);
    Terrain terrain = file.terrain();
    var map =
        new GameMap(
            name,
            layout,
            excess.map(MapReader::refusing).orElse(chunks),
            limits(layout),
            terrain == null
                ? List.of()
                : terrain.biomes().stream().map(Terrain.Biome::toBiome).toList(),
            terrain == null ? List.of() : terrain.propKinds(),
            spawns,
            fixtures.triggers(),
            fixtures.objects(),
            new Population(
                file.pvp(),
                inhabitants.respawn(spawns, sites.complete()),
                inhabitants.spawners(npcProblem)),
            file.copies(),
            file.admission());
    var frontier = new Frontier(file, findings, fixtures, sites.complete());
    frontier.check();
    long triangles = levels.stream().mapToLong(each -> each.level().triangleCount()).sum();
    return new Reading(
        map,
        triangles,
        extent(layout.bounds()),
        land != null,
        sites.portals().stream().map(Site::name).collect(Collectors.toUnmodifiableSet()),
        frontier,
        legible);
  }

  /** Whether no floor is missing, and the map has the size that its author meant. */
  private boolean isWhole() {
    return findings.isSound(file, "size")
        && (hasAllLevels() || land != null || file.size() != null);
  }

  private boolean hasAllLevels() {
    return findings.isSound(file, "levels") && levels.size() == file.levels().size();
  }

  /** Whether the map's ground is generated or flat, and not left to its levels. */
  private boolean hasOwnGround() {
    if (land != null) {
      return true;
    }
    if (levels.stream().anyMatch(each -> each.level().heightfield().isPresent())) {
      return false;
    }
    return file.size() != null
        || levels.stream().allMatch(each -> each.level().triangleCount() == 0);
  }

  private Scenery.Ground ground(Bounds map, Sites sites) {
    Terrain terrain = file.terrain();
    if (terrain == null || land == null) {
      return hasOwnGround() ? new Scenery.Flat() : new Scenery.Imported();
    }
    List<Clearing> clearings = new ArrayList<>(sites.clearings());
    levels.forEach(each -> clearings.add(new Clearing.Rectangle(fromAbove(each.bounds()))));
    return new Scenery.Generated(
        terrain, land, new Scatter(terrain, land, water(), map, clearings));
  }

  private int water() {
    return file.water() == null ? Chunk.DRY : millimetres(file.water().level());
  }

  private MapLayout layout(Cutter cutter) {
    Bounds bounds =
        file.size() != null || hasOwnGround()
            ? Bounds.square(millimetres(requireNonNullElse(file.size(), USUAL_SIZE) / 2))
            : fromAbove(levelBounds().orElseThrow());
    for (Levels.Standing each : levels) {
      if (findings.isSound(file, "size") && !fromAbove(each.bounds()).touches(bounds)) {
        findings.blame(each.entry(), "", "lies wholly off the map; move it, or raise size");
      }
    }
    boolean bare = land == null && file.levels().isEmpty() && file.water() == null;
    Double given = file.chunks().size();
    var layout =
        new MapLayout(
            bounds, given == null ? ChunkLimits.USUAL_CHUNK_MM : millimetres(given), bare);
    while (given == null
        && layout.chunkMm() > MapLayout.MIN_CHUNK_MM
        && cutter.overfull(layout).isPresent()) {
      layout = new MapLayout(bounds, layout.chunkMm() / 2, bare);
    }
    return layout;
  }

  private static String excess(MapLayout layout, ChunkKey key) {
    Bounds square = layout.square(key);
    return ("are too detailed in the %s m chunk from x: %s, z: %s, which may hold %d triangles and"
            + " %d lines of a heightmap; %simport a simpler mesh for collision, or at a larger scale")
        .formatted(
            metres(layout.chunkMm()),
            metres(square.minX()),
            metres(square.minZ()),
            Mesh.MAX_TRIANGLES,
            HeightGrid.MAX_LINES,
            layout.chunkMm() > MapLayout.MIN_CHUNK_MM ? "lower chunks.size, or " : "");
  }

  /** Such a map can be described, but whoever asks for its ground is told why there is none. */
  private static ChunkSource refusing(String excess) {
    return _ -> {
      throw new UncheckedIOException(new IOException("the map's levels " + excess));
    };
  }

  private ChunkLimits limits(MapLayout layout) {
    MapFile.Chunks chunks = file.chunks();
    int viewMm = distance("viewDistance", chunks.viewDistance(), layout);
    int preloadMm = distance("preloadRadius", chunks.preloadRadius(), layout);
    int needed = preloadedChunks(layout, preloadMm);
    if (chunks.maxActive() < needed
        && findings.isSound(chunks)
        && preloadMm == millimetres(chunks.preloadRadius())) {
      findings.blame(
          chunks,
          "maxActive",
          "must be at least %d, the chunks round one character; raise it, or lower preloadRadius"
              .formatted(needed));
    }
    return new ChunkLimits(viewMm, preloadMm, chunks.maxActive());
  }

  /** The most that a zone holds for one character. */
  private static int preloadedChunks(MapLayout layout, int preloadMm) {
    int side = 1 + 2 * Math.ceilDiv(preloadMm, layout.chunkMm());
    Bounds map = layout.bounds();
    return Math.min(side, layout.chunkOf(map.maxX()) - layout.chunkOf(map.minX()) + 1)
        * Math.min(side, layout.chunkOf(map.maxZ()) - layout.chunkOf(map.minZ()) + 1);
  }

  private int distance(String key, double given, MapLayout layout) {
    int most = ChunkLimits.MAX_DISTANCE_CHUNKS * layout.chunkMm();
    if (millimetres(given) > most && findings.isSound(file.chunks(), "size")) {
      findings.blame(
          file.chunks(),
          key,
          "must be at most %d chunks, which is %s m; lower it, or raise chunks.size"
              .formatted(ChunkLimits.MAX_DISTANCE_CHUNKS, metres(most)));
    }
    return Math.min(millimetres(given), most);
  }

  private Spawn landing(Probe probe, boolean whole) {
    Optional<Position> feet = Landing.find(probe, levels);
    if (feet.isEmpty() && whole) {
      findings.blame(
          file,
          "",
          "no place to stand was found; check the levels' scale and axes, give the map a size for"
              + " flat ground, or name a place under spawns");
    }
    // Among walls, part of a disc could be on the wrong side of one.
    int radius = levels.isEmpty() ? USUAL_SPAWN_RADIUS_MM : 0;
    return new Spawn(USUAL_SPAWN, feet.orElseGet(() -> extent(probe.bounds()).min()), 0, radius);
  }

  private Extent extent(Bounds map) {
    if (!hasOwnGround()) {
      return levelBounds().orElseThrow();
    }
    var ground =
        new Extent(
            new Position(map.minX(), land == null ? 0 : land.lowest(), map.minZ()),
            new Position(map.maxX(), land == null ? 0 : land.highest(), map.maxZ()));
    return levelBounds().map(ground::union).orElse(ground);
  }

  private Optional<Extent> levelBounds() {
    return levels.stream().map(Levels.Standing::bounds).reduce((a, b) -> a.union(b));
  }

  private static Bounds fromAbove(Extent box) {
    return new Bounds(box.min().x(), box.min().z(), box.max().x(), box.max().z());
  }
}
