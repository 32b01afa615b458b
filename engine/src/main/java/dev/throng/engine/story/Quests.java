package dev.throng.engine.story;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Stage;
import dev.throng.engine.rules.Quest;
import dev.throng.engine.story.Journal.Progress;
import dev.throng.engine.story.Journal.Standing;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.QuestUpdate;
import dev.throng.protocol.message.QuestUpdate.State;
import dev.throng.protocol.message.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes players through quests. What is asked of it when it does not apply does nothing. */
public final class Quests {
  private final Stage stage;
  private final Journals journals;
  private final Terms terms;
  private final Rewards rewards;
  private final Collecting collecting;
  private final Map<String, Quest> byFormerId = new LinkedHashMap<>();
  private Set<String> collectors = Set.of();

  Quests(Stage stage, Journals journals, Terms terms, Rewards rewards, Collecting collecting) {
    this.stage = stage;
    this.journals = journals;
    this.terms = terms;
    this.rewards = rewards;
    this.collecting = collecting;
  }

  /** The id of the stage that a player is at; null unless they are on the quest. */
  public @Nullable String stageOf(Actor player, Quest quest) {
    Progress progress = journals.progress(player, quest.id());
    return progress == null ? null : standing(player, quest, progress).stage();
  }

  public boolean hasCompleted(Actor player, Quest quest) {
    return journals.hasCompleted(player, quest.id());
  }

  public boolean isAvailable(Actor player, Quest quest) {
    return terms.isAvailable(player, quest.id());
  }

  public void start(Actor player, Quest quest) {
    if (isAvailable(player, quest)) {
      var progress = new Progress();
      journals.toWrite(player).active.put(quest.id(), progress);
      stage.tallies().count("quests.started");
      proceed(player, quest, progress);
    }
  }

  /** Counts one toward a stage, if the player is there and still has what was collected. */
  public void advance(Actor player, Quest quest, String stageId) {
    Progress progress = journals.progress(player, quest.id());
    int index = progress == null ? -1 : progress.indexIn(quest);
    if (progress != null
        && index >= 0
        && progress.stage.equals(stageId)
        && quest.stages().get(index).collect() == null
        && collecting.isStocked(player, quest, progress)) {
      player.touch();
      progress.count++;
      proceed(player, quest, progress);
    }
  }

  void rewire() {
    Map<String, Quest> known = stage.rules().quests();
    byFormerId.clear();
    known.values().forEach(quest -> quest.formerly().forEach(id -> byFormerId.put(id, quest)));
    byFormerId.keySet().removeIf(known::containsKey);
    collectors =
        known.values().stream()
            .filter(Collecting::collects)
            .map(Quest::id)
            .collect(Collectors.toSet());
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

  /** Fits a player's journal to rules that may have changed. A {@link #review} must follow. */
  void refit(Actor player) {
    Journal journal = journals.find(player);
    if (journal == null) {
      return;
    }
    journal.active.forEach(
        (id, progress) -> {
          if (progress.shown != null && !stage.rules().quests().containsKey(id)) {
            QuestUpdate.Builder gone = QuestUpdate.newBuilder().setId(id).setState(State.ABANDONED);
            stage.tell(player, envelope(gone)); // It is kept, in case the quest comes back.
          }
          progress.shown = null;
        });
    byFormerId.forEach(
        (old, quest) -> {
          if (journal.knows(old)) {
            journals.toWrite(player).rename(old, quest);
          }
        });
  }

  /** Takes each quest as far as it goes, and shows it. It may stage goods. */
  void review(Actor player) {
    forEachActive(player, (quest, progress) -> proceed(player, quest, progress));
  }

  /** The same for those that collect goods, once the database has answered about the player's. */
  void recount(Actor player) {
    if (!collectors.isEmpty()) {
      forEachActive(
          player,
          (quest, progress) -> {
            if (collectors.contains(quest.id())) {
              proceed(player, quest, progress);
            }
          });
    }
  }

  /** Passes each stage that is done, to the quest's end or to the stage that it then shows. */
  private void proceed(Actor player, Quest quest, Progress progress) {
    while (collecting.isStocked(player, quest, progress)) {
      int index = progress.indexIn(quest);
      if (index >= 0 && !pass(player, quest.stages().get(index), progress)) {
        break;
      }
      int next = index >= 0 ? index + 1 : progress.resumeIn(quest);
      if (next < quest.stages().size()) {
        enter(player, quest, progress, quest.stages().get(next));
      } else if (rewards.owe(player, quest, Collecting.owed(quest, progress))) {
        complete(player, quest);
        return;
      } else {
        break; // It is tried again when the player next enters.
      }
    }
    show(player, quest, progress);
  }

  private void enter(Actor player, Quest quest, Progress progress, Quest.Stage next) {
    player.touch();
    progress.stage = next.id();
    progress.count = 0;
    progress.done.remove(next.id()); // Stages may have changed their order.
    stage.post(new Happening.StageReached(player, quest.id(), next.id()));
  }

  /** Notes a stage as done, if it is. Any goods that it collects are known to be there. */
  private static boolean pass(Actor player, Quest.Stage present, Progress progress) {
    if (progress.count == 0 && present.reach() != null && player.isInside(present.reach())) {
      player.touch();
      progress.count = 1;
    }
    boolean done = present.collect() != null || progress.count >= present.count();
    if (done && !progress.done.contains(present.id())) {
      progress.done.add(present.id());
    }
    return done;
  }

  /** The reward is in the write that completes the quest, so a crash keeps both or neither. */
  private void complete(Actor player, Quest quest) {
    Journal journal = journals.toWrite(player);
    journal.active.remove(quest.id());
    journal.completed.merge(quest.id(), 1L, Long::sum);
    stage.tallies().count("quests.completed");
    stage.commit(player, List.of(envelope(update(quest, State.COMPLETED))));
    stage.post(new Happening.QuestCompleted(player, quest.id()));
    rewards.giveRest(player, quest.reward());
  }

  private Standing standing(Actor player, Quest quest, Progress progress) {
    Standing shortfall = collecting.shortfall(player, quest, progress);
    if (shortfall != null) {
      return shortfall;
    }
    int index = progress.indexIn(quest);
    int last = quest.stages().size() - 1;
    Quest.Stage present =
        quest.stages().get(index >= 0 ? index : Math.min(last, progress.resumeIn(quest)));
    int count = index >= 0 ? Math.min(progress.count, present.count()) : 0;
    return new Standing(present.id(), present.collect() != null ? present.count() : count);
  }

  private void show(Actor player, Quest quest, Progress progress) {
    Standing standing = standing(player, quest, progress);
    if (standing.equals(progress.shown)) {
      return;
    }
    progress.shown = standing;
    Quest.Stage present =
        quest.stages().stream()
            .filter(each -> each.id().equals(standing.stage()))
            .findFirst()
            .orElseThrow();
    tell(
        player,
        quest,
        update(quest, State.ACTIVE)
            .setText(present.text())
            .setProgress(standing.count())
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
