package dev.throng.cli.soak.crowd;

import dev.throng.client.play.Belongings;
import dev.throng.client.play.Mail;
import dev.throng.client.play.Pick;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** The mail between a pair. A letter counts as a thing too, so an empty one cannot come or go. */
final class Letters {
  private static final String PAPER = "paper";

  private final AtomicLong written = new AtomicLong();

  static Tally whole(String place, Mail.Letter letter) {
    return new Tally().add(place, PAPER, 1).add(place, letter.items(), letter.money(), 1);
  }

  void send(Hand hand) throws InterruptedException {
    Visitor self = hand.self;
    Belongings has = self.belongings();
    List<Pick> picks = hand.some(has.bag(), 3);
    Map<String, Long> money = hand.oneIn(2) ? hand.someMoney(has.money()) : Map.of();
    if (has.count(Fair.MONEY) < Fair.POSTAGE) {
      return;
    }
    String subject = String.valueOf(written.incrementAndGet());
    String letter = hand.partner.letter(subject);
    Tally change =
        new Tally()
            .add(letter, PAPER, 1)
            .add(self.bag(), Fair.MONEY, -Fair.POSTAGE)
            .move(self.bag(), letter, List.of(), money);
    picks.forEach(pick -> change.move(self.bag(), letter, pick.stack(), pick.count()));
    var sent = self.client.mail().send(hand.partner.name, subject, "", picks, money, 0);
    if (hand.attempt(Operation.MAIL_SEND, change, sent) == Fate.ACKNOWLEDGED
        && self.login.node() != hand.partner.login.node()) {
      hand.witness(Event.MAIL_ACROSS_NODES);
    }
  }

  void read(Hand hand) throws InterruptedException {
    Visitor self = hand.self;
    if (self.mailbox.tryLock()) {
      try {
        for (Mail.Letter letter : self.mailFrom(0).map(Mail.Page::letters).orElse(List.of())) {
          if (!handle(hand, letter)) {
            break;
          }
        }
      } finally {
        self.mailbox.unlock();
      }
    }
  }

  /** Says whether that was acknowledged. */
  private static boolean handle(Hand hand, Mail.Letter letter) throws InterruptedException {
    Mail mail = hand.self.client.mail();
    String here = hand.self.letter(letter.subject());
    Fate fate;
    if (letter.items().isEmpty() && letter.money().isEmpty()) {
      Tally change = new Tally().add(here, PAPER, -1);
      fate = hand.attemptEagerly(Operation.MAIL_DELETE, change, () -> mail.delete(letter));
    } else if (!letter.returned() && hand.oneIn(4)) {
      String there = hand.partner.letter(letter.subject());
      Tally change = whole(there, letter).add(whole(here, letter), -1);
      fate = hand.attemptEagerly(Operation.MAIL_RETURN, change, () -> mail.sendBack(letter, 0));
    } else {
      Tally change = new Tally().move(here, hand.self.bag(), letter.items(), letter.money());
      fate = hand.attemptEagerly(Operation.MAIL_TAKE, change, () -> mail.take(letter, 0));
    }
    return fate == Fate.ACKNOWLEDGED;
  }
}
