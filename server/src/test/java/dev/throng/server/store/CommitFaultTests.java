package dev.throng.server.store;

import static dev.throng.server.store.Deal.gold;
import static dev.throng.server.store.SteppedNode.admitted;
import static dev.throng.server.store.TestEconomy.AMY;
import static dev.throng.server.store.TestEconomy.ANN;
import static dev.throng.server.store.TestEconomy.BOB;
import static dev.throng.server.store.TestEconomy.CAT;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.throng.engine.Stored;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.rules.Goods;
import dev.throng.server.store.rows.HoldingJsonTests;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Commits while the database refuses, locks, goes away or loses its replies. */
class CommitFaultTests extends ThreeTraders {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void crashAroundACommitKeepsBothSidesOfEachMoveOrNeither(boolean afterCommit) {
    failNextCommit(afterCommit);
    node.lane.write(
        List.of(
            Deal.by(ann).give(sword, bob).numbered(2), Deal.by(ann).deposit(gold(60)).numbered(3)));
    node.step();

    SteppedNode fresh = anotherNode();
    assertThat(fresh.enter(BOB).own.stacks()).hasSize(afterCommit ? 1 : 0);
    Trader back = fresh.enter(ANN);
    assertThat(back.own.stacks()).hasSize(afterCommit ? 0 : 1);
    assertThat(back.own.money("gold")).isEqualTo(afterCommit ? 40 : 100);
    assertThat(back.shared.money("gold")).isEqualTo(afterCommit ? 60 : 0);
    assertThat(ann.news()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void doubtIsSettledTrulyAlthoughAPartnerHasEnteredElsewhereMeanwhile(boolean afterCommit) {
    failNextCommit(afterCommit);
    node.lane.write(List.of(Deal.by(ann).give(sword, bob).numbered(2)));
    node.step();
    anotherNode().enter(BOB);
    node.step();
    assertThat(ann.news()).isEmpty();
    node.down = false;
    node.write();

    assertThat(ann.news()).containsExactly(afterCommit ? "committed 2" : "refused 2");
    assertThat(holderOf(sword)).isEqualTo(afterCommit ? BOB : ANN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"COMMIT", "UPDATE 2"})
  void replyLostOnTheWireAppliesOnceWithAClaimInTheSameBatch(String reply) throws IOException {
    try (var link = new DatabaseLink();
        HikariDataSource pool = TestEconomy.poolAt(economy.database.urlThrough(link))) {
      var far = new SteppedNode(pool, () -> 0);
      Trader giver = far.enter(ANN);
      Trader taker = far.enter(BOB);
      far.lane.write(List.of(Deal.by(giver).give(gold(10), taker).numbered(1)));
      var again = far.claim(BOB);
      CompletableFuture<Void> lost = link.loseReply(reply);
      far.write();

      assertThat(lost).isDone();
      assertThat(giver.news()).containsExactly("committed 1");
      assertThat(taker.news()).containsExactly("committed 1");
      var back = new Trader(admitted(again.resultNow()));
      far.write(Deal.by(back).burn(gold(4)).numbered(1));
      assertThat(economy.holding(BOB).money("gold")).isEqualTo(6);
    }
  }

  @Test
  void transactionThatIsStrandedBetweenTwoStatementsLetsGoOfItsRows() throws Exception {
    try (var link = new DatabaseLink();
        HikariDataSource pool = TestEconomy.poolAt(economy.database.urlThrough(link))) {
      var far = new SteppedNode(pool, () -> 0);
      Trader giver = far.enter(ANN);
      Jdbi.create(pool)
          .useHandle(
              session ->
                  session.execute(
                      """
                      select set_config(name, cast(cast(setting as int) / 30 as text), false)
                      from pg_settings where name like '%transaction%timeout'
                      """));

      CompletableFuture<Void> stranded = link.strandAt("#here", true);
      far.lane.write(List.of(Deal.by(giver).because("sell", "#here").burn(sword).numbered(1)));
      Eventually.holds("the lane is idle", () -> !far.lane.step());

      assertThat(stranded).isDone();
      assertThat(giver.news()).containsExactly("committed 1");
    }
  }

  @Test
  void databaseThatHasGoneBackInTimeTurnsOutThoseWhoseCommitsItLost() {
    node.write(Deal.by(bob).numbered(2), Deal.by(cat).numbered(2));
    economy.execute("update holdings set latest = 0 where holder in (?, ?)", BOB, CAT);
    node.write(Deal.by(ann).give(sword, bob).numbered(3), cat.save(2, Stored.EMPTY, 0));

    assertThat(ann.news()).containsExactly("refused 3");
    assertThat(bob.news()).containsExactly("committed 2", "refused 3", "lost UNSOUND");
    assertThat(cat.news()).containsExactly("committed 2", "lost UNSOUND");
  }

  @Test
  void outageOfAMinuteRefusesNothingAndFlushNamesWhoWaits() {
    node.down = true;
    node.lane.write(List.of(Deal.by(ann).give(sword, cat).numbered(2)));
    node.step();
    assertThat(node.unsaved()).containsExactly(ANN, CAT);
    assertThat(node.lane.isStuck()).isTrue();
    assertThat(node.meters.get("throng.store.waiting.commits").gauge().value()).isOne();

    node.down = false;
    pass(60);
    assertThat(cat.news()).containsExactly("committed 2");
    assertThat(node.lane.isStuck()).isFalse();
  }

  @Test
  void constraintThatRejectsOneDepositRefusesOnlyItAndWhatRestsOnIt() {
    Holding before = ann.own;
    economy.execute("alter table ledger add constraint unlucky check (change <> 13)");
    try {
      node.write(
          Deal.by(bob).mint(gold(20)).numbered(2),
          Deal.by(ann).deposit(gold(13)).carrying(5, Stored.EMPTY).numbered(2),
          Deal.by(cat).mint(gold(1)).numbered(2),
          Deal.by(ann).give(sword, cat).numbered(3),
          Deal.by(bob).deposit(gold(12)).numbered(3));
    } finally {
      economy.execute("alter table ledger drop constraint unlucky");
    }

    assertThat(ann.news()).containsExactly("refused 2", "refused 3");
    assertThat(bob.news()).containsExactly("committed 2", "committed 3");
    assertThat(cat.news()).containsExactly("committed 2", "refused 3");
    assertThat(economy.holding(ANN)).isEqualTo(before);
    assertThat(economy.holding(ann.estate.family())).isEqualTo(Holding.EMPTY);
    assertThat(levelOf(ann)).isOne();
  }

  @Test
  void constraintThatIsCheckedOnlyAtTheCommitIsARefusalToo() {
    economy.execute(
        "alter table unique_items add constraint one_each unique (item) initially deferred");
    try {
      node.write(
          Deal.by(bob).mint(bob.forge("sword")).numbered(2),
          Deal.by(cat).mint(cat.forge("axe")).numbered(2));
    } finally {
      economy.execute("alter table unique_items drop constraint one_each");
    }

    assertThat(bob.news()).containsExactly("refused 2");
    assertThat(cat.news()).containsExactly("committed 2");
  }

  @Test
  void depositWithEveryFieldAtItsExtremeComesBackTheSame() {
    Deal deal = Deal.by(bob).because("bank", HoldingJsonTests.AWKWARD);
    for (Stack stack :
        List.of(HoldingJsonTests.EXTREME, gold(Goods.MOST), Stack.of("sand", Goods.MOST))) {
      deal.mint(stack).deposit(stack);
    }
    node.write(deal.numbered(Long.MAX_VALUE));

    assertThat(bob.news()).containsExactly("committed " + Long.MAX_VALUE);
    assertThat(node.enter(BOB).shared).isEqualTo(bob.shared);
  }

  @Test
  void lockedHoldingDelaysOnlyThoseWhoNeedIt() {
    try (Handle psql = Jdbi.open(economy.database.url())) {
      psql.begin().execute("select from holdings where holder = ? for update", ann.estate.family());
      node.lane.write(
          List.of(
              Deal.by(ann).deposit(sword).numbered(2),
              Deal.by(ann).give(gold(5), bob).numbered(3),
              Deal.by(cat).mint(gold(1)).numbered(3)));
      var amy = node.claim(AMY);
      pass(1);
      pass(1);
      assertThat(cat.news()).containsExactly("committed 3");
      assertThat(node.unsaved()).containsExactly(ANN, BOB);
      assertThat(node.lane.isStuck()).isFalse();
      assertThat(amy).isNotDone();

      psql.rollback();
      pass(1);
      assertThat(ann.news()).containsExactly("committed 2", "committed 3");
      assertThat(admitted(amy.resultNow()).estate().shared()).isEqualTo(ann.shared);
    }
  }

  @Test
  void commitThatALockHoldsUpForFiveSecondsIsRefusedAndItsPartnerGoesOn() {
    try (Handle psql = Jdbi.open(economy.database.url())) {
      psql.begin().execute("select from unique_items for update");
      node.write(
          Deal.by(ann).give(sword, bob).numbered(2), Deal.by(bob).give(sword, cat).numbered(3));
      pass(4);
      assertThat(bob.news()).isEmpty();
      pass(1);
      psql.rollback();
    }
    pass(1);

    assertThat(bob.news()).containsExactly("refused 2", "refused 3");
    assertThat(holderOf(sword)).isEqualTo(ANN);
    assertThat(node.unsaved()).isEmpty();
  }

  @Test
  void commitNeverOvertakesASaveThatIsHeldUp() {
    try (Handle psql = Jdbi.open(economy.database.url())) {
      psql.begin().execute("update characters set facing = 1 where id = ?", ANN);
      node.write(
          ann.save(2, Stored.EMPTY, 2),
          Deal.by(ann).give(sword, bob).numbered(3),
          ann.save(3, Stored.EMPTY, 4));
      pass(5);
      assertThat(bob.news()).containsExactly("refused 3");
      assertThat(node.meters.get("throng.store.waiting.saves").gauge().value()).isOne();
      psql.rollback();
    }
    pass(1);

    assertThat(ann.news()).containsExactly("refused 3");
    assertThat(levelOf(ann)).isEqualTo(2);
    assertThat(holderOf(sword)).isEqualTo(ANN);
  }

  @Test
  void lockedLedgerIsAnOutageAndRefusesNothing() {
    try (Handle psql = Jdbi.open(economy.database.url())) {
      psql.begin().execute("lock table ledger");
      node.lane.write(List.of(Deal.by(ann).burn(sword).numbered(2)));
      node.step();
      assertThat(node.lane.isStuck()).isTrue();
      psql.rollback();
    }
    pass(60);

    assertThat(ann.news()).containsExactly("committed 2");
  }

  @Test
  void openTransactionThatTheSurveyCannotSeeHoldsUpOnlyItsOwnCommit() {
    Stack axe = bob.forge("axe");
    try (Handle psql = Jdbi.open(economy.database.url())) {
      psql.begin().execute("insert into unique_items values (?, 'axe', 9)", axe.id());
      node.write(Deal.by(bob).mint(axe).numbered(2), Deal.by(cat).mint(gold(1)).numbered(2));
      assertThat(cat.news()).containsExactly("committed 2");
      assertThat(bob.news()).isEmpty();
      psql.rollback();
    }
    pass(1);

    assertThat(bob.news()).containsExactly("committed 2");
  }

  /** The link then stays down. */
  private void failNextCommit(boolean afterCommit) {
    node.atCommit =
        commit -> {
          if (afterCommit) {
            commit.run();
          }
          node.atCommit = Runnable::run;
          node.down = true;
          throw SteppedNode.outage();
        };
  }
}
