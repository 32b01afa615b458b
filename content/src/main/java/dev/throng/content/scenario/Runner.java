package dev.throng.content.scenario;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.rehearsal.Venue;
import dev.throng.engine.Game;
import dev.throng.engine.map.Population;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Plays a game's scenarios. Those on one map share its ground and its navmesh, and nothing else.
 */
public final class Runner {
  /** Reads the game with another of its maps as the start map. */
  public interface Maps {
    Game gameOn(String map) throws DocumentException;
  }

  private final Game game;
  private final Maps maps;
  private final Map<String, Venue> venues = new HashMap<>();

  public Runner(Game game, Maps maps) {
    this.game = game;
    this.maps = maps;
  }

  public Result run(Suite.Case test, long seed) {
    Venue venue;
    try {
      venue = venue(Objects.requireNonNullElse(test.scenario().map(), game.map().name()));
    } catch (DocumentException e) {
      var fault =
          new Fault(
              test.findings().placeOf(test.scenario(), "map"), e.faults().getFirst().message());
      return new Result(fault, Duration.ZERO, List.of(), false);
    }
    Result result = play(test, venue, seed, true);
    boolean hiddenState =
        result.failure() != null && play(test, venue, seed, false).failure() == null;
    return new Result(result.failure(), result.played(), result.log(), hiddenState);
  }

  private Venue venue(String map) throws DocumentException {
    Venue venue = venues.get(map);
    if (venue == null) {
      venue = new Venue(map.equals(game.map().name()) ? game : maps.gameOn(map));
      venues.put(map, venue);
    }
    return venue;
  }

  private static Result play(Suite.Case test, Venue venue, long seed, boolean rebuilding) {
    Game whole = venue.game();
    Population all = whole.map().population();
    Game played =
        test.scenario().spawners()
            ? whole
            : whole.withMap(
                whole.map().withPopulation(new Population(all.pvp(), all.respawn(), List.of())));
    try (var rehearsal = new Rehearsal(venue, played, seed)) {
      return new Playthrough(test, new Places(whole), rehearsal, rebuilding).play();
    }
  }
}
