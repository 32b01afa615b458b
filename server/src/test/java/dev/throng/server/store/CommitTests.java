package dev.throng.server.store;

import static dev.throng.server.store.Deal.gold;
import static dev.throng.server.store.SteppedNode.admitted;
import static dev.throng.server.store.TestEconomy.AMY;
import static dev.throng.server.store.TestEconomy.ANN;
import static dev.throng.server.store.TestEconomy.BOB;
import static dev.throng.server.store.TestEconomy.CAT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Stored;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Stack;
import dev.throng.server.store.rows.CharacterRows;
import dev.throng.server.zone.CharacterStore.Commit;
import dev.throng.server.zone.Seats.Gone;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a commit writes, and what fences it. */
class CommitTests extends ThreeTraders {
  @Test
  void claimReadsWhatWasCommittedAndStartsANewChain() {
    node.write(Deal.by(ann).deposit(gold(30)).numbered(2));
    Trader again = node.enter(ANN);
    node.write(Deal.by(again).burn(sword).numbered(1));

    assertThat(ann.estate.fresh()).isTrue();
    assertThat(again.estate)
        .isEqualTo(
            new Estate(
                ann.own, ann.estate.family(), ann.shared, again.estate.idBlock(), false, 0, 0));
    assertThat(again.news()).containsExactly("committed 1");
    assertThat(bob.estate.family()).isNotEqualTo(ann.estate.family());
  }

  @Test
  void chainInOneBatchTakesOneTransactionAndKeepsItsOrderInTheLedger() {
    List<String> rows = economy.select("select xmin from characters order by id");
    node.write(
        Deal.by(ann).because("trade", "").give(sword, cat).numbered(2),
        Deal.by(cat).because("trade", "").give(sword, bob).numbered(3),
        Deal.by(bob).because("sell", "smith").burn(sword).mint(gold(5)).numbered(4),
        Deal.by(bob).because("buyback", "smith").burn(gold(5)).mint(sword).numbered(5));

    assertThat(bob.news()).containsExactly("committed 3", "committed 4", "committed 5");
    assertThat(holderOf(sword)).isEqualTo(BOB);
    assertThat(
            economy.select(
                "select concat_ws(' ', holder, change, other, reason, detail) from ledger"
                    + " where unique_id = ? order by at, line, change",
                sword.id()))
        .containsExactly(
            "1 1 0 test ",
            "1 -1 3 trade ",
            "3 1 1 trade ",
            "3 -1 2 trade ",
            "2 1 3 trade ",
            "2 -1 0 sell smith",
            "2 1 0 buyback smith");
    assertThat(economy.select("select distinct xmin::text from ledger where reason <> 'test'"))
        .hasSize(1);
    assertThat(economy.select("select xmin from characters order by id")).isEqualTo(rows);
    assertThat(node.count("store.careful.batches")).isZero();
  }

  @Test
  void renameKeepsTheIdWhicheverLineComesFirst() {
    var blade = new Stack("blade", 1, false, sword.unique());
    node.write(Deal.by(ann).mint(blade).burn(sword).numbered(2));
    assertThat(economy.select("select item from unique_items")).containsExactly("blade");

    node.write(Deal.by(ann).burn(blade).mint(sword).numbered(3));
    assertThat(economy.select("select item from unique_items")).containsExactly("sword");
  }

  @Test
  void uniqueItemCannotBeMintedTwiceOrTakenFromOneWhoLacksIt() {
    node.write(Deal.by(bob).mint(sword).numbered(2), Deal.by(bob).burn(sword).numbered(3));
    node.write(Deal.by(cat).give(sword, ann).numbered(4));
    Trader later = node.enter(CAT);
    Stack axe = later.forge("axe");
    node.write(Deal.by(later).mint(axe).mint(axe).numbered(5));

    assertThat(bob.news()).containsExactly("refused 2", "refused 3");
    assertThat(cat.news()).containsExactly("refused 4");
    assertThat(later.news()).containsExactly("refused 5");
    assertThat(holderOf(sword)).isEqualTo(ANN);
    assertThat(node.count("store.goods.commits", "result", "misplaced")).isEqualTo(3);
  }

  @Test
  void secondEntryOnAnotherNodeFencesTheFirstAndAllThatRestsOnIt() {
    SteppedNode other = anotherNode();
    Trader twin = other.enter(ANN);
    node.write(
        Deal.by(ann).give(sword, bob).numbered(2),
        Deal.by(cat).mint(gold(1)).numbered(2),
        Deal.by(bob).give(sword, cat).numbered(3),
        bob.save(9, Stored.EMPTY, 4));
    other.write(Deal.by(twin).burn(gold(100)).numbered(1));

    assertThat(ann.news()).containsExactly("refused 2", "lost FENCED");
    assertThat(bob.news()).containsExactly("refused 2", "refused 3");
    assertThat(cat.news()).containsExactly("committed 2", "refused 3");
    assertThat(twin.news()).containsExactly("committed 1");
    assertThat(holderOf(sword)).isEqualTo(ANN);
    assertThat(levelOf(bob)).isOne();
  }

  @Test
  void relativeOnAnotherNodeTakesTheBankAway() {
    node.write(Deal.by(ann).deposit(sword).numbered(2));
    economy.execute("delete from seats"); // Or Ann would be displaced altogether.
    SteppedNode other = anotherNode();
    Trader amy = other.enter(AMY);
    node.write(Deal.by(ann).burn(gold(1)).numbered(3), Deal.by(ann).withdraw(sword).numbered(4));
    other.write(Deal.by(amy).withdraw(sword).numbered(1));

    assertThat(ann.news())
        .containsExactly("committed 2", "committed 3", "refused 4", "lost FENCED");
    assertThat(holderOf(sword)).isEqualTo(AMY);
  }

  @Test
  void claimOfARelativeComesBetweenTheCommitsAroundIt() {
    node.lane.write(List.of(Deal.by(ann).deposit(sword).numbered(2)));
    Holding banked = ann.shared;
    var amy = node.claim(AMY);
    node.write(Deal.by(ann).withdraw(sword).numbered(3));

    assertThat(admitted(amy.resultNow()).estate().shared()).isEqualTo(banked);
    assertThat(ann.news()).containsExactly("committed 2", "refused 3", "lost FENCED");
  }

  @Test
  void commitThatIsHandedOverTwiceIsWrittenOnce() {
    Commit commit = Deal.by(ann).give(gold(10), bob).numbered(2);
    node.write(commit);
    node.write(commit);

    assertThat(economy.holding(BOB).money("gold")).isEqualTo(10);
  }

  @Test
  void savesAndCommitsOfOneCharacterKeepTheirOrder() {
    node.write(
        ann.save(2, Stored.EMPTY, 2),
        Deal.by(ann).mint(gold(1)).carrying(3, Stored.EMPTY).numbered(3),
        bob.save(2, Stored.EMPTY, 0),
        Deal.by(bob).mint(gold(1)).carrying(3, Stored.EMPTY).numbered(3),
        bob.save(4, Stored.EMPTY, 4));

    assertThat(ann.news()).containsExactly("committed 2", "committed 3");
    assertThat(bob.news()).containsExactly("committed 3", "committed 4");
    assertThat(List.of(levelOf(ann), levelOf(bob))).containsExactly(3, 4);
  }

  @Test
  void saveThatRestsOnAnUnwrittenCommitIsDroppedQuietly() {
    Deal.by(ann).burn(sword).numbered(2);
    node.write(ann.save(9, Stored.EMPTY, 3));

    assertThat(ann.news()).isEmpty();
    assertThat(levelOf(ann)).isOne();
    assertThat(node.unsaved()).isEmpty();
  }

  @Test
  void nothingIsCommittedAfterASaveThatWasGivenUp() {
    Stored huge = Stored.of(Map.of("text", "x".repeat(CharacterRows.MOST_STATE_BYTES)));
    node.write(ann.save(2, huge, 0), Deal.by(ann).mint(gold(1)).numbered(2));
    ann.follows = 1;
    node.write(Deal.by(ann).mint(gold(1)).numbered(3));
    node.write(Deal.by(bob).mint(gold(1)).carrying(2, huge).numbered(3));
    Trader again = node.enter(ANN);
    node.write(Deal.by(again).mint(gold(1)).numbered(4));

    assertThat(ann.news()).containsExactly("lost UNFIT", "refused 2", "refused 3");
    assertThat(bob.news()).containsExactly("refused 3", "lost UNFIT");
    assertThat(economy.holding(ANN).money("gold")).isEqualTo(101);
  }

  @Test
  void holdingThatCannotBeReadWholeKeepsItsOwnerOutAndStaysAsItIs() {
    String newer = "{\"v\":1,\"pets\":[\"newt\"]}";
    for (long holder : List.of(BOB, bob.estate.family())) {
      economy.execute("update holdings set contents = ?::json where holder = ?", newer, holder);
      var claim = node.claim(BOB);
      node.write();
      node.write(Deal.by(bob).mint(gold(1)).deposit(gold(1)).numbered(2));

      assertThat(claim).isCompletedWithValue(new Gone());
      assertThat(economy.select("select contents from holdings where holder = ?", holder))
          .containsExactly(newer);
      economy.execute("update holdings set contents = null where holder = ?", holder);
    }
  }

  @Test
  void idsNeverRepeatAcrossNodesAndRestarts() {
    List<Trader> stays = IntStream.range(0, 4).mapToObj(_ -> anotherNode().enter(BOB)).toList();

    assertThat(stays).map(stay -> stay.estate.idBlock()).doesNotHaveDuplicates();
    assertThat(stays).map(stay -> stay.estate.family()).containsOnly(bob.estate.family());
    assertThat(stays.getFirst().nextId()).isGreaterThan(cat.nextId()).isLessThan(1L << 53);
  }

  @Test
  void moneyIsCountedAsItIsMintedAndBurnedUnderALimitedNumberOfLabels() {
    node.write(
        Deal.by(ann).because("buy", "").burn(gold(7)).mint(Stack.of("pie", 2)).numbered(2),
        Deal.by(ann).because("trade", "").give(gold(3), bob).numbered(3));
    assertThat(node.count("currency.burned", "currency", "gold", "reason", "buy")).isEqualTo(7);
    assertThat(node.meters.find("throng.currency.minted").counters())
        .singleElement()
        .returns(100.0, counter -> counter.count());

    Deal many = Deal.by(cat);
    IntStream.range(0, 600).forEach(i -> many.because("r" + i, "").mint(gold(1)));
    node.write(many.numbered(4));
    assertThat(node.meters.find("throng.currency.minted").counters()).hasSize(500);
    assertThat(node.count("currency.minted", "currency", "(other)", "reason", "(other)"))
        .isEqualTo(102);
  }
}
