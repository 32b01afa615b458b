package dev.throng.content.rules;

import static dev.throng.content.document.Fault.quote;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;

import dev.throng.content.document.Findings;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Amount;
import dev.throng.engine.rules.Attribute;
import dev.throng.engine.rules.CombatRules;
import dev.throng.engine.rules.Effect;
import dev.throng.engine.rules.Faction;
import dev.throng.engine.rules.Impact;
import dev.throng.engine.rules.Levels;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.rules.Profile;
import dev.throng.engine.rules.Resource;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Durations;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Refuses rules of combat that are well formed and yet make no sense. */
final class FightChecks {
  /** In ticks it still fits an int, with room to add the zone's age. */
  static final Duration LONGEST = ofDays(365);

  /** A thousand levels of it add up to less than a client's numbers hold exactly. */
  private static final double MOST_EXPERIENCE = 1e12;

  private final Rulebook rules;
  private final Findings findings;

  FightChecks(Rulebook rules, Findings findings) {
    this.rules = rules;
    this.findings = findings;
  }

  void check() {
    check(rules.combat());
    check(rules.levels());
    rules.resources().values().forEach(this::check);
    rules.factions().values().forEach(this::check);
    rules.abilities().values().forEach(this::check);
    rules.effects().values().forEach(this::check);
    Keys.each(rules, Impact.class, this::check);
    int lastLevel = rules.levels().experience().size() + 1;
    rules.classes().values().forEach(each -> checkProfile(each, 1, lastLevel));
    for (NpcKind npc : rules.npcs().values()) {
      checkProfile(npc, npc.level(), npc.level());
      findings.blame(npc, new Checks().range("corpseTime", npc.corpseTime(), ZERO, ofHours(24)));
    }
  }

  private void check(CombatRules combat) {
    findings.blame(
        combat,
        new Checks()
            .range("globalCooldown", combat.globalCooldown(), ZERO, ofMinutes(1))
            .range("timeout", combat.timeout(), ZERO, ofHours(1))
            .range("linger", combat.linger(), ZERO, ofMinutes(5))
            .range("respawnDelay", combat.respawnDelay(), ZERO, ofHours(24)));
  }

  private void check(Levels levels) {
    List<Long> experience = levels.experience();
    var checks =
        new Checks()
            .that(
                "experience",
                experience.size() < Levels.MOST,
                "must have at most " + (Levels.MOST - 1) + " entries");
    for (int i = 0; i < experience.size(); i++) {
      checks.range("experience[" + i + "]", (double) experience.get(i), 1, MOST_EXPERIENCE);
    }
    findings.blame(levels, checks);
  }

  private void check(Resource resource) {
    if (resource.id().equals(Resource.HEALTH) && resource.startsEmpty()) {
      findings.blame(resource, "startsEmpty", "would have everyone start dead");
    }
  }

  private void check(Faction faction) {
    for (int i = 0; i < faction.enemies().size(); i++) {
      String enemy = faction.enemies().get(i);
      Faction other = rules.factions().get(enemy);
      String key = "enemies[" + i + "]";
      if (enemy.equals(faction.id())) {
        findings.blame(faction, key, "is the faction itself, whose members cannot fight");
      } else if (faction.friends().contains(enemy)
          || (other != null && other.friends().contains(faction.id()))) {
        findings.blame(faction, key, "is %s, and the two are friends too".formatted(quote(enemy)));
      }
    }
  }

  private void check(Ability ability) {
    var checks =
        new Checks()
            .range("castTime", ability.castTime(), ZERO, ofMinutes(10))
            .range("cooldown", ability.cooldown(), ZERO, LONGEST);
    ability.cost().forEach((id, points) -> checks.range("cost." + id, points, 0, Amount.MOST));
    if (findings.isSound(ability, "aim")) {
      boolean self = ability.aim() == Ability.Aim.SELF;
      boolean hasArea = ability.area() != null || !findings.isSound(ability, "area");
      checks
          .that(
              "aim",
              ability.aim() != Ability.Aim.GROUND || hasArea,
              "is ground, which reaches nobody without an area")
          .that(
              "projectile",
              !self || ability.projectile() == null,
              "has nowhere to fly, as the aim is self")
          .that(
              "range", self || ability.range() > 0, "must be more than 0, unless the aim is self");
    }
    findings.blame(ability, checks);
  }

  private void check(Effect effect) {
    var checks = new Checks().range("period", effect.period(), ofMillis(100), ofHours(24));
    Duration duration = effect.duration();
    if (duration != null) {
      checks
          .that("duration", !duration.isZero(), "must be more than 0; leave it out for no end")
          .range("duration", duration, ZERO, LONGEST)
          .that(
              "duration",
              effect.onTick().equals(Impact.DEFAULT)
                  || !findings.isSound(effect, "period")
                  || duration.compareTo(effect.period()) >= 0,
              "is shorter than the period of %s, so onTick would never happen"
                  .formatted(Durations.format(effect.period())));
    }
    effect
        .attributes()
        .forEach((id, gain) -> checks.range("attributes." + id, gain, -Amount.MOST, Amount.MOST));
    findings.blame(effect, checks);
  }

  private void check(Impact impact) {
    if (impact.restore().containsKey(Resource.HEALTH)) {
      findings.blame(impact, "restore.health", "is not allowed; write heal or damage");
    }
    if (impact.dash() != 0 && impact.knockback() != 0) {
      findings.blame(impact, "dash", "cannot go with a knockback, as both move the same body");
    }
  }

  private <P extends Record & Profile> void checkProfile(P profile, int firstLevel, int lastLevel) {
    profile
        .attributes()
        .forEach(
            (id, amount) -> {
              if (!amount.per().isEmpty()) {
                findings.blame(
                    amount, "per", "is not allowed here; an attribute depends on the level alone");
              }
            });
    // Amounts are linear in the level, so the ends are the extremes.
    for (int level : new int[] {firstLevel, lastLevel}) {
      if (findings.isSound(profile) && health(profile, level) < 1) {
        findings.blame(profile, "", "has no health at level " + level);
        return;
      }
    }
  }

  /** NaN if it depends on an attribute that does not exist. */
  private double health(Profile profile, int level) {
    Amount usual = Objects.requireNonNull(rules.resources().get(Resource.HEALTH)).max();
    Amount most = profile.resources().getOrDefault(Resource.HEALTH, usual);
    double total = atLevel(most, level);
    for (Map.Entry<String, Double> share : most.per().entrySet()) {
      Attribute attribute = rules.attributes().get(share.getKey());
      Amount own = profile.attributes().get(share.getKey());
      double base = attribute == null ? Double.NaN : attribute.base();
      total += share.getValue() * (own == null ? base : atLevel(own, level));
    }
    return total;
  }

  private static double atLevel(Amount amount, int level) {
    return amount.base() + amount.perLevel() * (level - 1);
  }
}
