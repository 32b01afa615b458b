package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.TestGame.at;
import static dev.throng.content.rehearsal.exchange.Dealer.handling;
import static dev.throng.content.rehearsal.exchange.Dealer.letter;
import static dev.throng.content.rehearsal.exchange.Dealer.listing;
import static dev.throng.content.rehearsal.exchange.Dealer.sending;
import static dev.throng.content.rehearsal.goods.Shopper.amount;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.MailHandle.Deed.DELETE;
import static dev.throng.protocol.message.MailHandle.Deed.READ;
import static dev.throng.protocol.message.MailHandle.Deed.TAKE;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.BOUND;
import static dev.throng.protocol.message.Verdict.BUSY;
import static dev.throng.protocol.message.Verdict.CANNOT_PAY;
import static dev.throng.protocol.message.Verdict.CHANGED;
import static dev.throng.protocol.message.Verdict.DEAD;
import static dev.throng.protocol.message.Verdict.INVALID;
import static dev.throng.protocol.message.Verdict.NOT_SAVED;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.NO_TARGET;
import static dev.throng.protocol.message.Verdict.OUT_OF_RANGE;
import static dev.throng.protocol.message.Verdict.TOO_OFTEN;
import static dev.throng.protocol.message.Verdict.UNKNOWN;
import static dev.throng.protocol.message.Verdict.WRONG_TARGET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Input;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.Letter;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.MailNotice;
import dev.throng.protocol.message.MailPage;
import dev.throng.protocol.message.MailSend;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Stack;
import dev.throng.protocol.message.Verdict;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SendingTests extends Crossroads {
  private Dealer ann;
  private Dealer bob;

  @BeforeEach
  void meet() {
    start(TestGame.withRules(RULES).rebuiltEvery(7));
    ann = join("Ann");
    bob = join("Bob", 90, 0);
  }

  @Test
  void aLetterTakesItsGoodsAndPostageAndTheRecipientIsToldAtOnce() {
    Stack sword = ann.shopper.at(SWORD);

    assertThat(
            ann.mail(
                letter(" bOB ", pick(SWORD, 1), pick(HERBS, 4))
                    .setBody("For you.")
                    .addMoney(amount("gold", 30))))
        .isEqualTo(ACCEPTED);

    assertThat(ledger("mail")).containsExactlyInAnyOrder("1 sword", "4 herb", "30 gold", "-2 gold");
    assertThat(ann.count("gold")).isEqualTo(68);
    assertThat(bob.shopper.heard(Envelope::hasMailNotice, Envelope::getMailNotice))
        .containsExactly(MailNotice.newBuilder().setUnread(1).setArrived(true).build());
    MailPage.Letter letter = bob.newest();
    assertThat(List.of(letter.getSender(), letter.getSubject(), letter.getBody()))
        .containsExactly("Ann", "Hello", "For you.");
    assertThat(letter.getItems(0)).isEqualTo(sword);
    assertThat(letter.getMoneyMap()).containsExactly(entry("gold", 30L));
    assertThat(letter.getExpiryMs() - letter.getSentMs()).isEqualTo(Duration.ofDays(7).toMillis());
    assertThat(letter.getFromGame()).isFalse();
  }

  @Test
  void someoneWhoIsOfflineIsToldOnEntry() {
    bob.performer.leave();
    assertThat(ann.mail(letter("Bob", pick(HERBS, 4)))).isEqualTo(ACCEPTED);

    bob.enter();

    assertThat(bob.shopper.heard(Envelope::hasMailNotice, Envelope::getMailNotice))
        .containsExactly(MailNotice.newBuilder().setUnread(1).build());
    assertThat(bob.handle(bob.newest(), TAKE)).isEqualTo(ACCEPTED);
    assertThat(bob.count("herb")).isEqualTo(14);
  }

  @Test
  void aLetterThatComesWhileItsRecipientIsOnTheWayInIsNotMissed() {
    bob.performer.leave();
    Input.Join was = bob.performer.stored();
    Estate readEarly = vault().claim(was.characterId());
    ann.mail(letter("Bob"));

    rehearsal.submit(
        new Input.Join(
            was.characterId(), was.identity(), was.position(), 0, 1, was.state(), readEarly));
    pass(0.2);

    assertThat(bob.unread()).isEqualTo(1);
  }

  @Test
  void aLetterNeedsAnotherCharactersName() {
    assertThat(ann.mail(letter("Nobody"))).isEqualTo(NO_TARGET);
    assertThat(ann.mail(letter("ann"))).isEqualTo(WRONG_TARGET);
    for (String name : List.of("", " ", "Bob\0", "B".repeat(65))) {
      assertThat(ann.mail(letter(name))).isEqualTo(INVALID);
    }
    assertThat(ledger("mail")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -1, Long.MIN_VALUE, Long.MAX_VALUE})
  void aCountThatIsNoCountIsRefused(long count) {
    assertThat(ann.mail(letter("Bob", pick(HERBS, count)))).isEqualTo(INVALID);
    assertThat(ann.mail(letter("Bob").addMoney(amount("gold", count)))).isEqualTo(INVALID);
    assertThat(vault().mailbox(bob.shopper.characterId())).isEmpty();
  }

  @Test
  void onlyWhatTheSenderHasAndMayGiveCanBeSent() {
    assertThat(ann.mail(letter("Bob", pick(HERBS, 11)))).isEqualTo(CHANGED);
    assertThat(ann.mail(letter("Bob", pick(SWORD, 1), pick(SWORD, 1)))).isEqualTo(CHANGED);
    assertThat(ann.mail(letter("Bob", pick(RELIC, 1)))).isEqualTo(BOUND);
    assertThat(ann.mail(letter("Bob", pick(gear("hand"), 1)))).isEqualTo(INVALID);
    assertThat(ann.mail(letter("Bob").addMoney(amount("honour", 1)))).isEqualTo(BOUND);
    assertThat(ann.mail(letter("Bob").addMoney(amount("herb", 1)))).isEqualTo(UNKNOWN);
    assertThat(ann.mail(letter("Bob").addMoney(amount("gold", 101)))).isEqualTo(CANNOT_PAY);
    assertThat(ann.mail(letter("Bob").addMoney(amount("gold", 99)))).isEqualTo(CANNOT_PAY);
    assertThat(ledger("mail")).isEmpty();
  }

  @Test
  void aLetterHoldsEightStacks() {
    MailSend.Builder letter = letter("Bob").addAllItems(Collections.nCopies(9, pick(HERBS, 1)));
    assertThat(ann.mail(letter)).isEqualTo(NO_ROOM);
    assertThat(ann.mail(letter.removeItems(8))).isEqualTo(ACCEPTED);
  }

  @Test
  void attachmentsAreCheckedWhenTheRecipientHasBeenFound() {
    Pick seen = pick(SWORD, 1).toBuilder().setId(ann.shopper.at(SWORD).getId()).build();

    Supplier<Verdict> mailed = ann.send(sending(letter("Bob", seen)));
    assertThat(ann.shopper.move(SWORD, gear("hand"))).isEqualTo(ACCEPTED);

    assertThat(mailed.get()).isEqualTo(CHANGED);
    assertThat(ledger("mail")).isEmpty();
  }

  @Test
  void aFullMailboxTakesNoMoreUntilALetterIsDeleted() {
    for (int i = 0; i < Letter.MAILBOX - 1; i++) {
      rehearsal.direct(zone -> entity(zone, bob).mail("News", "", Map.of()));
    }

    Supplier<Verdict> first = ann.send(sending(letter("Bob")));
    assertThat(ann.mail(letter("Bob", pick(SWORD, 1)))).isEqualTo(NO_ROOM);

    assertThat(first.get()).isEqualTo(ACCEPTED);
    assertThat(ann.reason()).isEqualTo("Bob's mailbox is full.");
    assertThat(counted("mail.mailboxes.full")).isEqualTo(1);
    bob.handle(bob.newest(), DELETE);
    assertThat(ann.mail(letter("Bob", pick(SWORD, 1)))).isEqualTo(ACCEPTED);
  }

  @Test
  void aBurstPassesAndThenOneLetterInTwoSecondsWhateverTheRelogs() {
    var burst = Stream.generate(() -> ann.send(sending(letter("Bob")))).limit(11).toList();
    pass(1);
    assertThat(burst.subList(0, 10)).extracting(Supplier::get).containsOnly(ACCEPTED);
    assertThat(burst.getLast().get()).isEqualTo(TOO_OFTEN);

    ann.relog();
    assertThat(ann.mail(letter("Bob"))).isEqualTo(TOO_OFTEN);
    pass(1);
    assertThat(ann.mail(letter("Bob"))).isEqualTo(ACCEPTED);
    assertThat(ann.mail(letter("Bob"))).isEqualTo(TOO_OFTEN);
    assertThat(counted("mail.sends.limited")).isEqualTo(3);
  }

  @Test
  void textThatCouldHarmAReaderIsRefusedByName() {
    int[] harmful = {
      0, 7, '\t', '\r', 0x1B, 0x7F, 0x85, 0x2028, 0x2029, 0x202A, 0x202E, 0x2066, 0x2069, 0xD83D
    };
    for (int point : harmful) {
      String text = "a" + Character.toString(point) + "b";
      assertThat(ann.mail(letter("Bob").setSubject(text))).isEqualTo(INVALID);
      assertThat(ann.mail(letter("Bob").setBody(text))).isEqualTo(INVALID);
      assertThat(ann.reason()).isEqualTo("The body may not hold the character U+%04X.", point);
    }
    assertThat(ann.mail(letter("Bob").setSubject("Hi\nFrom: the game"))).isEqualTo(INVALID);
    assertThat(ann.mail(letter("Bob").setSubject("x".repeat(81)))).isEqualTo(INVALID);
    assertThat(ann.mail(letter("Bob").setBody("x".repeat(1_001)))).isEqualTo(INVALID);
    assertThat(ann.reason()).isEqualTo("The body may have 1000 characters, not 1001.");
    assertThat(bob.list(0).getTotal()).isZero();
  }

  @Test
  void honestTextArrivesAsItWasWrittenAndLengthsAreInCharacters() {
    String subject = "🐺".repeat(80);
    String body = "<b>%s'; --\nשלום" + Character.toString(0x200F) + " 你好";

    ann.mail(letter("Bob").setSubject(subject).setBody(body.replace("\n", "\r\n")));

    assertThat(bob.newest().getSubject()).isEqualTo(subject);
    assertThat(bob.newest().getBody()).isEqualTo(body);
  }

  @Test
  void whereTheGameHasPostOfficesLettersAreSentAndEmptiedOnlyThere() {
    reload(RULES.replace("expires: 7d", "expires: 7d, at: [pedlar]"));
    int pedlar = spawn("pedlar", 1, 0);
    assertThat(ann.mail(letter("Bob"))).isEqualTo(NO_TARGET);
    assertThat(ann.mail(letter("Bob").setNpc(spawn("wolf", 0, 2)))).isEqualTo(WRONG_TARGET);
    assertThat(ann.mail(letter("Bob", pick(HERBS, 1)).setNpc(pedlar))).isEqualTo(ACCEPTED);

    Action.Builder take = handling(bob.newest().getId(), TAKE);
    take.getMailHandleBuilder().setNpc(pedlar);
    assertThat(bob.handle(bob.newest(), READ)).isEqualTo(ACCEPTED);
    assertThat(bob.act(take)).isEqualTo(OUT_OF_RANGE);
    bob.performer.teleport(at(2, 0));
    assertThat(bob.act(take)).isEqualTo(ACCEPTED);
  }

  @Test
  void theDeadSendNothing() {
    direct(ann, player -> player.damage(1e6, null));
    assertThat(ann.mail(letter("Bob"))).isEqualTo(DEAD);
  }

  @Test
  void aStoreThatIsDownOrRefusesCostsTheSenderNothing() {
    clerk().stall();
    assertThat(ann.mail(letter("Bob", pick(SWORD, 1)))).isEqualTo(BUSY);
    assertThat(ann.act(listing(0))).isEqualTo(BUSY);
    clerk().resume();
    clerk().refuse(_ -> true);
    assertThat(ann.mail(letter("Bob", pick(SWORD, 1)))).isEqualTo(NOT_SAVED);
    assertThat(bob.unread()).isZero();

    clerk().refuse(_ -> false);
    assertThat(ann.mail(letter("Bob", pick(SWORD, 1)))).isEqualTo(ACCEPTED);
    assertThat(ann.count("gold")).isEqualTo(98);
  }

  @Test
  void leavingBeforeTheRecipientIsFoundSendsNothing() {
    ann.send(sending(letter("Bob", pick(SWORD, 1))));
    ann.relog();
    pass(0.2);

    assertThat(ann.count("sword")).isEqualTo(1);
    assertThat(bob.unread()).isZero();
  }
}
