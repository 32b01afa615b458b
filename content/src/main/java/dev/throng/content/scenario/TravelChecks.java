package dev.throng.content.scenario;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.document.Findings;
import dev.throng.content.scenario.ScenarioFile.Scenario;
import dev.throng.engine.Game;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.schema.Spelling;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the maps that scenarios name. */
final class TravelChecks {
  private final Game game;
  private final Findings findings;

  TravelChecks(Game game, Findings findings) {
    this.game = game;
    this.findings = findings;
  }

  void check(ScenarioFile file) {
    file.scenarios().forEach(this::check);
  }

  private void check(Scenario scenario) {
    Optional<GameMap> first =
        scenario.map() == null ? Optional.of(game.map()) : find(scenario, "map", scenario.map());
    if (!scenario.parameters().isEmpty()
        && first.filter(map -> !map.copies().instanced()).isPresent()) {
      findings.blame(scenario, "parameters", "are only for a map that is instanced");
    }
    for (Step step : scenario.steps()) {
      find(step, "block", step.block());
      Stream.of(step.expect(), step.until())
          .filter(Objects::nonNull)
          .forEach(expected -> find(expected, "map", expected.map()));
    }
  }

  private Optional<GameMap> find(Record part, String key, @Nullable String name) {
    Optional<GameMap> found = Optional.ofNullable(name).flatMap(game::mapCalled);
    if (name != null && found.isEmpty()) {
      List<String> known = game.maps().stream().map(GameMap::name).toList();
      findings.blame(
          part,
          key,
          "is %s, but maps has no such folder%s"
              .formatted(quote(name), Spelling.suggest(name, known)));
    }
    return found;
  }
}
