package dev.throng.content.rules;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.document.Findings;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.rules.Activity;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Spelling;
import java.util.List;

/** Checks that a match for each activity would fit a party, and has somewhere to go. */
final class ActivityChecks {
  static final int LONGEST_REFUSAL = 500;
  private static final int LONGEST_PARAMETER = 200;
  private static final int MOST_PARAMETERS = 32;

  private final Rulebook rules;
  private final Findings findings;

  ActivityChecks(Rulebook rules, Findings findings) {
    this.rules = rules;
    this.findings = findings;
  }

  void check() {
    rules.activities().values().forEach(this::check);
  }

  void checkMaps(List<GameMap> maps) {
    List<String> names = maps.stream().map(GameMap::name).toList();
    for (Activity activity : rules.activities().values()) {
      if (findings.isSound(activity, "map")) {
        maps.stream()
            .filter(map -> map.isCalled(activity.map()))
            .findFirst()
            .ifPresentOrElse(
                map -> check(activity, map),
                () ->
                    findings.blame(
                        activity,
                        "map",
                        "is %s, but maps has no such folder%s"
                            .formatted(
                                quote(activity.map()), Spelling.suggest(activity.map(), names))));
      }
    }
  }

  private void check(Activity activity) {
    int size = activity.size();
    var checks =
        new Checks()
            .label("refusal", activity.refusal(), LONGEST_REFUSAL)
            .that(
                "parameters",
                activity.parameters().size() <= MOST_PARAMETERS,
                "must have at most " + MOST_PARAMETERS + " entries");
    activity
        .parameters()
        .forEach(
            (id, value) -> {
              if (value instanceof String text) {
                checks.label("parameters." + id, text, LONGEST_PARAMETER);
              }
            });
    if (findings.isSound(activity, "roles") && findings.isSound(rules.parties(), "size")) {
      checks
          .that(
              "roles",
              activity.roles().size() <= Activity.MOST_ROLES,
              "must have at most " + Activity.MOST_ROLES + " entries")
          .that("roles", size >= 2, "must be for two players at least")
          .that(
              "roles",
              size <= rules.parties().size(),
              "are for %d players, but a party holds %d; raise parties.size"
                  .formatted(size, rules.parties().size()));
    }
    findings.blame(activity, checks);
  }

  private void check(Activity activity, GameMap map) {
    int most = map.copies().maxPlayers();
    if (!map.copies().instanced()) {
      findings.blame(activity, "map", "is %s, which is not instanced".formatted(quote(map.name())));
    } else if (map.copies().isCapped() && activity.size() > most) {
      findings.blame(
          activity,
          "roles",
          "are for %d players, but the maxPlayers of %s is %d"
              .formatted(activity.size(), map.name(), most));
    }
    String to = activity.to();
    if (to != null && map.spawn(to).isEmpty()) {
      List<String> known = map.spawns().stream().map(Spawn::name).toList();
      findings.blame(
          activity,
          "to",
          "is %s, but the map %s has no such spawn point%s"
              .formatted(quote(to), map.name(), Spelling.suggest(to, known)));
    }
  }
}
