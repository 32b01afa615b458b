package dev.throng.engine.mail;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.LetterChange;
import dev.throng.engine.goods.MailReply;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Lot;
import dev.throng.engine.ledger.Picks;
import dev.throng.engine.ledger.Post;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.showcase.Showcase;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.MailHandle;
import dev.throng.protocol.message.MailPage;
import dev.throng.protocol.message.MailSend;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayList;
import java.util.Map;

/** Carries out errands, once the store has answered their questions. */
final class Letters {
  private static final String REASON = "mail";

  /** A page ends before the letter that would pass this, unless that is its first. */
  private static final int PAGE_BYTES = 16 * 1_024;

  private final Stage stage;
  private final Books books;
  private final Showcase showcase;

  Letters(Stage stage, Books books, Showcase showcase) {
    this.stage = stage;
    this.books = books;
    this.showcase = showcase;
  }

  Ruling list(Actor player, int from, MailReply.Page page) {
    MailPage.Builder message = MailPage.newBuilder().setFrom(from).setTotal(page.total());
    int bytes = 0;
    for (Letter letter : page.letters()) {
      MailPage.Letter shown = show(player, letter);
      bytes += shown.getSerializedSize();
      if (bytes > PAGE_BYTES && message.getLettersCount() > 0) {
        break;
      }
      message.addLetters(shown);
    }
    stage.tell(player, Envelope.newBuilder().setMailPage(message).build());
    return Ruling.DONE;
  }

  Ruling send(Request request, MailSend letter, MailReply.Recipient to) {
    Actor player = request.player();
    if (to.characterId() == player.characterId()) {
      return new Ruling.Refused(Verdict.WRONG_TARGET, "You cannot write to yourself.");
    } else if (to.letters() >= Letter.MAILBOX) {
      stage.tallies().count("mail.mailboxes.full");
      return new Ruling.Refused(Verdict.NO_ROOM, to.name() + "'s mailbox is full.");
    } else if (letter.getItemsCount() + letter.getMoneyCount() > 0
        && books.mailbox(player).overflows()) {
      return new Ruling.Refused(
          Verdict.NO_ROOM, "Your own mailbox has no room, should this come back.");
    }
    EconomyRules.Mail rules = stage.rules().economy().mail();
    Transaction transaction = books.begin(request, REASON, to.name());
    var items = new ArrayList<Lot>();
    for (Pick pick : letter.getItemsList()) {
      items.add(Picks.liftToGive(transaction, player, pick));
    }
    var money = new ArrayList<Lot>();
    for (Amount amount : letter.getMoneyList()) {
      money.add(Picks.liftToGive(transaction, player, amount, stage.rules()));
    }
    transaction.pay(player, rules.postage(), 1);
    var cover =
        new Post.Cover(
            to.characterId(),
            player.characterId(),
            player.name(),
            letter.getSubject(),
            letter.getBody(),
            stage.wallMs(),
            stage.wallMs() + rules.expires().toMillis());
    transaction.post().send(player, cover, items, money);
    return books.submit(transaction);
  }

  Ruling handle(Request request, Letter letter, MailHandle.Deed asked) {
    LetterChange.Deed deed =
        switch (asked) {
          case READ -> LetterChange.Deed.READ;
          case TAKE -> LetterChange.Deed.EMPTIED;
          case RETURN -> LetterChange.Deed.RETURNED;
          case DELETE -> LetterChange.Deed.DELETED;
          case UNRECOGNIZED -> throw new IllegalArgumentException("no deed");
        };
    boolean moves = deed == LetterChange.Deed.EMPTIED || deed == LetterChange.Deed.RETURNED;
    if (deed == LetterChange.Deed.READ && letter.read()) {
      return Ruling.DONE;
    } else if (moves && letter.attachments().isEmpty()) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "There is nothing in that letter.");
    } else if (deed == LetterChange.Deed.RETURNED && (letter.sender() == 0 || letter.returned())) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "That letter cannot be sent back.");
    }
    Transaction transaction = books.begin(request, REASON, letter.senderName());
    transaction.post().handle(request.player(), letter, deed);
    return books.submit(transaction);
  }

  private MailPage.Letter show(Actor player, Letter letter) {
    MailPage.Letter.Builder shown =
        MailPage.Letter.newBuilder()
            .setId(letter.id())
            .setFromGame(letter.sender() == 0)
            .setSender(letter.senderName())
            .setSubject(letter.subject())
            .setBody(letter.body())
            .setSentMs(letter.sentAtMs())
            .setExpiryMs(letter.expiresAtMs())
            .setRead(letter.read())
            .setReturned(letter.returned());
    for (Stack stack : letter.attachments().stacks().values()) {
      shown.addItems(showcase.show(player, stack));
    }
    for (Map.Entry<String, Long> money : letter.attachments().purse().entrySet()) {
      String id = showcase.catalogue().presentId(money.getKey());
      shown.putMoney(id, shown.getMoneyOrDefault(id, 0) + money.getValue());
    }
    return shown.build();
  }
}
