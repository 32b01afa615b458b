package dev.throng.engine.mail;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Part;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.MailReply;
import dev.throng.engine.inventory.Refusals;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.MailHandle;
import dev.throng.protocol.message.MailList;
import dev.throng.protocol.message.MailSend;
import dev.throng.protocol.message.Verdict;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What players do with letters. A player's errands run one at a time, and none asks its question
 * until the one before has settled. So no reply is older than that player's own commits, and a
 * letter cannot be claimed twice.
 */
public final class Mail implements Part {
  private static final int MOST_IN_LINE = 16;
  private static final int PATIENCE_TICKS = 10 * TICKS_PER_SECOND;

  /** Longer than it takes from the store's reading of a character to its landing. */
  private static final int ENTRY_TICKS = 60 * TICKS_PER_SECOND;

  private static final Ruling.Refused UNREACHABLE =
      new Ruling.Refused(Verdict.BUSY, "The post cannot be reached now.");

  private final transient Stage stage;
  private final transient Books books;
  private final transient Story story;
  private final transient Letters letters;
  private final transient Notices notices;
  private final Slots<Desk> desks = new Slots<>();
  private final Stamps stamps = new Stamps();

  /** The serials of those who have errands in line. */
  private final Set<Long> waiting = new LinkedHashSet<>();

  /** When a notice came for each character that was not here, as it may be on its way in. */
  private final SequencedMap<Long, Long> missedAtTick = new LinkedHashMap<>();

  private long questions;

  /** This tick's, by question. */
  private final transient Map<Long, MailReply> replies = new HashMap<>();

  public Mail(Stage stage, Books books, Showcase showcase, Story story) {
    this.stage = stage;
    this.books = books;
    this.story = story;
    letters = new Letters(stage, books, showcase);
    notices = new Notices(stage, books);
  }

  @Override
  public String name() {
    return "mail";
  }

  public Ruling list(Request request, MailList action) {
    return action.getFrom() < 0
        ? new Ruling.Refused(Verdict.INVALID, "No mailbox has so many letters.")
        : queue(request, new Errand.Listing(action.getFrom()));
  }

  public Ruling send(Request request, MailSend action) {
    MailSend letter = Wording.tidy(action);
    Ruling.Refused obstacle = obstacle(request.player(), action.getNpc());
    Ruling.Refused fault = Wording.fault(letter);
    if (obstacle != null) {
      return obstacle;
    } else if (fault != null) {
      return fault;
    } else if (letter.getItemsCount() > Letter.MOST_STACKS) {
      return new Ruling.Refused(
          Verdict.NO_ROOM, "A letter holds " + Letter.MOST_STACKS + " stacks.");
    } else if (!stamps.take(request.player().characterId(), stage.now())) {
      stage.tallies().count("mail.sends.limited");
      return new Ruling.Refused(Verdict.TOO_OFTEN, "Wait a little before you write again.");
    }
    return queue(request, new Errand.Sending(letter));
  }

  public Ruling handle(Request request, MailHandle action) {
    Ruling.Refused obstacle =
        action.getDeed() == MailHandle.Deed.TAKE
            ? obstacle(request.player(), action.getNpc())
            : null;
    if (action.getDeed() == MailHandle.Deed.UNRECOGNIZED) {
      return new Ruling.Refused(Verdict.INVALID, "That cannot be done with a letter.");
    } else if (obstacle != null) {
      return obstacle;
    }
    return queue(request, new Errand.Handling(action.getLetter(), action.getDeed()));
  }

  /** It is acted on in {@link #advance}, as no transaction may come among the inputs. */
  public void answered(Input.MailAnswered input) {
    replies.put(input.request(), input.reply());
  }

  public void changed(Input.MailChanged input) {
    Actor player = books.player(input.characterId());
    if (player == null) {
      missedAtTick.putLast(input.characterId(), stage.now());
    } else {
      notices.changed(player, desks.of(player), input);
    }
  }

  public void advance() {
    stamps.forgetOld(stage.now());
    while (!missedAtTick.isEmpty()
        && stage.now() >= missedAtTick.firstEntry().getValue() + ENTRY_TICKS) {
      missedAtTick.pollFirstEntry();
    }
    if (!waiting.isEmpty()) {
      waiting.removeIf(serial -> !serve(stage.find(serial)));
    }
    replies.clear();
  }

  @Override
  public void receive(Actor player, Estate estate) {
    desks.put(player, new Desk(estate.unreadLetters()));
    if (missedAtTick.remove(player.characterId()) != null) {
      recount(player);
    }
  }

  @Override
  public void hear(Happening happening) {
    switch (happening) {
      case Happening.Joined(Actor player) -> notices.welcome(player, desks.of(player));
      case Happening.Settled settled -> settle(settled);
      default -> {}
    }
  }

  @Override
  public void dismiss(Actor actor) {
    desks.remove(actor);
  }

  @Override
  public @Nullable Object inspect(Actor actor) {
    return desks.get(actor.id());
  }

  private Ruling queue(Request request, Errand errand) {
    Desk desk = desks.of(request.player());
    if (desk.line.size() >= MOST_IN_LINE) {
      stage.tallies().count("mail.errands.overflows");
      return new Ruling.Refused(Verdict.TOO_OFTEN, "The post is still busy with your last.");
    }
    desk.line.addLast(new Desk.Ticket(errand, request.number(), stage.now() + PATIENCE_TICKS));
    waiting.add(request.player().serial());
    return Ruling.LATER;
  }

  private void recount(Actor player) {
    queue(new Request(player, 0), new Errand.Counting());
  }

  /** Moves a player's line on, and says whether anything is left in it. */
  private boolean serve(@Nullable Actor player) {
    if (player == null) {
      return false;
    }
    Desk desk = desks.of(player);
    MailReply reply = replies.get(desk.question);
    if (reply != null) {
      Desk.Ticket ticket = desk.line.getFirst();
      conclude(player, desk, rule(new Request(player, ticket.action()), ticket.errand(), reply));
    }
    while (!desk.line.isEmpty() && stage.now() >= desk.line.getFirst().deadlineTick()) {
      stage.tallies().count("mail.errands.timeouts");
      conclude(player, desk, UNREACHABLE);
    }
    if (!desk.line.isEmpty() && desk.question == 0 && desk.operation == 0) {
      desk.question = ++questions;
      desk.noticed = false;
      stage.output(
          new Output.AskMail(
              desk.question, player.characterId(), desk.line.getFirst().errand().query()));
    }
    return !desk.line.isEmpty();
  }

  private Ruling rule(Request request, Errand errand, MailReply reply) {
    Actor player = request.player();
    Desk desk = desks.of(player);
    desk.opensLetter = false;
    desk.removesLetter = false;
    if (reply instanceof MailReply.Page page) {
      notices.counted(player, desk, page);
    }
    return switch (errand) {
      case Errand.Listing(int from) when reply instanceof MailReply.Page page ->
          letters.list(player, from, page);
      case Errand.Sending(MailSend letter) when reply instanceof MailReply.Recipient to ->
          letters.send(request, letter, to);
      case Errand.Sending _ when reply instanceof MailReply.Blocked(String name) ->
          new Ruling.Refused(
              Verdict.BLOCKED, "A block stops letters between you and " + name + ".");
      case Errand.Sending _ when reply instanceof MailReply.Nobody ->
          new Ruling.Refused(Verdict.NO_TARGET, "Nobody in this realm has that name.");
      case Errand.Handling(_, MailHandle.Deed deed) when reply instanceof MailReply.Page page -> {
        if (page.letters().isEmpty()) {
          yield new Ruling.Refused(Verdict.CHANGED, "That letter is no longer there.");
        }
        desk.opensLetter = !page.letters().getFirst().read();
        desk.removesLetter = deed == MailHandle.Deed.DELETE || deed == MailHandle.Deed.RETURN;
        yield letters.handle(request, page.letters().getFirst(), deed);
      }
      case Errand.Counting _ -> Ruling.DONE;
      default -> UNREACHABLE;
    };
  }

  private void conclude(Actor player, Desk desk, Ruling ruling) {
    Desk.Ticket ticket = desk.line.removeFirst();
    desk.question = 0;
    if (ruling instanceof Ruling.Staged(long operation)) {
      desk.operation = operation;
    } else if (ticket.action() != 0) {
      books.answer(new Request(player, ticket.action()), ruling);
    }
  }

  private void settle(Happening.Settled settled) {
    Actor player = settled.player();
    Desk desk = desks.of(player);
    if (desk.operation != settled.operation()) {
      return;
    }
    desk.operation = 0;
    if (settled.committed() && desk.removesLetter) {
      books.mailbox(player).add(-1);
    }
    if (settled.committed() && desk.opensLetter) {
      if (desk.noticed) {
        recount(player);
      } else {
        notices.setUnread(player, desk, Math.max(0, desk.unread - 1));
      }
    }
  }

  /** What keeps a player from sending a letter or emptying one. */
  private Ruling.@Nullable Refused obstacle(Actor player, int npc) {
    return Refusals.unlessAt(story, player, npc, stage.rules().economy().mail().at());
  }
}
