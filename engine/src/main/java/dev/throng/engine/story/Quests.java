package dev.throng.engine.story;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Stage;
import dev.throng.engine.rules.Quest;
import dev.throng.engine.story.Journal.Progress;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.QuestUpdate;
import dev.throng.protocol.message.QuestUpdate.State;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes players through quests. What is asked of it when it does not apply does nothing. */
public final class Quests {
  private final Stage stage;
  private final Journals journals;
  private final Terms terms;

  Quests(Stage stage, Journals journals, Terms terms) {
    this.stage = stage;
    this.journals = journals;
    this.terms = terms;
  }

  /** The id of the stage that a player is at; null unless they are on the quest. */
  public @Nullable String stageOf(Actor player, Quest quest) {
    Progress progress = journals.progress(player, quest.id());
    return progress == null ? null : progress.stage;
  }

  public boolean hasCompleted(Actor player, Quest quest) {
    return journals.hasCompleted(player, quest.id());
  }

  public void start(Actor player, Quest quest) {
    if (terms.isAvailable(player, quest.id())) {
      var progress = new Progress();
      journals.toWrite(player).active.put(quest.id(), progress);
      stage.tallies().count("quests.started");
      moveOn(player, quest, progress, 0);
    }
  }

  /** Counts one toward a stage, if that is where the player is. */
  public void advance(Actor player, Quest quest, String stageId) {
    Progress progress = journals.progress(player, quest.id());
    int index = progress == null ? -1 : progress.indexIn(quest);
    if (progress == null || index < 0 || !progress.stage.equals(stageId)) {
      return;
    }
    player.touch();
    if (++progress.count < quest.stages().get(index).count()) {
      show(player, quest, progress);
    } else {
      progress.done.add(stageId);
      moveOn(player, quest, progress, index + 1);
    }
  }

  Verdict abandon(Actor player, String id) {
    Quest quest = stage.rules().quests().get(id);
    if (quest == null) {
      return Verdict.UNKNOWN;
    } else if (journals.progress(player, id) == null) {
      return Verdict.UNAVAILABLE;
    }
    journals.toWrite(player).active.remove(id);
    stage.tallies().count("quests.abandoned");
    tell(player, quest, update(quest, State.ABANDONED));
    return Verdict.ACCEPTED;
  }

  /** Counts a deed toward each quest whose present stage has it as its goal. */
  void credit(Actor player, Function<Quest.Stage, @Nullable String> goal, String deed) {
    forEachActive(
        player,
        (quest, progress) -> {
          int index = progress.indexIn(quest);
          if (index >= 0 && deed.equals(goal.apply(quest.stages().get(index)))) {
            advance(player, quest, progress.stage);
          }
        });
  }

  /** Fits a player's quests to rules that may have changed, and tells the player of each. */
  void review(Actor player) {
    Journal journal = journals.find(player);
    if (journal == null) {
      return;
    }
    journal.active.forEach(
        (id, progress) -> {
          if (progress.shown && !stage.rules().quests().containsKey(id)) {
            progress.shown = false; // It is kept, in case the quest comes back.
            QuestUpdate.Builder gone = QuestUpdate.newBuilder().setId(id).setState(State.ABANDONED);
            stage.tell(player, envelope(gone));
          }
        });
    forEachActive(player, (quest, progress) -> review(player, quest, progress));
  }

  private void review(Actor player, Quest quest, Progress progress) {
    int index = progress.indexIn(quest);
    if (index < 0) {
      moveOn(player, quest, progress, progress.resumeIn(quest));
      return;
    }
    Quest.Stage present = quest.stages().get(index);
    if (progress.count >= present.count() || (progress.count == 0 && isThere(player, present))) {
      advance(player, quest, progress.stage);
    } else {
      show(player, quest, progress);
    }
  }

  /** Goes to a stage, or past it if the player is where it leads, or to the quest's end. */
  private void moveOn(Actor player, Quest quest, Progress progress, int from) {
    player.touch();
    for (Quest.Stage next : quest.stages().subList(from, quest.stages().size())) {
      progress.stage = next.id();
      progress.count = isThere(player, next) ? 1 : 0;
      progress.done.remove(next.id()); // Stages may have changed their order.
      stage.post(new Happening.StageReached(player, quest.id(), next.id()));
      if (progress.count < next.count()) {
        show(player, quest, progress);
        return;
      }
      progress.done.add(next.id());
    }
    complete(player, quest);
  }

  /** The reward is in the save that completes the quest, so a crash keeps both or neither. */
  private void complete(Actor player, Quest quest) {
    Journal journal = journals.toWrite(player);
    journal.active.remove(quest.id());
    journal.completed.merge(quest.id(), 1L, Long::sum);
    stage.tallies().count("quests.completed");
    stage.commit(player, List.of(envelope(update(quest, State.COMPLETED))));
    stage.post(new Happening.QuestCompleted(player, quest.id()));
    terms.give(player, quest.reward());
  }

  private void show(Actor player, Quest quest, Progress progress) {
    Quest.Stage present = quest.stages().get(progress.indexIn(quest));
    progress.shown = true;
    tell(
        player,
        quest,
        update(quest, State.ACTIVE)
            .setText(present.text())
            .setProgress(progress.count)
            .setCount(present.count()));
  }

  private void tell(Actor player, Quest quest, QuestUpdate.Builder update) {
    if (hasCompleted(player, quest)) {
      // News of the last round may still be held, and would wipe this one from the client.
      stage.tellAfterNews(player, envelope(update));
    } else {
      stage.tell(player, envelope(update));
    }
  }

  /** Those that the rules know. The action may end the one that it is given. */
  private void forEachActive(Actor player, BiConsumer<Quest, Progress> action) {
    Journal journal = journals.find(player);
    if (journal == null) {
      return;
    }
    for (String id : List.copyOf(journal.active.keySet())) {
      Quest quest = stage.rules().quests().get(id);
      Progress progress = journal.active.get(id);
      if (quest != null && progress != null) {
        action.accept(quest, progress);
      }
    }
  }

  private static boolean isThere(Actor player, Quest.Stage goal) {
    return goal.reach() != null && player.isInside(goal.reach());
  }

  private static QuestUpdate.Builder update(Quest quest, State state) {
    return QuestUpdate.newBuilder()
        .setId(quest.id())
        .setName(quest.name())
        .setDescription(quest.description())
        .setState(state);
  }

  private static Envelope envelope(QuestUpdate.Builder update) {
    return Envelope.newBuilder().setQuestUpdate(update).build();
  }
}
