package dev.throng.content.map;

import static dev.throng.content.document.Fault.quote;
import static dev.throng.content.document.FileNames.composed;
import static dev.throng.content.document.FileNames.fold;
import static java.util.Objects.requireNonNullElse;

import dev.throng.content.document.Findings;
import dev.throng.content.map.MapFile.PortalEntry;
import dev.throng.engine.Stored;
import dev.throng.engine.map.Destination;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.map.Trigger;
import dev.throng.engine.schema.Spelling;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Joins a game's maps by their portals, and reports those that lead nowhere. */
public final class Atlas {
  private final Map<String, Reading> byFoldedName = new LinkedHashMap<>();
  private final Function<String, Optional<String>> mapProblem;

  /**
   * For the maps that could be read.
   *
   * @param mapProblem what is wrong with a map's name, if the game has no such folder
   */
  public Atlas(List<Reading> readings, Function<String, Optional<String>> mapProblem) {
    readings.forEach(reading -> byFoldedName.put(fold(reading.map().name()), reading));
    this.mapProblem = mapProblem;
  }

  /** Reports a start map that has no place for new characters. */
  public static void checkStart(Reading start) {
    Frontier frontier = start.frontier();
    if (frontier.file.instanced()) {
      frontier.findings.blame(
          frontier.file,
          "instanced",
          "cannot be true of the start map, where new characters appear; start on another");
    }
  }

  /** The map, with each portal to another leading there by the name of its folder. */
  public GameMap link(Reading reading) {
    Map<String, Trigger.Effect> effects = new HashMap<>();
    for (PortalEntry portal : reading.frontier().file.portals()) {
      if (portal.map() != null && !portal.back()) {
        follow(reading, portal, portal.map())
            .ifPresent(effect -> effects.put(composed(portal.name()), effect));
      }
    }
    return reading
        .map()
        .withTriggers(
            reading.map().triggers().stream()
                .map(
                    old ->
                        effects.containsKey(old.name())
                            ? new Trigger(old.name(), old.box(), List.of(effects.get(old.name())))
                            : old)
                .toList());
  }

  private Optional<Trigger.Effect> follow(Reading here, PortalEntry portal, String mapName) {
    Frontier frontier = here.frontier();
    mapProblem.apply(mapName).ifPresent(problem -> frontier.findings.blame(portal, "map", problem));
    Reading there = byFoldedName.get(fold(mapName));
    if (there == null) {
      return Optional.empty();
    }
    GameMap map = there.map();
    if (!map.copies().instanced() && there.legible()) {
      frontier.refuseInstanceKeys(portal);
    }
    boolean plain = portal.key() == null && portal.parameters().isEmpty();
    return arrival(frontier.findings, portal, there)
        .map(
            spawn ->
                plain && map.name().equals(here.map().name())
                    ? new Trigger.Travel(spawn)
                    : new Trigger.Depart(destination(portal, map, spawn)));
  }

  private static Destination destination(PortalEntry portal, GameMap map, Spawn spawn) {
    return map.copies().instanced()
        ? new Destination.ToInstance(
            map.name(),
            spawn.name(),
            composed(requireNonNullElse(portal.key(), "")),
            Stored.of(portal.parameters()).fields())
        : new Destination.ToMap(map.name(), spawn.name());
  }

  private static Optional<Spawn> arrival(Findings findings, PortalEntry portal, Reading there) {
    GameMap map = there.map();
    String wanted = portal.to();
    if (wanted == null) {
      return Optional.of(map.spawns().getFirst()); // Its own map has checked that one.
    }
    Optional<Spawn> spawn = map.spawn(composed(wanted));
    if (spawn.isEmpty() && there.legible() && there.frontier().allSpawnsKnown) {
      List<String> known = map.spawns().stream().map(Spawn::name).toList();
      findings.blame(
          portal,
          "to",
          "is %s, but the map %s has no such spawn point%s"
              .formatted(
                  quote(wanted),
                  map.name(),
                  findings.advice(() -> Spelling.suggest(wanted, known))));
    }
    spawn
        .flatMap(found -> there.frontier().fixtures.portalOver(found.name()))
        .ifPresent(
            name ->
                findings.blame(
                    portal,
                    "to",
                    "leads into the portal %s of %s%s"
                        .formatted(name, map.name(), Fixtures.MOVE_CLEAR)));
    return spawn;
  }
}
