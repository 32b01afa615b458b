package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A task in stages. It is completed, and rewarded, when its last stage is. */
public record Quest(
    @Key String id,
    @Required String name,
    String description,
    List<String> formerly,
    Condition requires,
    boolean repeatable,
    @Required List<Stage> stages,
    Reward reward) {

  public static final Quest DEFAULT =
      new Quest("", "Unnamed", "", List.of(), Condition.DEFAULT, false, List.of(), Reward.DEFAULT);

  /**
   * One thing to do, {@code count} times. It has exactly one of the six goals.
   *
   * @param id what a character's progress is saved under, so stages can be added round it
   * @param reach a trigger of the map
   * @param collect goods to have, which are taken when the quest is completed
   * @param scripted whether only a script advances it
   */
  public record Stage(
      @Required String id,
      @Required String text,
      @Refers(NpcKind.class) @Nullable String kill,
      @Refers(NpcKind.class) @Nullable String talk,
      @Nullable String reach,
      @Refers(Interactable.class) @Nullable String use,
      @Refers(Goods.class) @Nullable String collect,
      boolean scripted,
      @Range(min = 1, max = 1_000_000) int count) {
    public static final Stage DEFAULT =
        new Stage("stage", "...", null, null, null, null, null, false, 1);
  }
}
