package dev.throng.engine;

import dev.throng.api.Plugin;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.movement.MovementRules;
import java.util.List;
import java.util.function.Supplier;

/**
 * A game's checked content.
 *
 * @param viewDistanceMm how far players see each other
 * @param map the map that each realm runs
 * @param scripts makes its scripts and plugins afresh, for one zone; it may be slow
 */
public record Game(
    String name,
    MovementRules movement,
    int viewDistanceMm,
    GameMap map,
    Rulebook rules,
    Supplier<List<Plugin>> scripts,
    Sources sources) {
  public static final int MIN_VIEW_DISTANCE_MM = 10_000;
  public static final int MAX_VIEW_DISTANCE_MM = 200_000;

  public Game {
    if (viewDistanceMm < MIN_VIEW_DISTANCE_MM || viewDistanceMm > MAX_VIEW_DISTANCE_MM) {
      throw new IllegalArgumentException("the view distance is " + viewDistanceMm + " mm");
    }
  }

  /** One in which characters only move. */
  public Game(String name, MovementRules movement, int viewDistanceMm, GameMap map) {
    this(name, movement, viewDistanceMm, map, Rulebook.DEFAULT, List::of, Sources.NONE);
  }

  public Game withMovement(MovementRules other) {
    return new Game(name, other, viewDistanceMm, map, rules, scripts, sources);
  }

  public Game withSources(Sources others) {
    return new Game(name, movement, viewDistanceMm, map, rules, scripts, others);
  }

  public Game withMap(GameMap other) {
    return new Game(name, movement, viewDistanceMm, other, rules, scripts, sources);
  }

  public Game withRules(Rulebook other) {
    return new Game(name, movement, viewDistanceMm, map, other, scripts, sources);
  }

  public Game withScripts(Supplier<List<Plugin>> others) {
    return new Game(name, movement, viewDistanceMm, map, rules, others, sources);
  }
}
