package dev.throng.engine.world;

import dev.throng.engine.Actor;
import dev.throng.engine.Input;
import dev.throng.engine.Part;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.script.Scripts;
import dev.throng.engine.story.Story;
import dev.throng.engine.travel.Travel;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Holds each of a player's actions until the steps before it have run, and then has it judged. */
final class Actions implements Part {
  /** Steps travel by another way than actions, and may have been lost. */
  static final int PATIENCE_TICKS = 8;

  static final int MOST_WAITING = 16;

  /**
   * A player who has had scripts do this much waits for the next tick, and leaves others theirs.
   */
  private static final int SCRIPT_WORK_IN_A_TURN = 1_000;

  private record Waiting(Action action, long sinceTick) {}

  private final transient Stage stage;
  private final transient Combat combat;
  private final transient Story story;
  private final transient Scripts scripts;
  private final transient Books books;
  private final transient Economy economy;
  private final transient Travel travel;
  private final transient Runnable settle;
  private final Slots<Integer> latestNumbers = new Slots<>();

  /** By entity, in the order in which they came. */
  private final Map<Integer, ArrayDeque<Waiting>> waiting = new LinkedHashMap<>();

  Actions(
      Stage stage,
      Combat combat,
      Story story,
      Scripts scripts,
      Books books,
      Economy economy,
      Travel travel,
      Runnable settle) {
    this.stage = stage;
    this.combat = combat;
    this.story = story;
    this.scripts = scripts;
    this.books = books;
    this.economy = economy;
    this.travel = travel;
    this.settle = settle;
  }

  @Override
  public String name() {
    return "actions";
  }

  @Override
  public void dismiss(Actor actor) {
    latestNumbers.remove(actor);
    waiting.remove(actor.id());
  }

  void add(Input.Act act) {
    Actor player = stage.actor(act.entityId());
    Action action = act.action();
    if (player == null || !player.isPlayer() || !isNew(player, action)) {
      return;
    }
    latestNumbers.put(player, action.getNumber());
    ArrayDeque<Waiting> queue = waiting.computeIfAbsent(player.id(), _ -> new ArrayDeque<>(2));
    if (queue.size() < MOST_WAITING) {
      queue.addLast(new Waiting(action, stage.now()));
      player.hurry();
    } else {
      books.answer(new Request(player, action.getNumber()), Ruling.of(Verdict.TOO_OFTEN));
    }
  }

  void perform() {
    for (var each = waiting.entrySet().iterator(); each.hasNext(); ) {
      Map.Entry<Integer, ArrayDeque<Waiting>> entry = each.next();
      Actor player = Objects.requireNonNull(stage.actor(entry.getKey()));
      ArrayDeque<Waiting> queue = entry.getValue();
      int workBefore = scripts.workDone();
      while (!queue.isEmpty() && isDue(player, queue.getFirst())) {
        if (scripts.workDone() - workBefore >= SCRIPT_WORK_IN_A_TURN) {
          stage.tallies().count("scripts.actions.delayed");
          break;
        }
        Action action = queue.removeFirst().action();
        var request = new Request(player, action.getNumber());
        books.answer(request, judge(request, action));
        if (action.hasInteract() || action.hasChoose() || action.hasInventoryUse()) {
          settle.run(); // What a script charges for it must be gone before the next is judged.
        }
      }
      if (queue.isEmpty()) {
        each.remove();
      }
    }
  }

  private boolean isNew(Actor player, Action action) {
    int latest = Objects.requireNonNullElse(latestNumbers.get(player.id()), 0);
    return Integer.compareUnsigned(action.getNumber(), latest) > 0;
  }

  private boolean isDue(Actor player, Waiting next) {
    long heldTicks = stage.now() - next.sinceTick();
    boolean inStep = (short) (next.action().getStep() - player.ack()) <= 0;
    return heldTicks >= PATIENCE_TICKS + Combat.EARLY_TICKS
        || ((inStep || heldTicks >= PATIENCE_TICKS)
            && !economy.treasury.isSettling(player)
            && !combat.isEarly(player, next.action(), heldTicks));
  }

  private Ruling judge(Request request, Action action) {
    Actor player = request.player();
    if (travel.isUnderWay(player)) {
      return Travel.ON_THE_WAY;
    }
    return switch (action.getActionCase()) {
      case ATTACK -> Ruling.of(combat.attack(player, action.getAttack()));
      case CANCEL_CAST -> Ruling.of(combat.cancelCast(player));
      case RESPAWN -> Ruling.of(combat.respawn(player));
      case INTERACT -> story.interact(request, action.getInteract());
      case CHOOSE -> Ruling.of(story.choose(player, action.getChoose()));
      case ABANDON_QUEST -> Ruling.of(story.abandon(player, action.getAbandonQuest().getQuest()));
      case GAME_MESSAGE -> scripts.receive(request, action.getGameMessage());
      case MAIL_SEND ->
          scripts.review(
              player, action.getMailSend(), letter -> economy.mail.send(request, letter));
      case SWITCH_LAYER -> travel.switchLayer(player, action.getSwitchLayer().getLayer());
      case LEAVE_INSTANCE -> travel.leaveInstance(player);
      default -> economy.judge(request, action);
    };
  }
}
