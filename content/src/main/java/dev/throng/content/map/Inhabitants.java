package dev.throng.content.map;

import static dev.throng.content.document.FileNames.composed;
import static dev.throng.engine.schema.Units.facing;
import static dev.throng.engine.schema.Units.millimetres;
import static dev.throng.engine.schema.Units.ticks;
import static java.util.Objects.requireNonNullElse;

import dev.throng.content.document.Findings;
import dev.throng.content.level.Marker;
import dev.throng.content.map.MapFile.PatrolPoint;
import dev.throng.content.map.MapFile.SpawnerEntry;
import dev.throng.engine.map.Population.Spawner;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts a map's spawners on its ground. They clear no props away, so that they can be edited without
 * changing the ground under a running game.
 */
final class Inhabitants {
  /** Leaves entity ids for players, and for what scripts spawn. */
  private static final int MAX_NPCS = 20_000;

  private static final Marker.Size NO_SIZE = new Marker.Size(0, 0, 0);

  private final MapFile file;
  private final Fixtures fixtures;
  private final Findings findings;

  Inhabitants(MapFile file, Fixtures fixtures, Findings findings) {
    this.file = file;
    this.fixtures = fixtures;
    this.findings = findings;
  }

  @Nullable Spawn respawn(List<Spawn> spawns, boolean allSpawnsKnown) {
    String wanted = file.respawn();
    if (wanted == null) {
      return null;
    }
    Map<String, Spawn> byName = new LinkedHashMap<>();
    spawns.forEach(spawn -> byName.put(spawn.name(), spawn));
    Spawn found = byName.get(composed(wanted));
    if (found == null && allSpawnsKnown) {
      findings.blame(
          file, "respawn", fixtures.dangling(wanted, "spawn point", byName.keySet(), "spawns"));
    }
    return found;
  }

  List<Spawner> spawners(Function<String, Optional<String>> npcProblem) {
    int total = file.spawners().stream().mapToInt(SpawnerEntry::count).sum();
    if (total > MAX_NPCS) {
      findings.blame(
          file, "spawners", "keep %d NPCs, and a map may have %d".formatted(total, MAX_NPCS));
    }
    Set<String> names = new HashSet<>();
    List<Spawner> spawners = new ArrayList<>();
    for (SpawnerEntry entry : file.spawners()) {
      npcProblem.apply(entry.npc()).ifPresent(problem -> findings.blame(entry, "npc", problem));
      String name = composed(requireNonNullElse(entry.name(), entry.npc()));
      Site site = site(entry, name, entry.x(), entry.y(), entry.z());
      if (findings.isSound(entry, "name") && findings.isSound(entry, "npc") && !names.add(name)) {
        site.blameName(findings, "has the name of an earlier spawner; give it a name of its own");
      }
      spawners.add(spawner(entry, site));
    }
    return spawners;
  }

  private Spawner spawner(SpawnerEntry entry, Site site) {
    return new Spawner(
        new Spawn(
            site.name(),
            fixtures.feetAt(site),
            facing(entry.facing()),
            millimetres(entry.radius())),
        entry.npc(),
        entry.count(),
        ticks(entry.respawnTime()),
        millimetres(entry.wander()),
        entry.patrol().stream().map(this::feetAt).toList());
  }

  private Position feetAt(PatrolPoint point) {
    return fixtures.feetAt(site(point, "", point.x(), point.y(), point.z()));
  }

  private Site site(Record entry, String name, double x, @Nullable Double y, double z) {
    return new Site(
        entry,
        name,
        millimetres(x),
        y == null ? null : millimetres(y),
        millimetres(z),
        0,
        NO_SIZE,
        false,
        Stream.of("x", "y", "z").allMatch(key -> findings.isSound(entry, key)));
  }
}
