package dev.throng.content.map;

import static dev.throng.content.document.Fault.quote;
import static dev.throng.content.document.FileNames.composed;
import static dev.throng.engine.schema.Units.HIGH;
import static dev.throng.engine.schema.Units.metres;
import static dev.throng.engine.schema.Units.millimetres;
import static java.util.Objects.requireNonNullElse;

import dev.throng.content.document.Findings;
import dev.throng.content.map.MapFile.ObjectEntry;
import dev.throng.content.map.MapFile.PortalEntry;
import dev.throng.content.map.MapFile.TriggerEntry;
import dev.throng.engine.map.ChunkSource;
import dev.throng.engine.map.Destination;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.map.Trigger;
import dev.throng.engine.schema.Spelling;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.MapObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Puts a map's objects, spawn points, triggers and portals on its ground, in that order. */
final class Fixtures {
  /** How far under its floor a marker may be, beyond the height of a step. */
  private static final int SUNK_MM = 500;

  private static final int SUGGESTION_WITHIN_MM = 12_000;
  static final String MOVE_CLEAR = "; move the spawn point clear of it, or lower its radius";

  private final MapLayout layout;
  private final MovementRules rules;
  private final Findings findings;
  private final boolean whole;
  private final Map<String, MapObject> objects = new LinkedHashMap<>();
  private final Map<ChunkKey, List<MapObject>> objectsByChunk = new HashMap<>();
  private final Map<String, Spawn> spawns = new LinkedHashMap<>();
  private final Map<String, Site> spawnSites = new HashMap<>();
  private final List<Trigger> triggers = new ArrayList<>();
  private final List<Trigger> livePortals = new ArrayList<>();
  private final Probe scenery;
  private final Probe furnished;

  /**
   * Unless the map is {@code whole}, a part is missing that has been reported and may be a floor.
   */
  Fixtures(
      MapLayout layout, ChunkSource chunks, MovementRules rules, boolean whole, Findings findings) {
    this.layout = layout;
    this.rules = rules;
    this.whole = whole;
    this.findings = findings;
    scenery = new Probe(layout, chunks, Map.of(), rules);
    furnished = new Probe(layout, chunks, objectsByChunk, rules);
  }

  List<MapObject> objects() {
    return List.copyOf(objects.values());
  }

  List<Spawn> spawns() {
    return List.copyOf(spawns.values());
  }

  List<Trigger> triggers() {
    return triggers;
  }

  /** The map with its objects, once they are all placed. */
  Probe probe() {
    return furnished;
  }

  void place(Sites sites) {
    sites.objects().forEach(this::placeObject);
    sites.spawns().forEach(this::placeSpawn);
    sites.triggers().forEach(this::placeTrigger);
    sites.portals().forEach(portal -> placePortal(portal, sites.complete()));
    refuseArrivalsInPortals(sites);
  }

  /** Where someone would stand at a site, which is blamed if nobody can. */
  Position feetAt(Site site) {
    var point = new Position(site.x(), bottom(site), site.z());
    return isOnMap(site) ? footing(site, point) : point;
  }

  private void placeObject(Site site) {
    var entry = (ObjectEntry) site.entry();
    var object = new MapObject(site.name(), composed(entry.kind()), box(site), entry.open());
    objects.putIfAbsent(object.name(), object);
    if (!site.sound()) {
      return;
    }
    for (ChunkKey key : layout.chunksIn(object.box().bounds().grownBy(Chunk.MARGIN_MM))) {
      List<MapObject> near = objectsByChunk.computeIfAbsent(key, _ -> new ArrayList<>());
      if (near.size() <= MapObject.MAX_IN_CHUNK) {
        near.add(object);
        if (near.size() > MapObject.MAX_IN_CHUNK) {
          site.blame(
              findings,
              "is one more than the %d objects that a chunk may hold; spread them out, lower"
                      .formatted(MapObject.MAX_IN_CHUNK)
                  + " chunks.size, or make those that never change part of a level");
        }
      }
    }
  }

  private void placeSpawn(Site site) {
    var spawn = new Spawn(site.name(), feetAt(site), site.facing(), Sites.radiusOf(site));
    spawns.putIfAbsent(site.name(), spawn);
    spawnSites.putIfAbsent(site.name(), site);
  }

  private Position footing(Site site, Position point) {
    Optional<Position> feet = furnished.standAt(point);
    if (site.marked()) {
      // Or it would fall through to the storey below.
      var raised = new Position(point.x(), point.y() + SUNK_MM, point.z());
      boolean close = feet.filter(at -> at.y() > point.y() - SUNK_MM).isPresent();
      feet = close ? feet : furnished.standAt(raised).or(() -> furnished.standAt(point));
    }
    if (feet.isEmpty() && (whole || scenery.ground(point.x(), point.z()).isPresent())) {
      site.blame(findings, furnished.obstacleAt(point) + findings.advice(() -> roomNear(point)));
    }
    return feet.orElse(point);
  }

  private String roomNear(Position point) {
    return furnished
        .standNear(point, SUGGESTION_WITHIN_MM)
        .or(() -> Landing.find(furnished, List.of()))
        .map(free -> "; there is room at " + describe(free))
        .orElse("; move it to a floor");
  }

  private void placeTrigger(Site site) {
    List<Trigger.Effect> effects = new ArrayList<>();
    if (site.entry() instanceof TriggerEntry entry) {
      addSwitches(entry, "opens", entry.opens(), true, effects);
      addSwitches(entry, "closes", entry.closes(), false, effects);
    }
    triggers.add(new Trigger(site.name(), box(site), effects));
  }

  private void addSwitches(
      TriggerEntry entry, String key, List<String> names, boolean open, List<Trigger.Effect> to) {
    for (int i = 0; i < names.size(); i++) {
      String name = composed(names.get(i));
      String item = key + "[" + i + "]";
      if (!objects.containsKey(name)) {
        findings.blame(entry, item, dangling(name, "object", objects.keySet(), "objects"));
      } else if (to.contains(new Trigger.SetOpen(name, !open))) {
        findings.blame(entry, item, "is %s, which it opens too; keep one".formatted(quote(name)));
      } else {
        to.add(new Trigger.SetOpen(name, open));
      }
    }
  }

  /** A level's portal does nothing until map.yaml says where it leads. */
  private void placePortal(Site site, boolean allSpawnsKnown) {
    List<Trigger.Effect> effects = new ArrayList<>();
    if (site.entry() instanceof PortalEntry entry) {
      String name = composed(requireNonNullElse(entry.to(), ""));
      Spawn to = spawns.get(name);
      if (entry.back()) {
        effects.add(new Trigger.Depart(new Destination.Back()));
      } else if (entry.map() != null) {
        // As it is written. The atlas looks it up, once every map has been read.
        effects.add(new Trigger.Depart(new Destination.ToMap(entry.map(), name)));
      } else if (to != null) {
        effects.add(new Trigger.Travel(to));
      } else if (entry.to() != null && allSpawnsKnown && findings.isSound(entry, "map")) {
        findings.blame(entry, "to", dangling(entry.to(), "spawn point", spawns.keySet(), "spawns"));
      }
    }
    triggers.add(new Trigger(site.name(), box(site), effects));
  }

  private void refuseArrivalsInPortals(Sites sites) {
    for (int i = 0; i < sites.portals().size(); i++) {
      Site site = sites.portals().get(i);
      if (site.sound() && site.entry() instanceof PortalEntry) {
        livePortals.add(triggers.get(sites.triggers().size() + i));
      }
    }
    for (Site site : sites.portals()) {
      if (site.entry() instanceof PortalEntry entry && entry.map() == null && entry.to() != null) {
        portalOver(composed(entry.to()))
            .ifPresent(
                name -> findings.blame(entry, "to", "leads into the portal " + name + MOVE_CLEAR));
      }
    }
    for (Site start : sites.spawns().stream().limit(1).toList()) {
      portalOver(start.name())
          .ifPresent(
              name ->
                  start.blame(findings, "puts new characters in the portal " + name + MOVE_CLEAR));
    }
  }

  /** The quoted name of a portal in which someone who arrives at a spawn point could stand. */
  Optional<String> portalOver(String spawnName) {
    Spawn spawn = spawns.get(spawnName);
    Site site = spawnSites.get(spawnName);
    if (spawn == null || site == null || !site.sound()) {
      return Optional.empty();
    }
    Position feet = spawn.centre();
    int reach = spawn.radiusMm() + rules.physique().radiusMm();
    int tall = rules.physique().heightMm();
    return livePortals.stream()
        .filter(portal -> portal.box().overlaps(feet.x(), feet.y(), feet.z(), reach, tall))
        .map(portal -> quote(portal.name()))
        .findFirst();
  }

  private Box box(Site site) {
    // An artist's volume may be centred on the level's outer wall.
    boolean onMap = site.marked() || isOnMap(site);
    if (onMap && whole && site.y() == null && scenery.ground(site.x(), site.z()).isEmpty()) {
      site.blame(findings, "has no ground under it; move it, or give its y");
    }
    return site.boxAt(Math.min(bottom(site), millimetres(HIGH)));
  }

  private int bottom(Site site) {
    Integer given = site.y();
    OptionalInt y = given == null ? scenery.ground(site.x(), site.z()) : OptionalInt.of(given);
    return y.orElse(0);
  }

  private boolean isOnMap(Site site) {
    Bounds map = layout.bounds();
    boolean inside = map.contains(site.x(), site.z());
    if (!inside && whole) {
      site.blame(
          findings,
          "is off the map; keep x from %s to %s and z from %s to %s"
              .formatted(
                  metres(map.minX()), metres(map.maxX()), metres(map.minZ()), metres(map.maxZ())));
    }
    return inside;
  }

  String dangling(String name, String what, Set<String> known, String section) {
    return "is %s, but the map has no such %s%s"
        .formatted(
            quote(name),
            what,
            known.isEmpty()
                ? "; add it under " + section
                : findings.advice(() -> Spelling.suggest(name, known)));
  }

  private static String describe(Position point) {
    return "x: %s, y: %s, z: %s".formatted(metres(point.x()), metres(point.y()), metres(point.z()));
  }
}
