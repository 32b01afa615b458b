package dev.throng.engine.story;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.rules.Condition;
import dev.throng.engine.rules.Quest;
import dev.throng.engine.rules.Reward;
import dev.throng.engine.variables.Variables;

/** What the rules ask of a character, and what they give it. */
final class Terms {
  private static final int MOST_ACTIVE_QUESTS = 50;

  private final Stage stage;
  private final Combat combat;
  private final Variables variables;
  private final Journals journals;

  Terms(Stage stage, Combat combat, Variables variables, Journals journals) {
    this.stage = stage;
    this.combat = combat;
    this.variables = variables;
    this.journals = journals;
  }

  boolean holds(Actor player, Condition condition) {
    return player.level() >= condition.level()
        && (condition.classes().isEmpty() || condition.classes().contains(player.kind()))
        && condition.active().stream().allMatch(id -> journals.progress(player, id) != null)
        && condition.completed().stream().allMatch(id -> journals.hasCompleted(player, id))
        && condition.available().stream().allMatch(id -> isAvailable(player, id))
        && condition.properties().entrySet().stream()
            .allMatch(least -> variables.amount(player, least.getKey()) >= least.getValue());
  }

  /** It ends, since rules in which quests require each other are refused. */
  boolean isAvailable(Actor player, String id) {
    Quest quest = stage.rules().quests().get(id);
    return quest != null
        && journals.progress(player, id) == null
        && (quest.repeatable() || !journals.hasCompleted(player, id))
        && holds(player, quest.requires())
        && hasRoom(player);
  }

  void give(Actor player, Reward reward) {
    reward.properties().forEach((id, amount) -> variables.add(player, id, amount));
    reward.effects().forEach(effect -> combat.applyEffect(player, effect, null));
    combat.giveExperience(player, reward.experience());
  }

  private boolean hasRoom(Actor player) {
    Journal journal = journals.find(player);
    if (journal == null
        || journal.active.keySet().stream().filter(stage.rules().quests()::containsKey).count()
            < MOST_ACTIVE_QUESTS) {
      return true;
    }
    stage.tallies().count("quests.withheld");
    return false;
  }
}
