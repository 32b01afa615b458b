package dev.throng.content.rules;

import static dev.throng.content.document.Fault.quote;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofMinutes;

import dev.throng.content.document.Findings;
import dev.throng.engine.rules.Condition;
import dev.throng.engine.rules.Dialogue;
import dev.throng.engine.rules.Interactable;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.rules.Quest;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Spelling;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Refuses dialogue, quests and objects that are well formed and yet make no sense. */
final class StoryChecks {
  private static final int MAX_CHOICES = 32;
  private static final List<String> GOALS =
      List.of("kill", "talk", "reach", "use", "collect", "scripted");

  private final Rulebook rules;
  private final Findings findings;

  StoryChecks(Rulebook rules, Findings findings) {
    this.rules = rules;
    this.findings = findings;
  }

  void check() {
    rules.interactables().values().forEach(this::check);
    rules.dialogues().values().forEach(this::check);
    rules.quests().values().forEach(this::check);
    Cycles.search(
        rules.quests(),
        StoryChecks::prerequisites,
        (quest, ids) ->
            findings.blame(
                quest, "requires", "can never be met, as " + String.join(" needs ", ids)),
        _ -> {});
  }

  void checkTriggers(Set<String> triggers) {
    for (Quest quest : rules.quests().values()) {
      for (Quest.Stage stage : quest.stages()) {
        String name = stage.reach();
        if (name != null && !triggers.contains(name)) {
          String advice =
              triggers.isEmpty()
                  ? "; add it under a map's triggers"
                  : findings.advice(() -> Spelling.suggest(name, triggers));
          findings.blame(
              stage,
              "reach",
              "is %s, but no map has such a trigger%s".formatted(quote(name), advice));
        }
      }
    }
  }

  private void check(Interactable thing) {
    var checks = new Checks().range("useTime", thing.useTime(), ZERO, ofMinutes(10));
    Duration reset = thing.reset();
    if (reset != null) {
      checks
          .that("reset", !reset.isZero(), "must be more than 0; leave it out for never")
          .range("reset", reset, ZERO, FightChecks.LONGEST);
    }
    findings.blame(thing, checks);
  }

  private void check(Dialogue dialogue) {
    Set<String> pages = dialogue.pages().keySet();
    if (pages.isEmpty() && findings.isSound(dialogue)) {
      findings.blame(dialogue, "pages", "must have a page");
    }
    for (Dialogue.Page page : dialogue.pages().values()) {
      if (page.choices().size() > MAX_CHOICES) {
        findings.blame(page, "choices", "must have at most " + MAX_CHOICES + " entries");
      }
      for (Dialogue.Choice choice : page.choices()) {
        String next = choice.next();
        if (next != null && !pages.contains(next) && findings.isSound(dialogue, "pages." + next)) {
          findings.blame(
              choice,
              "next",
              "is %s, but this dialogue has no such page%s"
                  .formatted(quote(next), findings.advice(() -> Spelling.suggest(next, pages))));
        }
      }
    }
  }

  private void check(Quest quest) {
    if (quest.stages().isEmpty() && findings.isSound(quest, "stages")) {
      findings.blame(quest, "stages", "must have a stage");
    }
    // Availability is worked out afresh each time, so a chain of it could take any time.
    for (String id : quest.requires().available()) {
      Quest other = rules.quests().get(id);
      if (other != null && !id.equals(quest.id()) && !other.requires().available().isEmpty()) {
        findings.blame(
            quest.requires(),
            "available",
            "names %s, which requires an available quest itself; write out its conditions here"
                .formatted(quote(id)));
      }
    }
    Set<String> ids = new HashSet<>();
    for (Quest.Stage stage : quest.stages()) {
      if (findings.isSound(stage, "id") && !ids.add(stage.id())) {
        findings.blame(stage, "id", "is that of an earlier stage; rename one of them");
      }
      check(stage);
    }
  }

  private void check(Quest.Stage stage) {
    long goals =
        Stream.of(stage.kill(), stage.talk(), stage.reach(), stage.use(), stage.collect())
                .filter(Objects::nonNull)
                .count()
            + (stage.scripted() ? 1 : 0);
    if (goals != 1 && findings.isSound(stage)) {
      findings.blame(
          stage,
          "",
          "must have exactly one of %s, not %d".formatted(String.join(", ", GOALS), goals));
    }
    if (stage.collect() != null) {
      new Counts(rules, findings).check(stage, "count", stage.collect(), stage.count());
    }
    NpcKind prey = stage.kill() == null ? null : rules.npcs().get(stage.kill());
    if (prey != null && prey.invulnerable()) {
      findings.blame(stage, "kill", "is %s, which is invulnerable".formatted(quote(prey.id())));
    }
  }

  private static Stream<String> prerequisites(Quest quest) {
    Condition needs = quest.requires();
    return Stream.of(needs.completed(), needs.active(), needs.available()).flatMap(List::stream);
  }
}
