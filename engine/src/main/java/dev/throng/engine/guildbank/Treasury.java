package dev.throng.engine.guildbank;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Part;
import dev.throng.engine.Question;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.inventory.Refusals;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.schema.Units;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.GuildBankDeposit;
import dev.throng.protocol.message.GuildBankWithdraw;
import dev.throng.protocol.message.Verdict;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes players' actions at their guilds' banks. A player's run one at a time, and each reads the
 * bank only once the one before has settled. One whose commit is refused, mostly since another
 * member came first, is judged afresh against the bank as it then is.
 */
public final class Treasury implements Part {
  private static final int MOST_IN_LINE = 16;
  private static final int MOST_TRIES = 8;
  private static final int PATIENCE_TICKS = 10 * TICKS_PER_SECOND;

  /** What others' changes may cost a player's link. The slowest still has room for it. */
  private static final int NEWS_BYTES_PER_SECOND = 2_000;

  /** The same for its own, so that a burst at a huge bank does not bring it many times over. */
  private static final int ECHO_BYTES_PER_TICK = 2_000;

  private static final Ruling.Refused UNREACHABLE =
      new Ruling.Refused(Verdict.BUSY, "The guild's bank cannot be reached now.");

  private final transient Stage stage;
  private final transient Books books;
  private final transient Story story;
  private final transient Moves moves;
  private final transient Statements statements;

  /** Only those who have used a bank have one. */
  private final Slots<Visit> visits = new Slots<>();

  private final Turns turns = new Turns();

  /** The serials of those for whom there is something to do. */
  private final Set<Long> waiting = new LinkedHashSet<>();

  private long questions;

  /** This tick's, by question. */
  private final transient Map<Long, BankReply> replies = new HashMap<>();

  public Treasury(Stage stage, Books books, Showcase showcase, Story story) {
    this.stage = stage;
    this.books = books;
    this.story = story;
    moves = new Moves(stage, books, showcase);
    statements = new Statements(stage, showcase);
  }

  @Override
  public String name() {
    return "treasury";
  }

  /** Takes any of the three actions. */
  public Ruling take(Request request, Action action) {
    Actor player = request.player();
    Ruling.Refused obstacle = obstacle(player, action);
    if (obstacle != null) {
      return obstacle;
    } else if (visits.get(player.id()) == null) {
      visits.put(player, new Visit());
    }
    Visit visit = visits.of(player);
    if (visit.line.size() >= MOST_IN_LINE) {
      stage.tallies().count("guildbank.actions.overflows");
      return new Ruling.Refused(Verdict.TOO_OFTEN, "The bank is still busy with your last.");
    } else if (visit.line.isEmpty()) {
      visit.question = 0; // Its answer could be older than what the player has since heard of.
    }
    visit.line.addLast(new Visit.Ticket(action, stage.now() + PATIENCE_TICKS, 0));
    visit.openUntilTick = stage.now() + Units.ticks(BankChanged.OPEN_FOR);
    waiting.add(player.serial());
    return Ruling.LATER;
  }

  /** Whether the player has a commit that may well be refused, with all that is built on it. */
  public boolean isSettling(Actor player) {
    Visit visit = visits.get(player.id());
    return visit != null && visit.staged != null;
  }

  /** It is acted on in {@link #advance}, as no transaction may come among the inputs. */
  public void answered(Input.BankAnswered input) {
    replies.put(input.request(), input.reply());
  }

  public void advance() {
    turns.forgetOld(stage.now());
    if (!waiting.isEmpty()) {
      waiting.removeIf(serial -> !serve(stage.find(serial)));
    }
    replies.clear();
  }

  @Override
  public void hear(Happening happening) {
    if (happening instanceof Happening.Settled(Actor player, long operation, boolean committed)) {
      Visit visit = visits.get(player.id());
      if (visit != null && visit.staged != null && visit.staged.operation() == operation) {
        settle(player, visit, visit.staged, committed);
      }
    }
  }

  @Override
  public @Nullable Object answer(Actor player, Question<?> question) {
    if (!(question instanceof BankChanged change)) {
      return null;
    }
    Visit visit = visits.get(player.id());
    if (visit == null
        || stage.now() >= visit.openUntilTick
        || (change.guild() == visit.shown.guild() && change.version() <= visit.shown.version())) {
      return false;
    }
    visit.showAtTick = Math.min(visit.showAtTick, visit.quietUntilTick);
    waiting.add(player.serial());
    return true;
  }

  @Override
  public void dismiss(Actor actor) {
    visits.remove(actor);
  }

  @Override
  public @Nullable Object inspect(Actor actor) {
    return visits.get(actor.id());
  }

  /** Moves a player's line on, and says whether anything is left to do. */
  private boolean serve(@Nullable Actor player) {
    if (player == null) {
      return false;
    }
    Visit visit = visits.of(player);
    BankReply reply = replies.get(visit.question);
    if (reply != null) {
      visit.question = 0;
      heed(player, visit, reply);
    }
    while (!visit.line.isEmpty() && stage.now() >= visit.line.getFirst().deadlineTick()) {
      stage.tallies().count("guildbank.actions.timeouts");
      conclude(player, visit, UNREACHABLE);
    }
    long dueTick = visit.line.isEmpty() ? visit.showAtTick : visit.askAtTick;
    if (visit.question == 0 && visit.staged == null && stage.now() >= dueTick) {
      visit.question = ++questions;
      visit.showAtTick = Visit.NEVER;
      stage.output(new Output.AskBank(visit.question, player.characterId()));
    }
    return !visit.line.isEmpty() || visit.question != 0 || visit.showAtTick != Visit.NEVER;
  }

  private void heed(Actor player, Visit visit, BankReply reply) {
    Visit.Ticket ticket = visit.line.peekFirst();
    if (!(reply instanceof BankReply.Seen bank)) {
      if (ticket != null) {
        var none = new Ruling.Refused(Verdict.NOT_PERMITTED, "You are in no guild.");
        conclude(player, visit, reply instanceof BankReply.NoGuild ? none : UNREACHABLE);
      }
    } else if (ticket == null) {
      show(player, visit, bank);
    } else if (ticket.action().hasGuildBankOpen()) {
      show(player, visit, bank);
      conclude(player, visit, Ruling.DONE);
    } else if (!turns.isTaken(bank) && !books.hasOpenCommit(player)) {
      // Otherwise it asks again: a refusal would take the rest of that commit with it.
      move(player, visit, ticket, bank);
    }
  }

  private void move(Actor player, Visit visit, Visit.Ticket ticket, BankReply.Seen bank) {
    Ruling ruling = moves.stage(player, ticket.action(), bank);
    if (ruling instanceof Ruling.Staged(long operation)) {
      turns.take(bank, stage.now());
      var change = new BankChanged(bank.access().guild(), bank.version() + 1);
      visit.staged = new Visit.Staged(ticket, operation, change);
    }
    visit.showAtTick = visit.echoFromTick;
    conclude(player, visit, ruling);
  }

  private void conclude(Actor player, Visit visit, Ruling ruling) {
    visit.question = 0;
    books.answer(new Request(player, visit.line.removeFirst().action().getNumber()), ruling);
  }

  private void settle(Actor player, Visit visit, Visit.Staged staged, boolean committed) {
    visit.staged = null;
    Visit.Ticket ticket = staged.ticket();
    var request = new Request(player, ticket.action().getNumber());
    int refusals = ticket.refusals() + 1;
    if (committed) {
      boolean deposit = ticket.action().hasGuildBankDeposit();
      stage.tallies().count(deposit ? "guildbank.deposits" : "guildbank.withdrawals");
      stage.output(new Output.Post(staged.change()));
      books.answer(request, Ruling.DONE);
    } else if (refusals < MOST_TRIES) {
      stage.tallies().count("guildbank.actions.retried");
      visit.line.addFirst(new Visit.Ticket(ticket.action(), ticket.deadlineTick(), refusals));
      // Pauses of different lengths keep it from falling in step with a rival's actions.
      visit.askAtTick = stage.now() + ticket.refusals();
    } else {
      stage.tallies().count("guildbank.actions.abandoned");
      books.answer(
          request, new Ruling.Refused(Verdict.NOT_SAVED, "The bank is too busy to save that now."));
    }
  }

  private void show(Actor player, Visit visit, BankReply.Seen bank) {
    int bytes = statements.send(player, bank);
    visit.shown = new BankChanged(bank.access().guild(), bank.version());
    visit.echoFromTick = stage.now() + bytes / ECHO_BYTES_PER_TICK;
    visit.quietUntilTick =
        stage.now() + Math.max(1, bytes / NEWS_BYTES_PER_SECOND) * (long) TICKS_PER_SECOND;
  }

  private Ruling.@Nullable Refused obstacle(Actor player, Action action) {
    GuildBankDeposit deposit = action.getGuildBankDeposit();
    GuildBankWithdraw withdrawal = action.getGuildBankWithdraw();
    if (!stage.rules().hasGoods()) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "The game has no bank.");
    } else if (action.hasGuildBankOpen()) {
      return unlessAt(player, action.getGuildBankOpen().getNpc());
    } else if (deposit.hasItem() || deposit.hasMoney()) {
      return unlessAt(player, deposit.getNpc());
    } else if (withdrawal.hasItem() || withdrawal.hasMoney()) {
      return unlessAt(player, withdrawal.getNpc());
    }
    return new Ruling.Refused(Verdict.INVALID, "Name an item or some money.");
  }

  private Ruling.@Nullable Refused unlessAt(Actor player, int npc) {
    return stage.rules().guilds().bank().anywhere()
        ? Refusals.ifUnfit(player)
        : Refusals.unlessAt(story, player, npc, stage.rules().economy().bankers());
  }
}
