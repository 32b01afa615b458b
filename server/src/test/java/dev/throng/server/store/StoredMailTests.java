package dev.throng.server.store;

import static dev.throng.engine.goods.LetterChange.Deed.DELETED;
import static dev.throng.engine.goods.LetterChange.Deed.EMPTIED;
import static dev.throng.engine.goods.LetterChange.Deed.READ;
import static dev.throng.engine.goods.LetterChange.Deed.RETURNED;
import static dev.throng.server.store.Deal.gold;
import static dev.throng.server.store.TestEconomy.AMY;
import static dev.throng.server.store.TestEconomy.ANN;
import static dev.throng.server.store.TestEconomy.BOB;
import static dev.throng.server.store.TestEconomy.CAT;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.throng.engine.Input.MailChanged;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.LetterChange;
import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.goods.MailReply;
import dev.throng.server.store.rows.HoldingJsonTests;
import dev.throng.server.zone.CharacterStore.Commit;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;

/** Letters in PostgreSQL: whatever befalls one, its attachments have just one owner. */
class StoredMailTests extends ThreeTraders {
  private static final Instant EXPIRY = Instant.ofEpochMilli(Deal.EXPIRES_AT_MS);

  @Test
  void letterComesBackAsItWasPostedWhateverItsText() {
    List<MailChanged> notices = watch(BOB);
    Commit posting = Deal.by(ann).post(BOB, HoldingJsonTests.AWKWARD, sword, gold(9)).numbered(2);
    node.write(posting);

    assertThat(List.of(new LetterChange.Posted(onlyLetterOf(BOB))))
        .isEqualTo(posting.commit().letters());
    assertThat(holderOf(sword)).isEqualTo(onlyLetterOf(BOB).id());
    assertThat(notices).containsExactly(new MailChanged(BOB, 1, true));
    assertThat(node.enter(BOB).estate)
        .extracting(Estate::letters, Estate::unreadLetters)
        .containsExactly(1, 1);
  }

  @Test
  void pagesAreNewestFirstAndShowNobodyElsesLetters() {
    node.write(Deal.by(ann).post(BOB, "a").post(BOB, "b").post(BOB, "c").numbered(2));
    Letter newest = page(BOB, new MailQuery.Page(0, 1)).letters().getFirst();
    node.write(Deal.by(bob).handle(newest, READ).numbered(3));

    MailReply.Page rest = page(BOB, new MailQuery.Page(1, 5));
    assertThat(rest.letters()).map(Letter::subject).containsExactly("b", "a");
    assertThat(page(BOB, new MailQuery.Page(Integer.MAX_VALUE, 5)))
        .isEqualTo(new MailReply.Page(List.of(), 3, 2));
    assertThat(page(BOB, new MailQuery.One(newest.id())).letters())
        .map(Letter::read)
        .containsExactly(true);
    assertThat(page(CAT, new MailQuery.One(newest.id())).letters()).isEmpty();
  }

  @Test
  void recipientIsFoundInAnyCaseButOnlyInTheRealm() {
    node.write(Deal.by(ann).post(BOB, "a").numbered(2));
    economy.execute("update character_names set realm = 'west' where character_id = ?", CAT);
    economy.execute("update character_names set name_key = 'bot:Amy' where character_id = ?", AMY);

    assertThat(find(" ｂOB ")).isEqualTo(new MailReply.Recipient(BOB, "Bob", 1));
    assertThat(find("Amy")).isEqualTo(new MailReply.Recipient(AMY, "Amy", 0));
    assertThat(List.of("Cat", "Вob", "%", "", HoldingJsonTests.AWKWARD))
        .map(this::find)
        .containsOnly(new MailReply.Nobody());
  }

  @Test
  void blockStopsLettersBothWaysAndNoOtherTieDoes() {
    economy.execute(
        """
        insert into contacts (character_id, other, tie, since)
        values (?, ?, 'blocked', now()), (?, ?, 'blocked', now()), (?, ?, 'friend', now())
        """,
        BOB,
        ANN,
        ANN,
        CAT,
        AMY,
        ANN);
    List<MailReply> replies = List.of(find("bob"), find("cat"), find("amy"));
    economy.execute("delete from contacts");

    assertThat(replies)
        .containsExactly(
            new MailReply.Blocked("Bob"),
            new MailReply.Blocked("Cat"),
            new MailReply.Recipient(AMY, "Amy", 0));
  }

  @Test
  void letterThatIsClaimedTwiceGivesOnce() {
    Letter letter = goldForBob();
    node.write(
        Deal.by(bob).handle(letter, READ).numbered(3),
        Deal.by(bob).handle(letter, EMPTIED).numbered(4),
        Deal.by(bob).handle(letter, EMPTIED).numbered(5));
    Trader again = node.enter(BOB);
    node.write(Deal.by(again).handle(letter, EMPTIED).numbered(6));

    assertThat(bob.news()).containsExactly("committed 3", "committed 4", "refused 5");
    assertThat(again.news()).containsExactly("refused 6");
    assertThat(economy.holding(BOB).money("gold")).isEqualTo(9);
    assertThat(onlyLetterOf(BOB).attachments()).isEqualTo(Holding.EMPTY);

    node.write(Deal.by(node.enter(BOB)).handle(onlyLetterOf(BOB), DELETED).numbered(7));
    assertThat(lettersOf(BOB)).isEmpty();
  }

  @Test
  void returnedLetterGoesBackUnreadAndNeverExpires() {
    Letter letter = goldForBob();
    List<MailChanged> notices = watch(ANN);
    node.write(Deal.by(bob).handle(letter, READ).handle(letter, RETURNED).numbered(3));

    assertThat(onlyLetterOf(ANN))
        .isEqualTo(
            new Letter(
                letter.id(),
                1,
                ANN,
                BOB,
                "Bob",
                "hi",
                "hi",
                Deal.SENT_AT_MS,
                0,
                false,
                true,
                letter.attachments()));
    assertThat(notices).containsExactly(new MailChanged(ANN, 1, true));
  }

  @Test
  void expiryReturnsWhatItCanDeletesWhatIsEmptyAndKeepsTheRest() {
    node.write(
        Deal.by(ann)
            .post(BOB, "full", sword)
            .post(BOB, "empty")
            .post(0, BOB, "prize", gold(1))
            .numbered(2));
    List<MailChanged> notices = watch(ANN, BOB);

    assertThat(node.mailboxes.expire(EXPIRY.minusMillis(1))).isZero();
    assertThat(node.mailboxes.expire(EXPIRY)).isEqualTo(3);
    assertThat(node.mailboxes.expire(EXPIRY)).isZero();
    assertThat(onlyLetterOf(ANN).subject()).isEqualTo("full");
    assertThat(onlyLetterOf(BOB).subject()).isEqualTo("prize");
    assertThat(notices)
        .containsExactly(new MailChanged(ANN, 1, true), new MailChanged(BOB, 1, false));
  }

  @Test
  void claimThatComesAfterTheExpiryIsRefused() {
    Letter letter = goldForBob();
    node.mailboxes.expire(EXPIRY);
    node.write(Deal.by(bob).handle(letter, EMPTIED).numbered(3));

    assertThat(bob.news()).containsExactly("refused 3");
    assertThat(onlyLetterOf(ANN).attachments().money("gold")).isEqualTo(9);
  }

  @Test
  void expiryPassesOverALetterThatIsBeingClaimed() {
    Letter letter = goldForBob();
    node.atCommit =
        commit -> {
          assertThat(elsewhere().expire(EXPIRY)).isZero();
          commit.run();
        };
    node.write(Deal.by(bob).handle(letter, EMPTIED).numbered(3));

    assertThat(bob.news()).containsExactly("committed 3");
    assertThat(elsewhere().expire(EXPIRY)).isOne();
    assertThat(lettersOf(ANN)).isEmpty();
  }

  @Test
  void nodesThatExpireLettersAtOnceReturnEachOnce() throws IOException {
    Deal flood = Deal.by(ann).mint(gold(1_000));
    IntStream.range(0, 3 * Mailboxes.EXPIRED_AT_ONCE).forEach(_ -> flood.post(BOB, "", gold(1)));
    node.write(flood.numbered(2));

    var meters = new SimpleMeterRegistry();
    try (Store store = Store.open(economy.database.url(), Duration.ZERO, meters)) {
      var rival = CompletableFuture.runAsync(() -> store.tidy(EXPIRY));
      store.tidy(EXPIRY);
      rival.join();
    }
    assertThat(meters.counter("throng.store.mail.expired").count()).isEqualTo(600);
    assertThat(economy.select("select distinct recipient || ' ' || version from letters"))
        .containsExactly("1 1");
  }

  @Test
  void deletionFencesACharacterKeepsItsHoldingAndSendsItsMailBack() {
    node.write(
        Deal.by(ann).give(gold(5), bob).post(BOB, "gift", sword).post(BOB, "note").numbered(2));
    List<MailChanged> notices = watch(ANN);
    delete(node.roster, BOB);
    node.write(Deal.by(bob).give(gold(5), cat).numbered(3));
    node.write(Deal.by(ann).post(BOB, "late", gold(1)).numbered(3));

    assertThat(bob.news()).containsExactly("committed 2", "refused 3", "lost FENCED");
    assertThat(ann.news()).containsExactly("committed 2", "refused 3");
    assertThat(economy.holding(BOB).money("gold")).isEqualTo(5);
    assertThat(onlyLetterOf(ANN))
        .returns("gift", Letter::subject)
        .returns("Bob", Letter::senderName);
    assertThat(lettersOf(BOB)).isEmpty();
    assertThat(notices).containsExactly(new MailChanged(ANN, 1, true));
  }

  @Test
  void deletionWaitsForALetterThatIsBeingPostedAndSendsItBack() {
    var roster = new Roster(Jdbi.create(economy.database.url()), locks(), _ -> {});
    var deletion = new ArrayList<CompletableFuture<Void>>();
    String waiting = "select pid from pg_locks where not granted";
    node.atCommit =
        commit -> {
          deletion.add(CompletableFuture.runAsync(() -> delete(roster, BOB)));
          Eventually.holds("the deletion waits", () -> !economy.select(waiting).isEmpty());
          commit.run();
        };
    node.write(Deal.by(ann).post(BOB, "gift", sword).numbered(2));
    deletion.getFirst().join();

    assertThat(holderOf(sword)).isEqualTo(onlyLetterOf(ANN).id());
  }

  @Test
  void letterFromADeletedCharacterStaysWithItsRecipient() {
    Letter letter = goldForBob();
    delete(node.roster, ANN);
    node.write(Deal.by(bob).handle(letter, RETURNED).numbered(3));
    node.mailboxes.expire(EXPIRY);

    assertThat(bob.news()).containsExactly("refused 3");
    assertThat(onlyLetterOf(BOB)).returns(0L, Letter::sender).returns(0L, Letter::expiresAtMs);
  }

  @Test
  void noticeThatRacesAnEntryIsKeptUntilItIsWatchedFor() {
    Trader amy = node.enter(AMY);
    node.write(Deal.by(bob).post(AMY, "early").numbered(2));
    var notices = new ArrayList<MailChanged>();
    node.characters.watchMail(AMY, notices::add).run();
    node.write(Deal.by(bob).post(AMY, "late").numbered(3));

    assertThat(amy.estate.unreadLetters()).isZero();
    assertThat(notices).containsExactly(new MailChanged(AMY, 1, true));
  }

  @Test
  void questionsAreUnavailableWhenTooManyWaitOrTheyTakeTooLong() throws IOException {
    var stall = new CompletableFuture<Void>();
    var query = new MailQuery.Page(0, 1);
    var meters = new SimpleMeterRegistry();
    try (HikariDataSource pool = TestEconomy.poolAt(economy.database.url())) {
      var slow =
          new Mailboxes(
              Jdbi.create(() -> stall.thenApply(_ -> pool).join().getConnection()),
              locks(),
              _ -> {});
      try (var forAnHour = new Enquiries(Duration.ofHours(1), meters);
          var forAMoment = new Enquiries(Duration.ofMillis(1), meters)) {
        var patient = new PostOffice(slow, forAnHour, meters);
        var hasty = new PostOffice(slow, forAMoment, meters);
        var waiting =
            IntStream.range(0, Enquiries.THREADS + Enquiries.MOST_WAITING)
                .mapToObj(_ -> patient.ask(BOB, query))
                .toList();

        assertThat(patient.ask(BOB, query)).isCompletedWithValue(new MailReply.Unavailable());
        assertThat(hasty.ask(BOB, query).join()).isEqualTo(new MailReply.Unavailable());
        assertThat(waiting).noneMatch(CompletableFuture::isDone);
        stall.complete(null);
        assertThat(waiting.getFirst().join()).isEqualTo(new MailReply.Page(List.of(), 0, 0));
      }
    }
  }

  private Letter goldForBob() {
    node.write(Deal.by(ann).post(BOB, "hi", gold(9)).numbered(2));
    return onlyLetterOf(BOB);
  }

  private Mailboxes elsewhere() {
    return new Mailboxes(Jdbi.create(economy.database.url()), locks(), _ -> {});
  }

  private static void delete(Roster roster, long characterId) {
    roster.delete(roster.of(characterId).getFirst());
  }

  /** From now on. */
  private List<MailChanged> watch(long... characterIds) {
    var notices = new ArrayList<MailChanged>();
    for (long characterId : characterIds) {
      var _ = node.characters.watchMail(characterId, notices::add);
    }
    notices.clear();
    return notices;
  }

  private MailReply find(String name) {
    return node.mailboxes.answer(ANN, new MailQuery.Recipient(name));
  }

  private MailReply.Page page(long characterId, MailQuery query) {
    return (MailReply.Page) node.mailboxes.answer(characterId, query);
  }

  private List<Letter> lettersOf(long characterId) {
    return page(characterId, new MailQuery.Page(0, 10)).letters();
  }

  private Letter onlyLetterOf(long characterId) {
    assertThat(lettersOf(characterId)).hasSize(1);
    return lettersOf(characterId).getFirst();
  }
}
