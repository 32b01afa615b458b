package dev.throng.content.scenario;

import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.rehearsal.Venue;
import dev.throng.content.scenario.ScenarioFile.Scenario;
import dev.throng.engine.Game;
import dev.throng.engine.Stored;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Population;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Plays a game's scenarios. They share its maps' ground and navmeshes, and nothing else. */
public final class Runner {
  private final Game game;
  private final Venue venue = new Venue();
  private final Map<String, Places> placesByMap = new HashMap<>();

  public Runner(Game game) {
    this.game = game;
  }

  /** For a scenario of a suite that has no faults. */
  public Result run(Suite.Case test, long seed) {
    Result result = play(test, seed, true);
    boolean hiddenState = result.failure() != null && play(test, seed, false).failure() == null;
    return new Result(result.failure(), result.played(), result.log(), hiddenState);
  }

  private Result play(Suite.Case test, long seed, boolean rebuilding) {
    Scenario scenario = test.scenario();
    GameMap first =
        scenario.map() == null ? game.map() : game.mapCalled(scenario.map()).orElseThrow();
    Game played =
        scenario.spawners()
            ? game
            : game.withMaps(game.maps().stream().map(Runner::deserted).toList());
    try (var rehearsal =
        new Rehearsal(
            venue, played.on(first.name()).orElseThrow(), seed, Stored.of(scenario.parameters()))) {
      return new Playthrough(test, this::placesOn, rehearsal, rebuilding).play();
    }
  }

  private Places placesOn(String map) {
    return placesByMap.computeIfAbsent(
        map, _ -> new Places(venue.adapt(game.on(map).orElseThrow())));
  }

  private static GameMap deserted(GameMap map) {
    Population all = map.population();
    return map.withPopulation(new Population(all.pvp(), all.respawn(), List.of()));
  }
}
