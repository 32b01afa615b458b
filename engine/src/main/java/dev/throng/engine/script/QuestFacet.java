package dev.throng.engine.script;

import dev.throng.engine.plugin.Names;
import dev.throng.engine.rules.Quest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a handler can ask of a player's quests. */
interface QuestFacet extends Facet {
  @Override
  default @Nullable String questStage(String quest) {
    return host().quests().stageOf(player(), quest(quest));
  }

  @Override
  default boolean hasCompleted(String quest) {
    return host().quests().hasCompleted(player(), quest(quest));
  }

  @Override
  default boolean canStartQuest(String quest) {
    return host().quests().isAvailable(player(), quest(quest));
  }

  @Override
  default void startQuest(String quest) {
    Quest known = quest(quest);
    laterSaved(player -> host().quests().start(player, known));
  }

  @Override
  default void advanceQuest(String quest, String stage) {
    Quest known = quest(quest);
    List<String> stages = known.stages().stream().map(Quest.Stage::id).toList();
    if (!stages.contains(stage)) {
      throw Names.unknown("stage of " + quest, stage, stages);
    }
    laterSaved(player -> host().quests().advance(player, known, stage));
  }

  private Quest quest(String id) {
    return Names.find("quest", id, rules().quests());
  }
}
