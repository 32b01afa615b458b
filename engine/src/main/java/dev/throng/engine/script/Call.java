package dev.throng.engine.script;

import dev.throng.api.Event;
import dev.throng.api.Refusal;
import dev.throng.api.ScriptException;
import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Worth;
import dev.throng.engine.reach.Errand;
import dev.throng.engine.reach.Outreach;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.variables.Draft;
import dev.throng.engine.variables.Variables;
import dev.throng.protocol.message.Envelope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of a handler, and what it has asked for so far. */
final class Call {
  static final int MOST_COMMANDS = 10_000;

  /** A search costs a script one instruction, so its budget would not stop them. */
  private static final int MOST_SEARCHES = 1_000;

  /** Events that come once, for a deed that may have yet to reach the database. */
  private static final Set<Class<?>> STORED_DEEDS =
      Set.of(
          Event.ItemUsed.class,
          Event.Interacted.class,
          Event.QuestCompleted.class,
          Event.LevelledUp.class);

  /** Why a call is made. */
  sealed interface Purpose {
    Purpose DIRECTION = new ForDirection();
    Purpose FORMULA = new ForFormula();

    /** The doer is the player whose deed it was, if it was one's. */
    record ForEvent(Class<?> type, @Nullable String subject, @Nullable Actor doer)
        implements Purpose {}

    record ForDirection() implements Purpose {}

    record ForState(Actor npc) implements Purpose {}

    record ForFormula() implements Purpose {}
  }

  /** A message for a player, which a commit may come to hold back. */
  private static final class Word {
    final Actor player;
    final Envelope message;
    boolean held;

    Word(Actor player, Envelope message) {
      this.player = player;
      this.message = message;
    }
  }

  private final Purpose purpose;
  private final Stage stage;
  private final Variables variables;
  private final Books books;
  private final Sequels sequels;
  private final int commandsLeftInTick;
  private final List<Runnable> commands = new ArrayList<>();
  private final List<Word> words = new ArrayList<>();
  private final List<Sequels.Drop> drops = new ArrayList<>();
  private @Nullable Set<Actor> unsaved;
  private @Nullable Map<Long, Set<String>> timerNames;
  private @Nullable Draft draft;
  private @Nullable Dealings dealings;
  private int work;
  private int searches;
  private boolean actsAfar;

  Call(
      Purpose purpose,
      Stage stage,
      Variables variables,
      Books books,
      Sequels sequels,
      int commandsLeftInTick) {
    this.purpose = purpose;
    this.stage = stage;
    this.variables = variables;
    this.books = books;
    this.sequels = sequels;
    this.commandsLeftInTick = commandsLeftInTick;
  }

  boolean thinksFor(Actor npc) {
    return purpose instanceof Purpose.ForState(Actor thinker) && thinker.equals(npc);
  }

  boolean handles(Class<? extends Event> type, Actor doer) {
    return purpose instanceof Purpose.ForEvent event
        && event.type() == type
        && doer.equals(event.doer());
  }

  Draft toRead() {
    if (draft == null) {
      draft = new Draft(variables);
    }
    return draft;
  }

  Draft toWrite() {
    requireWritable();
    return toRead();
  }

  /** A player's goods, with this call's changes. */
  Worth worth(Actor player) {
    return dealings == null ? books.working(player) : dealings.worth(player);
  }

  /** For one step, which counts as a command for each stack that it may touch. */
  Dealings toDeal(int stacks) {
    spend(stacks);
    return dealings();
  }

  @Nullable Refusal refusal() {
    return dealings == null ? null : dealings.refusal();
  }

  /** Notes that what is saved of someone changes, so a player must be in any commit of goods. */
  void noteUnsaved(Actor actor) {
    if (actor.isPlayer()) {
      if (unsaved == null) {
        unsaved = new LinkedHashSet<>();
      }
      unsaved.add(actor);
    }
  }

  void later(Runnable command) {
    spend(1);
    commands.add(command);
  }

  void tell(Actor player, Envelope message) {
    var word = new Word(player, message);
    later(
        () -> {
          if (!word.held) {
            stage.tell(player, message);
          }
        });
    words.add(word);
  }

  /** It waits for any commit, or what was taken for it could be both kept and picked up. */
  void drop(Sequels.Drop drop) {
    spend(1);
    drops.add(drop);
  }

  /** Like a drop, an errand waits for any commit, and makes one unless it only reads. */
  void send(Errand errand, Outreach outreach) {
    later(() -> outreach.send(errand, needsCommit() ? dealings().committer() : Outreach.NOBODY));
    actsAfar |= !(errand.ask() instanceof Ask.Read);
  }

  void countSearch() {
    if (++searches > MOST_SEARCHES) {
      throw new ScriptException("one call may search the zone at most " + MOST_SEARCHES + " times");
    }
  }

  /** The timers that an owner will have once the commands so far have run. */
  Set<String> timersOf(long owner, Timers timers) {
    if (timerNames == null) {
      timerNames = new HashMap<>();
    }
    return timerNames.computeIfAbsent(owner, timers::namesOf);
  }

  /** In commands. */
  int work() {
    return work;
  }

  boolean needsCommit() {
    return dealings != null && dealings.needsCommit();
  }

  /**
   * Hands its dealings to the books. False if they will not have them, and nothing has changed.
   *
   * @param lucky whether the handler has rolled the dice
   */
  boolean submit(boolean lucky) {
    if (!needsCommit() && !restsOnUnsaved()) {
      return true;
    }
    dealings().involve(unsaved == null ? List.of() : unsaved);
    for (Word word : words) {
      word.held = dealings().tellAfterCommit(word.player, word.message);
    }
    return dealings().submit(lucky, sequels, drops);
  }

  /** Follows {@link #submit}, so that its commands find the goods as it left them. */
  void carryOut() {
    if (draft != null) {
      draft.apply();
    }
    commands.forEach(Runnable::run);
    if (!needsCommit()) {
      drops.forEach(sequels::lay);
    }
  }

  private Dealings dealings() {
    if (dealings == null) {
      Actor doer = purpose instanceof Purpose.ForEvent event ? event.doer() : null;
      dealings = new Dealings(books, detail(), doer);
    }
    return dealings;
  }

  /** Whether it drops loot or acts afar, for something that a crash would let a player do again. */
  private boolean restsOnUnsaved() {
    return (!drops.isEmpty() || actsAfar)
        && (unsaved != null
            || (purpose instanceof Purpose.ForEvent event && STORED_DEEDS.contains(event.type())));
  }

  private void spend(int more) {
    requireWritable();
    if (work + more > MOST_COMMANDS) {
      throw new ScriptException("one call may give at most " + MOST_COMMANDS + " commands");
    } else if (work + more > commandsLeftInTick) {
      throw new ScriptException("scripts have given too many commands in this tick");
    }
    work += more;
  }

  private void requireWritable() {
    if (purpose instanceof Purpose.ForFormula) {
      throw new ScriptException("the damage formula may change nothing");
    }
  }

  /** Which handler this is, for the ledger. */
  private String detail() {
    return switch (purpose) {
      case Purpose.ForEvent(Class<?> type, String subject, _) ->
          subject == null ? Events.nameOf(type) : Events.nameOf(type) + " " + subject;
      case Purpose.ForState(Actor npc) -> "state " + npc.kind();
      case Purpose.ForDirection _, Purpose.ForFormula _ -> "";
    };
  }
}
