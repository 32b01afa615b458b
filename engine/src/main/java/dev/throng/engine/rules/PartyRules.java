package dev.throng.engine.rules;

import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Range;
import java.time.Duration;

/**
 * What holds for every party.
 *
 * @param loot the rule that a new party has
 * @param range members this near a kill share in it
 * @param splitExperience whether they divide its experience; otherwise each gets the whole
 * @param answerWithin how long an invitation lasts
 * @param confirmWithin how long the group finder waits for a match to be accepted
 * @param passLeadAfter how long the leader may be offline
 * @param dropAfter how long a member may be offline
 * @param evictAfter how long a former member may stay in the party's instance
 */
public record PartyRules(
    @Range(min = 2, max = PartyRules.LARGEST) int size,
    Loot loot,
    @Range(min = 0, max = 1_000) double range,
    boolean splitExperience,
    Duration answerWithin,
    Duration confirmWithin,
    Duration passLeadAfter,
    Duration dropAfter,
    Duration evictAfter) {

  public static final int LARGEST = 40;

  public static final PartyRules DEFAULT =
      new PartyRules(
          5,
          Loot.ROUND_ROBIN,
          50,
          false,
          Duration.ofMinutes(1),
          Duration.ofSeconds(30),
          Duration.ofMinutes(1),
          Duration.ofMinutes(5),
          Duration.ofSeconds(30));

  /** For whom the loot is reserved that a party's kill leaves on the ground. */
  public enum Loot {
    ROUND_ROBIN,
    FREE_FOR_ALL,
    LEADER
  }

  public PartyRules {
    Duration moment = Duration.ofSeconds(5);
    Duration journey = Duration.ofSeconds(30);
    Duration hour = Duration.ofHours(1);
    Duration week = Duration.ofDays(7);
    new Checks()
        .range("answerWithin", answerWithin, moment, hour)
        .range("confirmWithin", confirmWithin, moment, hour)
        .range("passLeadAfter", passLeadAfter, journey, week)
        .range("dropAfter", dropAfter, journey, week)
        .range("evictAfter", evictAfter, moment, hour)
        .done();
  }
}
