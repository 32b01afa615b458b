package dev.throng.engine;

import dev.throng.api.Plugin;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.movement.MovementRules;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A game's checked content.
 *
 * @param viewDistanceMm how far players see each other
 * @param map the map that a zone runs; in a game as it was read, the start map
 * @param maps all of them, the start map first
 * @param scripts makes its scripts and plugins afresh, for one zone; it may be slow
 */
public record Game(
    String name,
    MovementRules movement,
    int viewDistanceMm,
    GameMap map,
    List<GameMap> maps,
    Rulebook rules,
    Supplier<List<Plugin>> scripts,
    Sources sources,
    ClientVersion oldestClient) {
  public static final int MIN_VIEW_DISTANCE_MM = 10_000;
  public static final int MAX_VIEW_DISTANCE_MM = 200_000;

  public Game {
    maps = List.copyOf(maps);
    if (viewDistanceMm < MIN_VIEW_DISTANCE_MM || viewDistanceMm > MAX_VIEW_DISTANCE_MM) {
      throw new IllegalArgumentException("the view distance is " + viewDistanceMm + " mm");
    }
  }

  /** One in which characters only move. */
  public Game(String name, MovementRules movement, int viewDistanceMm, GameMap map) {
    this(
        name,
        movement,
        viewDistanceMm,
        map,
        List.of(map),
        Rulebook.DEFAULT,
        List::of,
        Sources.NONE,
        ClientVersion.NONE);
  }

  public Game withMovement(MovementRules other) {
    return new Game(name, other, viewDistanceMm, map, maps, rules, scripts, sources, oldestClient);
  }

  public Game withSources(Sources others) {
    return new Game(
        name, movement, viewDistanceMm, map, maps, rules, scripts, others, oldestClient);
  }

  /** With another in place of {@link #map}. */
  public Game withMap(GameMap other) {
    List<GameMap> all =
        maps.stream().map(each -> each.name().equals(map.name()) ? other : each).toList();
    return new Game(
        name, movement, viewDistanceMm, other, all, rules, scripts, sources, oldestClient);
  }

  /** With these maps, of which the first is the start map. */
  public Game withMaps(List<GameMap> all) {
    return new Game(
        name, movement, viewDistanceMm, all.getFirst(), all, rules, scripts, sources, oldestClient);
  }

  public GameMap startMap() {
    return maps.getFirst();
  }

  /** The game as a zone of one of its maps runs it; empty if it has no map of just that name. */
  public Optional<Game> on(String mapName) {
    return maps.stream()
        .filter(each -> each.name().equals(mapName))
        .findFirst()
        .map(
            each ->
                new Game(
                    name,
                    movement,
                    viewDistanceMm,
                    each,
                    maps,
                    rules,
                    scripts,
                    sources,
                    oldestClient));
  }

  /** The map that an author means by a name, which is a folder's and so may be in any case. */
  public Optional<GameMap> mapCalled(String written) {
    return maps.stream().filter(each -> each.isCalled(written)).findFirst();
  }

  /** Of all its maps, since the same scripts and rules run on each. */
  public Stream<String> triggerNames() {
    return maps.stream().flatMap(GameMap::triggerNames);
  }

  public Game withOldestClient(ClientVersion other) {
    return new Game(name, movement, viewDistanceMm, map, maps, rules, scripts, sources, other);
  }

  public Game withRules(Rulebook other) {
    return new Game(
        name, movement, viewDistanceMm, map, maps, other, scripts, sources, oldestClient);
  }

  public Game withScripts(Supplier<List<Plugin>> others) {
    return new Game(
        name, movement, viewDistanceMm, map, maps, rules, others, sources, oldestClient);
  }
}
