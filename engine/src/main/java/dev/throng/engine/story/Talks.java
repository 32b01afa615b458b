package dev.throng.engine.story;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.rules.Dialogue;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.rules.Quest;
import dev.throng.protocol.message.Choose;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Talk;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Players' talks with NPCs. A page is shown at the end of a tick, so its conditions see what quests
 * and scripts made of the last answer.
 */
final class Talks {
  private static final int START_WITHIN_MM = 5_000;
  private static final int END_BEYOND_MM = 10_000;
  private static final int PATIENCE_TICKS = 10 * 60 * TICKS_PER_SECOND;

  private static final class Conversation {
    final long npc;

    /** Null until the opening page has been chosen. */
    @Nullable String page;

    /** Whether the player has seen the page. */
    boolean shown;

    /** The places on the page of the choices that were shown. */
    final List<Integer> offered = new ArrayList<>();

    long endTick;

    Conversation(long npc) {
      this.npc = npc;
    }
  }

  private final transient Stage stage;
  private final transient Terms terms;
  private final transient Quests quests;
  private final transient Nearness nearness;

  /** By the player's serial. */
  private final SortedMap<Long, Conversation> open = new TreeMap<>();

  private final Slots<Integer> pagesShown = new Slots<>();

  Talks(Stage stage, Terms terms, Quests quests, Nearness nearness) {
    this.stage = stage;
    this.terms = terms;
    this.quests = quests;
    this.nearness = nearness;
  }

  Verdict begin(Actor player, int npcId) {
    Actor npc = stage.actor(npcId);
    if (npc == null || npc.hidden() || npc.isLeaving()) {
      return Verdict.NO_TARGET;
    } else if (npc.isPlayer() || !npc.isAlive()) {
      return Verdict.WRONG_TARGET;
    }
    Verdict verdict = Story.fitness(player);
    if (verdict == Verdict.ACCEPTED) {
      verdict = nearness.toNpc(player, npc, START_WITHIN_MM);
    }
    if (verdict == Verdict.ACCEPTED) {
      if (dialogueOf(npc) != null) {
        open.put(player.serial(), new Conversation(npc.serial()));
      } else {
        end(player);
      }
      stage.post(new Happening.Talked(player, npc));
    }
    return verdict;
  }

  Verdict choose(Actor player, Choose answer) {
    Conversation talk = open.get(player.serial());
    if (talk == null || !talk.shown || answer.getTalk() != lastPage(player)) {
      return Verdict.UNAVAILABLE;
    } else if (!answer.hasChoice()) {
      end(player);
      return Verdict.ACCEPTED;
    } else if (Integer.compareUnsigned(answer.getChoice(), talk.offered.size()) >= 0) {
      return Verdict.INVALID;
    } else if (Story.fitness(player) != Verdict.ACCEPTED) {
      return Story.fitness(player);
    }
    Actor npc = partner(player, talk);
    Dialogue.Page page = npc == null ? null : pageOf(player, npc, talk);
    if (npc == null || page == null) {
      return Verdict.UNAVAILABLE;
    }
    Dialogue.Choice choice = page.choices().get(talk.offered.get(answer.getChoice()));
    talk.shown = false;
    if (!isOffered(player, choice)) {
      return Verdict.UNAVAILABLE; // The page comes again, without it.
    }
    follow(player, npc, talk, choice);
    return Verdict.ACCEPTED;
  }

  /** Shows the pages that are due, and ends the talks that cannot go on. */
  void report() {
    if (!open.isEmpty()) {
      open.entrySet().removeIf(each -> !goOn(playerOf(each.getKey()), each.getValue()));
    }
  }

  /** Each page comes again under a new number, since its choices may have changed places. */
  void reloaded() {
    open.values().forEach(talk -> talk.shown = false);
  }

  void forget(Actor actor) {
    open.remove(actor.serial());
    pagesShown.remove(actor);
  }

  private void follow(Actor player, Actor npc, Conversation talk, Dialogue.Choice choice) {
    Quest quest = choice.starts() == null ? null : stage.rules().quests().get(choice.starts());
    if (quest != null) {
      quests.start(player, quest);
    }
    if (choice.signal() != null) {
      stage.post(new Happening.Chose(player, npc, choice.signal()));
    }
    talk.page = choice.next();
    if (talk.page == null) {
      end(player);
    }
  }

  private boolean goOn(Actor player, Conversation talk) {
    Actor npc = partner(player, talk);
    if (npc != null && talk.shown && stage.now() < talk.endTick) {
      return true;
    }
    Dialogue.Page page = npc == null || talk.shown ? null : pageOf(player, npc, talk);
    if (npc == null || page == null) {
      tell(player, Talk.newBuilder());
      return false;
    }
    show(player, npc, talk, page);
    return true;
  }

  private void show(Actor player, Actor npc, Conversation talk, Dialogue.Page page) {
    Talk.Builder message = Talk.newBuilder().setNpc(npc.id()).setText(page.text());
    talk.page = page.id();
    talk.shown = true;
    talk.endTick = stage.now() + PATIENCE_TICKS;
    talk.offered.clear();
    for (int i = 0; i < page.choices().size(); i++) {
      if (isOffered(player, page.choices().get(i))) {
        talk.offered.add(i);
        message.addChoices(page.choices().get(i).text());
      }
    }
    tell(player, message);
  }

  private void end(Actor player) {
    if (open.remove(player.serial()) != null) {
      tell(player, Talk.newBuilder());
    }
  }

  /** Null if the two can talk no longer. */
  private @Nullable Actor partner(Actor player, Conversation talk) {
    Actor npc = stage.find(talk.npc);
    return npc != null
            && npc.isAlive()
            && player.isAlive()
            && !npc.hidden()
            && !npc.isLeaving()
            && nearness.isWithin(player, npc, END_BEYOND_MM)
        ? npc
        : null;
  }

  /** Null if a reload has taken it away. */
  private Dialogue.@Nullable Page pageOf(Actor player, Actor npc, Conversation talk) {
    Dialogue dialogue = dialogueOf(npc);
    if (dialogue == null) {
      return null;
    } else if (talk.page != null) {
      return dialogue.pages().get(talk.page);
    }
    return dialogue.pages().values().stream()
        .filter(page -> page.opens() != null && terms.holds(player, page.opens()))
        .findFirst()
        .or(() -> dialogue.pages().values().stream().findFirst())
        .orElse(null);
  }

  private @Nullable Dialogue dialogueOf(Actor npc) {
    String id = stage.rules().npcs().getOrDefault(npc.kind(), NpcKind.DEFAULT).dialogue();
    return id == null ? null : stage.rules().dialogues().get(id);
  }

  private boolean isOffered(Actor player, Dialogue.Choice choice) {
    return terms.holds(player, choice.requires())
        && (choice.starts() == null || terms.isAvailable(player, choice.starts()));
  }

  private Actor playerOf(long serial) {
    return Objects.requireNonNull(stage.find(serial));
  }

  private int lastPage(Actor player) {
    return Objects.requireNonNullElse(pagesShown.get(player.id()), 0);
  }

  private void tell(Actor player, Talk.Builder page) {
    pagesShown.put(player, lastPage(player) + 1);
    stage.tell(player, Envelope.newBuilder().setTalk(page.setNumber(lastPage(player))).build());
  }
}
