package dev.throng.content.rules;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.document.Findings;
import dev.throng.engine.rules.Condition;
import dev.throng.engine.rules.MessageKind;
import dev.throng.engine.rules.Property;
import dev.throng.engine.rules.Reward;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.rules.ValueType;
import dev.throng.engine.schema.Checks;
import dev.throng.engine.variables.Scalars;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks the values that a game defines for itself: properties, messages and appearance. */
final class ValueChecks {
  private final Rulebook rules;
  private final Findings findings;

  ValueChecks(Rulebook rules, Findings findings) {
    this.rules = rules;
    this.findings = findings;
  }

  void check() {
    rules.properties().values().forEach(this::check);
    Keys.each(rules, Condition.class, this::check);
    Keys.each(rules, Reward.class, each -> checkNumbers(each, each.properties(), true));
    checkMessages();
    rules.creation().appearance().forEach(this::checkFeature);
  }

  void check(Condition condition) {
    checkNumbers(condition, condition.properties(), false);
  }

  private void check(Property property) {
    String initial = property.initial();
    if (initial == null || !findings.isSound(property, "type")) {
      return;
    }
    var checks = new Checks();
    String not = ", not " + quote(initial);
    switch (property.type()) {
      case INTEGER ->
          checks.that(
              "initial",
              initial.matches("-?(0|[1-9]\\d{0,14})"),
              "must be a whole number of up to 15 digits" + not);
      case NUMBER ->
          checks.that(
              "initial",
              initial.matches("-?(0|[1-9]\\d{0,14})(\\.\\d{1,20})?([eE][-+]?\\d{1,2})?")
                  && Math.abs(Double.parseDouble(initial)) <= Scalars.MOST,
              "must be a number such as 12 or 0.5, of up to 15 digits" + not);
      case FLAG ->
          checks.that("initial", initial.matches("(?i)true|false"), "must be true or false" + not);
      case TEXT -> Wording.prose(checks, "initial", initial, Property.LONGEST_TEXT);
    }
    findings.blame(property, checks);
  }

  private void checkNumbers(Record owner, Map<String, Double> numbers, boolean added) {
    var checks = new Checks();
    numbers.forEach(
        (id, number) -> {
          Property property = rules.properties().get(id);
          if (property != null && findings.isSound(property, "type")) {
            String key = "properties." + id;
            boolean whole = added && property.type() == ValueType.INTEGER;
            checks
                .that(key, property.type() != ValueType.TEXT, "is text, so no number fits it")
                .range(key, number, -Scalars.MOST, Scalars.MOST)
                .that(key, !whole || number == Math.rint(number), "must be a whole number");
          }
        });
    findings.blame(owner, checks);
  }

  private void checkMessages() {
    Map<Integer, String> namesById = new HashMap<>();
    for (MessageKind message : rules.messages().values()) {
      if (findings.isSound(message, "id")) {
        String earlier = namesById.putIfAbsent(message.id(), message.name());
        if (earlier != null) {
          findings.blame(message, "id", "is that of %s too".formatted(quote(earlier)));
        }
      }
      message.fields().values().stream().filter(findings::isSound).forEach(this::check);
    }
  }

  private void check(MessageKind.Field field) {
    boolean numeric = field.type() == ValueType.INTEGER || field.type() == ValueType.NUMBER;
    Double min = field.min();
    Double max = field.max();
    String misplaced = "is only for an integer or a number; maxLength limits text";
    findings.blame(
        field,
        new Checks()
            .that("min", numeric || min == null, misplaced)
            .that("max", numeric || max == null, misplaced)
            .that("max", min == null || max == null || min <= max, "must be at least min")
            .that("speech", field.type() == ValueType.TEXT || !field.speech(), "is only for text"));
  }

  private void checkFeature(String feature, List<String> options) {
    String key = "appearance." + feature;
    var checks =
        new Checks()
            .that(
                key,
                !options.isEmpty() || !findings.isSound(rules.creation(), key),
                "must have an option");
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < options.size(); i++) {
      String item = key + "[" + i + "]";
      checks
          .label(item, options.get(i), Wording.MAX_NAME_CHARS)
          .that(item, seen.add(options.get(i)), "is in the list already");
    }
    findings.blame(rules.creation(), checks);
  }
}
