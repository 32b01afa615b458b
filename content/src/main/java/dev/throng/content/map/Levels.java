package dev.throng.content.map;

import static dev.throng.content.document.Fault.quote;
import static dev.throng.engine.schema.Units.millimetres;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.FileNames;
import dev.throng.content.document.Findings;
import dev.throng.content.importer.Importer;
import dev.throng.content.level.Cutter;
import dev.throng.content.level.Extent;
import dev.throng.content.level.Level;
import dev.throng.content.level.Triangles;
import dev.throng.content.map.MapFile.LevelEntry;
import dev.throng.content.terrain.Land;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.HeightGrid;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** Loads a map's levels and puts each in its place. One that has a fault is left out. */
final class Levels {
  record Standing(LevelEntry entry, Level level, Extent bounds) {}

  private record Loaded(LevelEntry entry, Level level) {}

  /** How far below its game's folder a map's is. */
  private static final int DEPTH_IN_GAME = 2;

  private final boolean inGame;
  private final @Nullable Land land;
  private final Findings findings;
  private final Map<Path, Optional<Level>> byFile = new HashMap<>();

  private long triangles;
  private long markers;
  private boolean hasHeightmap;

  private Levels(boolean inGame, @Nullable Land land, Findings findings) {
    this.inGame = inGame;
    this.land = land;
    this.findings = findings;
  }

  static List<Standing> read(
      Path folder, boolean inGame, MapFile file, @Nullable Land land, Findings findings) {
    Levels levels = new Levels(inGame, land, findings);
    List<Loaded> loaded = new ArrayList<>();
    for (LevelEntry entry : file.levels()) {
      levels
          .load(folder, entry)
          .filter(level -> levels.fits(entry, level))
          .ifPresent(level -> loaded.add(new Loaded(entry, level)));
    }
    return levels.place(loaded);
  }

  /** Each placing is a copy, so a short file could otherwise ask for any amount of memory. */
  private boolean fits(LevelEntry entry, Level level) {
    triangles += level.triangles().count();
    markers += level.markers().size();
    if (isFull()) {
      findings.blame(
          entry,
          "",
          "brings the map to more than %d triangles or %d markers; split it, or simplify its levels"
              .formatted(Triangles.MAX_COUNT, Level.MAX_MARKERS));
    }
    return !isFull();
  }

  private boolean isFull() {
    return triangles > Triangles.MAX_COUNT || markers > Level.MAX_MARKERS;
  }

  private Optional<Level> load(Path folder, LevelEntry entry) {
    if (!findings.isSound(entry, "file") || isFull()) {
      return Optional.empty();
    }
    if (inGame && FileNames.climb(entry.file()) > DEPTH_IN_GAME) {
      findings.blame(
          entry,
          "file",
          "is %s, which leaves the game's folder; copy the file into the game"
              .formatted(quote(entry.file())));
      return Optional.empty();
    }
    try {
      Path path = FileNames.resolve(folder, entry.file());
      if (Files.isRegularFile(path)) {
        Optional<Level> known = byFile.get(path);
        Optional<Level> level =
            (known != null ? known : parse(path, entry)).filter(it -> admits(entry, it));
        byFile.putIfAbsent(path, level);
        return level;
      }
      findings.blame(entry, "file", "is %s, which is not a file".formatted(quote(entry.file())));
    } catch (FileNames.Unresolved e) {
      findings.blame(entry, "file", String.valueOf(e.getMessage()));
    } catch (DocumentException e) {
      e.faults().forEach(findings::add);
    }
    return Optional.empty();
  }

  /** A heightmap that the map cannot have is let go at once, as each may take hundreds of MB. */
  private boolean admits(LevelEntry entry, Level level) {
    if (level.heightfield().isEmpty()) {
      return true;
    }
    if (land != null) {
      findings.blame(entry, "file", "has a heightmap, and the map has terrain too; keep only one");
      return false;
    }
    if (hasHeightmap) {
      findings.blame(entry, "file", "has the map's second heightmap; export them as one heightmap");
      return false;
    }
    hasHeightmap = true;
    return true;
  }

  private Optional<Level> parse(Path path, LevelEntry entry) {
    try {
      return Optional.of(Importer.load(path));
    } catch (DocumentException e) {
      e.faults().forEach(fault -> findings.blame(entry, "file", "cannot be used: " + fault));
      return Optional.empty();
    }
  }

  private List<Standing> place(List<Loaded> loaded) {
    // A heightmap goes first, since it is the ground on which the others stand.
    IntBinaryOperator ground = land == null ? (_, _) -> 0 : land::heightAt;
    List<Standing> standing = new ArrayList<>();
    for (Loaded each : loaded) {
      if (hasHeightmap(each)) {
        place(each, ground).ifPresent(standing::add);
      }
    }
    if (!standing.isEmpty()) {
      ground = surfaceOf(standing.getFirst().level());
    }
    for (Loaded each : loaded) {
      if (!hasHeightmap(each)) {
        place(each, ground).ifPresent(standing::add);
      }
    }
    return standing;
  }

  private Optional<Standing> place(Loaded loaded, IntBinaryOperator ground) {
    LevelEntry entry = loaded.entry();
    int x = millimetres(entry.x());
    int z = millimetres(entry.z());
    int y = entry.y() == null ? ground.applyAsInt(x, z) : millimetres(entry.y());
    try {
      Level placed = loaded.level().placed(new Position(x, y, z), entry.facing());
      return Optional.of(new Standing(entry, placed, placed.bounds()));
    } catch (IllegalArgumentException e) {
      findings.blame(entry, "", "cannot stand there: " + e.getMessage());
      return Optional.empty();
    }
  }

  private static boolean hasHeightmap(Loaded loaded) {
    return loaded.level().heightfield().isPresent();
  }

  /** The heightmap's height, and zero beyond it. */
  private static IntBinaryOperator surfaceOf(Level level) {
    var cutter = new Cutter(new Level(level.heightfield(), Triangles.NONE, List.of()));
    return (x, z) ->
        cutter
            .heights(new Bounds(x, z, x, z))
            .map(grid -> grid.heightAt(x, z))
            .filter(y -> y != HeightGrid.NONE)
            .orElse(0);
  }
}
