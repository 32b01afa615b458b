package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.exchange.Dealer.handling;
import static dev.throng.content.rehearsal.exchange.Dealer.letter;
import static dev.throng.content.rehearsal.exchange.Dealer.listing;
import static dev.throng.content.rehearsal.exchange.Dealer.sending;
import static dev.throng.content.rehearsal.goods.Shopper.amount;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.MailHandle.Deed.DELETE;
import static dev.throng.protocol.message.MailHandle.Deed.READ;
import static dev.throng.protocol.message.MailHandle.Deed.RETURN;
import static dev.throng.protocol.message.MailHandle.Deed.TAKE;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.BUSY;
import static dev.throng.protocol.message.Verdict.CHANGED;
import static dev.throng.protocol.message.Verdict.INVALID;
import static dev.throng.protocol.message.Verdict.NOT_SAVED;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.TOO_OFTEN;
import static dev.throng.protocol.message.Verdict.TOO_RICH;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.goods.MailReply;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.MailHandle;
import dev.throng.protocol.message.MailPage;
import dev.throng.protocol.message.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each story starts with a letter from Ann to Bob, which holds a sword, 2 potions and 50 gold. */
class MailboxTests extends Crossroads {
  private Dealer ann;
  private Dealer bob;
  private MailPage.Letter gift;

  @BeforeEach
  void write() {
    start(RULES);
    ann = join("Ann");
    bob = join("Bob");
    ann.mail(letter("Bob", pick(SWORD, 1), pick(POTIONS, 2)).addMoney(amount("gold", 50)));
    gift = bob.newest();
  }

  @Test
  void aLetterIsReadThenEmptiedThenDeleted() {
    assertThat(bob.handle(gift, READ)).isEqualTo(ACCEPTED);
    assertThat(bob.unread()).isZero();
    assertThat(bob.newest().getRead()).isTrue();
    int commits = outputs(Output.Commit.class).size();
    assertThat(bob.handle(gift, READ)).isEqualTo(ACCEPTED);
    assertThat(bob.handle(gift, DELETE)).isEqualTo(UNAVAILABLE);
    assertThat(outputs(Output.Commit.class)).hasSize(commits);

    assertThat(bob.handle(gift, TAKE)).isEqualTo(ACCEPTED);
    assertHasGift(bob);
    assertThat(bob.newest().getItemsList()).isEmpty();
    assertThat(bob.handle(gift, RETURN)).isEqualTo(UNAVAILABLE);

    assertThat(bob.handle(gift, DELETE)).isEqualTo(ACCEPTED);
    assertThat(bob.list(0).getTotal()).isZero();
    assertThat(bob.handle(gift, READ)).isEqualTo(CHANGED);
  }

  @Test
  void actionsSentTogetherTakeEffectInOrder() {
    var answers =
        Stream.of(READ, TAKE, DELETE).map(it -> bob.send(handling(gift.getId(), it))).toList();

    assertThat(bob.list(0).getTotal()).isZero();

    assertThat(answers).extracting(Supplier::get).containsOnly(ACCEPTED);
    assertHasGift(bob);
  }

  @Test
  void onlyItsRecipientCanTouchALetter() {
    for (MailHandle.Deed deed : List.of(READ, TAKE, RETURN, DELETE)) {
      assertThat(ann.handle(gift, deed)).isEqualTo(CHANGED);
      assertThat(bob.act(handling(-1, deed))).isEqualTo(CHANGED);
    }
    var strange = MailHandle.newBuilder().setLetter(gift.getId()).setDeedValue(9);
    assertThat(bob.act(Action.newBuilder().setMailHandle(strange))).isEqualTo(INVALID);
    assertThat(bob.act(listing(-1))).isEqualTo(INVALID);
    assertThat(bob.list(Integer.MAX_VALUE).getLettersList()).isEmpty();
    assertThat(bob.newest()).isEqualTo(gift);
  }

  @Test
  void aFullPurseOrBagLeavesAllOfItInTheLetter() {
    grant(bob, "gold", 899);
    assertThat(bob.handle(gift, TAKE)).isEqualTo(TOO_RICH);
    bob.shopper.deposit("gold", 899);
    grant(bob, "rock", 2);
    assertThat(bob.handle(gift, TAKE)).isEqualTo(NO_ROOM);
    assertThat(bob.newest()).isEqualTo(gift);
    assertThat(bob.unread()).isEqualTo(1);

    bob.shopper.discard(HERBS, 10);
    assertThat(bob.handle(gift, TAKE)).isEqualTo(ACCEPTED);
    assertHasGift(bob);
  }

  @Test
  void aReturnedLetterCanBeEmptiedButNotSentBackAgain() {
    assertThat(bob.handle(gift, RETURN)).isEqualTo(ACCEPTED);
    assertThat(List.of(bob.unread(), ann.unread())).containsExactly(0, 1);
    assertThat(bob.handle(gift, TAKE)).isEqualTo(CHANGED);

    assertThat(ann.handle(gift, RETURN)).isEqualTo(UNAVAILABLE);
    assertTakesItBack();
  }

  @Test
  void aLetterFromTheGameCanBeEmptiedButNotSentBack() {
    direct(bob, player -> player.mail("Prize", "Well done.", Map.of("relic", 1L)));
    MailPage.Letter prize = bob.newest();
    assertThat(prize.getFromGame()).isTrue();
    assertThat(bob.unread()).isEqualTo(2);

    assertThat(bob.handle(prize, RETURN)).isEqualTo(UNAVAILABLE);
    assertThat(bob.handle(prize, TAKE)).isEqualTo(ACCEPTED);

    assertThat(bob.count("relic")).isEqualTo(2);
    assertThat(bob.unread()).isEqualTo(1);
  }

  @Test
  void anExpiredLetterGoesBackAndWaitsForEver() {
    rehearsal.skipWallTime(Duration.ofDays(7));
    rehearsal.tick();
    assertThat(List.of(bob.unread(), ann.unread())).containsExactly(0, 1);

    rehearsal.skipWallTime(Duration.ofDays(700));

    assertTakesItBack();
  }

  @Test
  void aClaimThatLosesTheRaceWithExpiryIsUndoneAndTheSenderHasItAll() {
    Supplier<Verdict> claim = bob.send(handling(gift.getId(), TAKE));
    rehearsal.tick();
    rehearsal.skipWallTime(Duration.ofDays(7));
    pass(0.1);

    assertThat(claim.get()).isEqualTo(NOT_SAVED);
    assertThat(bob.unread()).isZero();
    assertThat(bob.shopper.discard(bag(4), 1)).isEqualTo(CHANGED);
    assertTakesItBack();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void aSecondClaimIsRefusedWithoutBeingStaged(int ticksLater) {
    int commits = outputs(Output.Commit.class).size();

    Supplier<Verdict> first = bob.send(handling(gift.getId(), TAKE));
    IntStream.range(0, ticksLater).forEach(_ -> rehearsal.tick());
    Supplier<Verdict> giveBack = bob.send(handling(gift.getId(), RETURN));
    assertThat(bob.handle(gift, TAKE)).isEqualTo(UNAVAILABLE);

    assertThat(List.of(first.get(), giveBack.get())).containsExactly(ACCEPTED, UNAVAILABLE);
    assertThat(outputs(Output.Commit.class)).hasSize(commits + 1);
    assertHasGift(bob);
  }

  @Test
  void whileAClaimIsUnwrittenNoReplyHoweverOldCanStageAnother() {
    var old = new MailReply.Page(vault().mailbox(bob.shopper.characterId()), 1, 1);
    Supplier<Verdict> first = bob.send(handling(gift.getId(), TAKE));
    rehearsal.tick();
    clerk().stall();
    int commits = outputs(Output.Commit.class).size();
    long question = outputs(Output.AskMail.class).getLast().request();

    Supplier<Verdict> second = bob.send(handling(gift.getId(), TAKE));
    pass(1);
    rehearsal.submit(new Input.MailAnswered(question, old));
    pass(9.1);

    assertThat(second.get()).isEqualTo(BUSY);
    assertThat(counted("mail.errands.timeouts")).isEqualTo(1);
    assertThat(outputs(Output.AskMail.class).getLast().request()).isEqualTo(question);
    assertThat(outputs(Output.Commit.class)).hasSize(commits + 1);
    clerk().resume();
    rehearsal.tick();
    assertThat(first.get()).isEqualTo(ACCEPTED);
    assertHasGift(bob);
  }

  @Test
  void aClaimThatTheStoreRefusesCanBeMadeAgain() {
    clerk().refuse(_ -> true);
    assertThat(bob.handle(gift, TAKE)).isEqualTo(NOT_SAVED);
    assertThat(bob.unread()).isEqualTo(1);

    clerk().refuse(_ -> false);
    assertThat(bob.handle(gift, TAKE)).isEqualTo(ACCEPTED);
    assertHasGift(bob);
  }

  @ParameterizedTest
  @ValueSource(ints = {-2, -1, 0, 1, 2})
  void theUnreadCountIsRightWhenALetterComesAsAnotherIsRead(int ticksAfterReading) {
    for (int tick = -2; tick < 8; tick++) {
      if (tick == 0) {
        bob.send(handling(gift.getId(), READ));
      }
      if (tick == ticksAfterReading) {
        ann.send(sending(letter("Bob")));
      }
      rehearsal.tick();
    }

    assertThat(bob.unread()).isEqualTo(1);
  }

  @Test
  void aPlayerHasOneQuestionOutAndSixteenActionsInLine() {
    int asked = outputs(Output.AskMail.class).size();
    var answers = new ArrayList<Supplier<Verdict>>();
    for (int tick = 0; tick < 2; tick++) {
      IntStream.range(0, 10).forEach(_ -> answers.add(bob.send(listing(0))));
      rehearsal.tick();
    }
    assertThat(outputs(Output.AskMail.class)).hasSize(asked + 2);

    pass(1);

    assertThat(answers.subList(0, 16)).extracting(Supplier::get).containsOnly(ACCEPTED);
    assertThat(answers.subList(16, 20)).extracting(Supplier::get).containsOnly(TOO_OFTEN);
    assertThat(counted("mail.errands.overflows")).isEqualTo(4);
  }

  @Test
  void goodsThatWereRenamedOrRemovedInThePostAreNotLost() {
    reload(
        RULES
            .replace("gold", "crowns")
            .replace("name: Gold", "name: Crowns, formerly: [gold]")
            .replace(", potion: 3", "")
            .replaceAll("  potion: .*\n", ""));
    assertThat(bob.newest().getMoneyMap()).containsExactly(entry("crowns", 50L));

    assertThat(bob.handle(gift, TAKE)).isEqualTo(ACCEPTED);
    pass(0.2);

    assertThat(bob.count("crowns")).isEqualTo(150);
    reload(RULES.replace("gold", "crowns"));
    assertThat(bob.count("potion")).isEqualTo(5);
  }

  private void assertTakesItBack() {
    MailPage.Letter back = ann.newest();
    assertThat(back.getReturned()).isTrue();
    assertThat(back.getSender()).isEqualTo("Bob");
    assertThat(ann.handle(back, TAKE)).isEqualTo(ACCEPTED);
    assertThat(Stream.of("sword", "potion", "gold").map(ann::count)).containsExactly(1L, 3L, 98L);
  }

  private static void assertHasGift(Dealer dealer) {
    assertThat(Stream.of("sword", "potion", "gold").map(dealer::count))
        .containsExactly(2L, 5L, 150L);
  }
}
