package dev.throng.content.scenario;

import static dev.throng.content.document.Fault.quote;
import static java.util.Objects.requireNonNullElse;

import dev.throng.content.document.Findings;
import dev.throng.content.document.Shape;
import dev.throng.content.scenario.ScenarioFile.Player;
import dev.throng.content.scenario.ScenarioFile.Scenario;
import dev.throng.engine.rules.Channel;
import dev.throng.engine.rules.MessageKind;
import dev.throng.engine.rules.Quest;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Spelling;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what can be known to be wrong with scenarios before they are played. */
final class ScenarioChecks {
  private static final int MAX_PLAYERS = 100;
  private static final Duration LONGEST_WAIT = Duration.ofHours(24);
  private static final Duration LONGEST_ABSENCE = Duration.ofDays(3_650);

  private final Rulebook rules;
  private final Findings findings;

  ScenarioChecks(Rulebook rules, Findings findings) {
    this.rules = rules;
    this.findings = findings;
  }

  void check(ScenarioFile file) {
    file.scenarios().forEach(this::check);
  }

  private void check(Scenario scenario) {
    Set<String> players = scenario.players().keySet();
    findings.blame(
        scenario,
        new Checks()
            .label("name", scenario.name(), 200)
            .that(
                "players",
                !players.isEmpty() || !findings.isSound(scenario, "players"),
                "must have a player")
            .that("players", players.size() <= MAX_PLAYERS, "must have at most " + MAX_PLAYERS)
            .that(
                "steps",
                !scenario.steps().isEmpty() || !findings.isSound(scenario, "steps"),
                "must have a step"));
    scenario.players().forEach(this::check);
    Set<String> names = new LinkedHashSet<>(players);
    names.addAll(rules.npcs().keySet());
    for (Step step : scenario.steps()) {
      checkKeys(step);
      checkTimes(step);
      oneOf(step, "by", step.by(), players, "players");
      oneOf(step, "respawn", step.respawn(), players, "players");
      oneOf(step, "leaveInstance", step.leaveInstance(), players, "players");
      if (step.command() != null) {
        String id = Writing.invocationOf(step.command()).command();
        oneOf(step, "command", id, rules.commands().keySet(), "rules' commands");
      }
      checkNames(step, names);
      checkGoods(step, players, names);
      Stream.of(step.expect(), step.until())
          .filter(Objects::nonNull)
          .forEach(
              expectation -> {
                check(expectation, names);
                checkTelling(expectation);
                checkSubject(expectation, step, players);
              });
      if (step.using() != null && step.using().isEmpty() && findings.isSound(step, "using")) {
        findings.blame(step, "using", "must name an ability");
      }
    }
  }

  private void check(String name, Player player) {
    int lastLevel = rules.levels().experience().size() + 1;
    if (player.level() > lastLevel) {
      findings.blame(player, "level", "must be at most %d, the game's last".formatted(lastLevel));
    }
    if (rules.npcs().containsKey(name) || name.equals(Expectation.ZONE)) {
      findings.blame(player, "", "has the name of a kind of NPC, or of the zone; rename it");
    }
    check(player.guild());
  }

  private void check(ScenarioFile.@Nullable Guild guild) {
    int last = rules.guilds().ranks().size();
    if (guild != null && guild.rank() != null && guild.rank() > last) {
      findings.blame(guild, "rank", "must be at most %d, the last of a guild's".formatted(last));
    }
  }

  private void checkKeys(Step step) {
    List<Verb> verbs = step.verbs();
    if (verbs.size() > 1) {
      findings.blame(
          step,
          "",
          "has both %s and %s; start each step with a - of its own"
              .formatted(verbs.get(0).key, verbs.get(1).key));
    } else if (verbs.isEmpty() && findings.isSound(step)) {
      findings.blame(
          step,
          "",
          Stream.of(Verb.values())
              .map(verb -> verb.key)
              .collect(Collectors.joining(", ", "needs one of ", "")));
    } else if (!verbs.isEmpty()) {
      Verb verb = verbs.getFirst();
      List<String> allowed = verb.otherKeys();
      String takes = allowed.isEmpty() ? "nothing else" : String.join(", ", allowed);
      step.keys().stream()
          .filter(key -> !key.equals(verb.key) && !allowed.contains(key))
          .forEach(
              key ->
                  findings.blame(
                      step, key, "does not go with %s, which takes %s".formatted(verb.key, takes)));
    }
  }

  private void checkTimes(Step step) {
    Duration zero = Duration.ZERO;
    findings.blame(
        step,
        new Checks()
            .range("wait", requireNonNullElse(step.pause(), zero), zero, LONGEST_WAIT)
            .range("within", requireNonNullElse(step.within(), zero), zero, LONGEST_WAIT)
            .range("relog", requireNonNullElse(step.relog(), zero), zero, LONGEST_ABSENCE));
  }

  private void checkNames(Step step, Set<String> names) {
    String them = "players and NPCs";
    oneOf(step, "fight", step.fight(), names, them);
    oneOf(step, "talk", step.talk(), names, them);
    oneOf(step, "target", step.target(), names, them);
    oneOf(step, "clear", step.clear(), rules.npcs().keySet(), "kinds of NPC");
    if (step.set() != null && !Expectation.ZONE.equals(step.set().of())) {
      oneOf(step.set(), "of", step.set().of(), names, them);
    } else if (step.set() != null && !step.set().properties().isEmpty()) {
      findings.blame(step.set(), "properties", "are not for the zone, which has only variables");
    } else if (step.set() != null && !step.set().accountVariables().isEmpty()) {
      findings.blame(step.set(), "accountVariables", "are not for the zone, which has no account");
    }
    if (step.set() != null && step.set().guild() != null && step.set().of() != null) {
      findings.blame(step.set(), "guild", "is the acting player's; name another with by, not of");
    } else if (step.set() != null) {
      check(step.set().guild());
    }
    if (step.called() != null && !names.add(step.called())) {
      findings.blame(step, "called", "is a name that is taken; choose another");
    }
  }

  private void checkGoods(Step step, Set<String> players, Set<String> names) {
    List<String> items = new ArrayList<>(List.of(Step.ALL));
    items.addAll(rules.items().keySet());
    oneOf(step, "repair", step.repair(), items, "rules' items, or all");
    items.addAll(rules.currencies().keySet());
    oneOf(step, "pickUp", step.pickUp(), items, "rules' items and currencies, or all");
    oneOf(step, "to", step.to(), players, "players");
    if (step.trade() == null) {
      oneOf(step, "with", step.with(), names, "players and NPCs");
    } else {
      oneOf(step, "with", step.with(), players, "players");
    }
    if (findings.isSound(step)) {
      findings.blame(
          step,
          new Checks()
              .that("trade", step.trade() == null || step.with() != null, "needs a with: PLAYER")
              .that("mail", step.mail() == null || step.to() != null, "needs a to: PLAYER"));
    }
    // One side of a trade may be empty, and so may a letter.
    if (Stream.of(
                step.discard(),
                step.buy(),
                step.sell(),
                step.deposit(),
                step.withdraw(),
                step.give())
            .anyMatch(goods -> goods != null && goods.isEmpty())
        && findings.isSound(step)) {
      findings.blame(step, step.verbs().getFirst().key, "must name some goods, such as {apple: 2}");
    }
  }

  private void check(Expectation expected, Set<String> names) {
    List<String> keys = Shape.givenKeys(expected);
    if (keys.stream().allMatch("of"::equals) && findings.isSound(expected)) {
      findings.blame(expected, "", "expects nothing");
    }
    if (Expectation.ZONE.equals(expected.of())) {
      keys.stream()
          .filter(key -> !key.equals("variables") && !Expectation.needsNobody(key))
          .forEach(key -> findings.blame(expected, key, "is not something that the zone has"));
    } else {
      oneOf(expected, "of", expected.of(), names, "players and NPCs");
    }
    if (!Expectation.NONE.equals(expected.target())) {
      oneOf(expected, "target", expected.target(), names, "players and NPCs");
    }
    number(expected, "health", expected.health(), true);
    number(expected, "level", expected.level(), false);
    number(expected, "layer", expected.layer(), false);
    number(expected, "players", expected.players(), false);
    number(expected, "distance", expected.distance(), false);
    each(expected.resources(), (id, text) -> number(expected, "resources." + id, text, true));
    each(expected.attributes(), (id, text) -> number(expected, "attributes." + id, text, false));
    each(expected.effects(), (id, text) -> number(expected, "effects." + id, text, false));
    each(expected.npcs(), (id, text) -> number(expected, "npcs." + id, text, false));
    each(expected.quests(), (id, stage) -> checkStage(expected, id, stage));
    each(expected.chat(), (channel, words) -> checkLine(expected, channel, words));
    checkGoods(expected);
  }

  private void checkLine(Expectation expected, String channel, String words) {
    List<String> channels =
        Stream.concat(Channel.RESERVED.stream(), rules.channels().keySet().stream())
            .filter(id -> !id.equals(Channel.WHISPER))
            .toList();
    oneOf(expected, "chat." + channel, channel, channels, "channels that scripts write to");
    words(expected, "chat." + channel, words);
  }

  private void checkGoods(Expectation expected) {
    number(expected, "freeSlots", expected.freeSlots(), false);
    each(expected.items(), (id, text) -> number(expected, "items." + id, text, false));
    each(expected.bank(), (id, text) -> number(expected, "bank." + id, text, false));
    each(expected.mail(), (id, text) -> number(expected, "mail." + id, text, false));
    each(expected.drops(), (id, text) -> number(expected, "drops." + id, text, false));
    each(expected.enhancement(), (id, text) -> number(expected, "enhancement." + id, text, false));
    each(expected.durability(), (id, text) -> number(expected, "durability." + id, text, true));
    List<String> items = new ArrayList<>(List.of(Expectation.NONE));
    items.addAll(rules.items().keySet());
    each(
        expected.wearing(),
        (slot, item) -> oneOf(expected, "wearing." + slot, item, items, "rules' items, or none"));
  }

  /** Refuses what would hold whatever happened. */
  private void checkTelling(Expectation expected) {
    for (RecordComponent part : Expectation.class.getRecordComponents()) {
      String key = Shape.keyOf(part);
      if (Shape.valueOf(part, expected) instanceof Map<?, ?> entries
          && entries.isEmpty()
          && findings.isSound(expected, key)) {
        findings.blame(expected, key, "expects nothing");
      }
    }
    words(expected, "notice", expected.notice());
    words(expected, "refusal", expected.refusal());
    words(expected, "page", expected.page());
    each(expected.choices(), (words, _) -> words(expected, "choices", words));
    each(expected.received(), (id, fields) -> checkFields(expected, id, fields.keySet()));
  }

  /** Refuses what would be checked of someone other than the author means. */
  private void checkSubject(Expectation expected, Step step, Set<String> players) {
    String doer = requireNonNullElse(step.by(), players.stream().findFirst().orElse(""));
    String whom = requireNonNullElse(expected.of(), doer);
    if (whom.equals(doer) && expected.distance() != null) {
      findings.blame(
          expected, "distance", "is from the step's player, so it would always be 0; add an of");
    } else if (!whom.equals(doer) && players.contains(whom)) {
      Shape.givenKeys(expected).stream()
          .filter(Expectation.HEARD::contains)
          .forEach(
              key ->
                  findings.blame(expected, key, "is about the step's player; write by: " + whom));
    } else if (!whom.equals(doer) && !whom.equals(Expectation.ZONE)) {
      Shape.givenKeys(expected).stream()
          .filter(Expectation.OWNED::contains)
          .forEach(key -> findings.blame(expected, key, "is not something that an NPC has"));
    }
  }

  private void words(Expectation expected, String key, @Nullable String words) {
    if (words != null && words.isBlank()) {
      findings.blame(expected, key, "has no words to look for");
    }
  }

  private void checkFields(Expectation expected, String id, Set<String> fields) {
    MessageKind kind = rules.messages().get(id);
    if (kind != null) {
      for (String field : fields) {
        String key = "received." + id + "." + field;
        oneOf(expected, key, field, kind.fields().keySet(), "message's fields");
      }
    }
  }

  private void checkStage(Expectation expected, String id, String stage) {
    Quest quest = rules.quests().get(id);
    if (quest != null) {
      List<String> states = new ArrayList<>(List.of(Expectation.NONE, Expectation.COMPLETED));
      quest.stages().forEach(each -> states.add(each.id()));
      oneOf(expected, "quests." + id, stage, states, "quest's stages, none or completed");
    }
  }

  private void number(Expectation expected, String key, @Nullable String text, boolean ofMaximum) {
    if (text != null && Comparison.parse(text).filter(it -> ofMaximum || !it.percent()).isEmpty()) {
      findings.blame(
          expected, key, "must be written as %s, not %s".formatted(Comparison.FORMS, quote(text)));
    }
  }

  private void oneOf(
      Record part, String key, @Nullable String name, Collection<String> valid, String them) {
    if (name != null && !valid.contains(name)) {
      findings.blame(
          part,
          key,
          "is %s, which is not among the %s%s"
              .formatted(quote(name), them, findings.advice(() -> Spelling.suggest(name, valid))));
    }
  }

  private static <T> void each(@Nullable Map<String, T> map, BiConsumer<String, T> check) {
    if (map != null) {
      map.forEach(check);
    }
  }
}
