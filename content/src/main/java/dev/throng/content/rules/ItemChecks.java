package dev.throng.content.rules;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.document.Findings;
import dev.throng.content.document.Shape;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Amount;
import dev.throng.engine.rules.CharacterClass;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.Enhancement;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.Rarity;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Checks;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Refuses items that are well formed and yet make no sense. */
final class ItemChecks {
  private static final int MAX_STEPS = 50;

  private final Rulebook rules;
  private final Findings findings;

  ItemChecks(Rulebook rules, Findings findings) {
    this.rules = rules;
    this.findings = findings;
  }

  void check() {
    rules.rarities().values().forEach(this::check);
    rules.items().values().forEach(this::check);
    rules.enhancements().values().forEach(this::check);
    rules.classes().values().forEach(this::checkStartingItems);
  }

  private void check(Rarity rarity) {
    if (!rarity.colour().matches("#\\p{XDigit}{6}")) {
      findings.blame(
          rarity, "colour", "must be six hexadecimal digits in quotes, such as \"#5aa9ff\"");
    }
  }

  private void check(Item item) {
    Currency namesake = rules.currencies().get(item.id());
    if (namesake != null) {
      findings.blame(
          item,
          "",
          "has the id of the currency at %s; items and currencies share their ids, so rename one"
              .formatted(findings.placeOf(namesake, "")));
    }
    var checks = new Checks();
    if (item.stack() > 1) {
      String problem = "is only for an item that does not stack; remove it, or remove stack";
      checks
          .that("slots", item.slots().isEmpty(), problem)
          .that("rolls", item.rolls().isEmpty(), problem)
          .that("durability", item.durability() == 0, problem)
          .that("enhancement", item.enhancement() == null, problem);
    }
    if (item.slots().isEmpty() && findings.isSound(item)) {
      String problem = "counts only when the item is worn; say where with slots";
      checks
          .that("attributes", item.attributes().isEmpty(), problem)
          .that("look", item.look() == null, problem)
          .that("binding", item.binding() != Item.Binding.EQUIP, problem);
    }
    gains(checks, item.attributes());
    item.data()
        .forEach(
            (key, text) -> Wording.prose(checks, "data." + key, text, Wording.MAX_PROSE_CHARS));
    item.value()
        .forEach(
            (currency, each) ->
                checks.that(
                    "value." + currency,
                    each <= Goods.MOST / item.stack() || each > Goods.MOST,
                    "makes a stack of %d worth more than %d; lower one of them"
                        .formatted(item.stack(), Goods.MOST)));
    findings.blame(item, checks);
    for (Item.Roll roll : item.rolls().values()) {
      if (roll.min() > roll.max() && findings.isSound(roll)) {
        findings.blame(roll, "max", "must be at least min");
      }
    }
    if (item.use() != null) {
      check(item.use());
    }
  }

  private void check(Item.Use use) {
    Ability ability = use.ability() == null ? null : rules.abilities().get(use.ability());
    if (ability != null && !ability.castTime().isZero()) {
      findings.blame(
          use,
          "ability",
          "is %s, which has a castTime, but an item acts at once; give it an ability without one"
              .formatted(quote(ability.id())));
    }
    if (ability != null
        && ability.aim() != Ability.Aim.SELF
        && ability.aim() != Ability.Aim.TARGET) {
      findings.blame(
          use,
          "ability",
          "is %s, whose aim is %s, but an item can aim only at self or a target"
              .formatted(quote(ability.id()), Shape.nameOf(ability.aim())));
    }
    boolean unhindered =
        ability == null
            ? use.ability() == null && findings.isSound(use)
            : ability.cooldown().isZero() && findings.isSound(ability);
    if (use.keeps() && use.loot() != null && unhindered) {
      findings.blame(
          use,
          "keeps",
          "would yield its loot without end; remove it, or add an ability that has a cooldown");
    }
  }

  private void check(Enhancement ladder) {
    int steps = ladder.steps().size();
    findings.blame(
        ladder,
        new Checks()
            .that("steps", steps > 0 || !findings.isSound(ladder, "steps"), "must have a step")
            .that("steps", steps <= MAX_STEPS, "must have at most " + MAX_STEPS + " entries"));
    ladder.steps().forEach(step -> findings.blame(step, gains(new Checks(), step.attributes())));
  }

  private static Checks gains(Checks checks, Map<String, Double> attributes) {
    attributes.forEach(
        (id, gain) -> checks.range("attributes." + id, gain, -Amount.MOST, Amount.MOST));
    return checks;
  }

  private void checkStartingItems(CharacterClass profile) {
    Set<String> worn = new HashSet<>();
    // A double, as the counts may be faulty too and their sum must not wrap.
    double needed = 0;
    for (Map.Entry<String, Long> entry : profile.items().entrySet()) {
      Item item = rules.items().get(entry.getKey());
      if (item != null && entry.getValue() > 0 && findings.isSound(item)) {
        long left = entry.getValue();
        if (item.level() == 1
            && (item.classes().isEmpty() || item.classes().contains(profile.id()))) {
          for (String slot : item.slots()) {
            left -= left > 0 && worn.add(slot) ? 1 : 0;
          }
        }
        needed += (double) Math.ceilDiv(left, item.stack());
      }
    }
    int slots = rules.economy().bag().slots();
    if (needed > slots && findings.isSound(rules, "economy.bag.slots")) {
      findings.blame(
          profile,
          "items",
          "take %.0f slots beside what is worn, and a new bag has %d; give fewer, or raise economy.bag.slots"
              .formatted(needed, slots));
    }
  }
}
