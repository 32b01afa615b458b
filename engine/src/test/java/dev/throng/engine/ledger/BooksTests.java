package dev.throng.engine.ledger;

import static dev.throng.protocol.message.Verdict.CHANGED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Actor;
import dev.throng.engine.Backstage;
import dev.throng.engine.Game;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Transfer;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The books alone, with four players whose characters and entities are numbered from 1. */
class BooksTests {
  private static final Slot FIRST = Slot.of(Slot.Place.BAG, 0);
  private static final Slot SECOND = Slot.of(Slot.Place.BAG, 1);

  private final Backstage back =
      new Backstage(
          new Game(
              "T",
              MovementRules.DEFAULT,
              10_000,
              GameMap.bare("t", 100_000, new Spawn("start", new Position(0, 0, 0), 0, 0))),
          0);
  private final Stage stage = back.stage();
  private final List<Output> outputs = new ArrayList<>();
  private final List<Worth> shown = new ArrayList<>();
  private final Books books =
      new Books(
          stage,
          new Display() {
            @Override
            public void greet(Actor player, Worth committed) {}

            @Override
            public void changed(Actor player, Worth before, Worth after) {
              shown.add(after);
            }

            @Override
            public void gained(Actor player, String reason, SortedMap<String, Long> gains) {}
          });

  @BeforeEach
  void enter() {
    back.cast(List.of(books));
    tick(
        () -> {
          for (long id = 1; id <= 4; id++) {
            back.apply(new Input.Join(id, "player" + id, null, 0));
          }
        });
  }

  @Test
  void aLotThatIsNeverPutDownStopsTheZone() {
    Transaction transaction = minting(1);
    transaction.lift(player(1), FIRST, 1);

    assertThatThrownBy(() -> books.submit(transaction)).hasMessageContaining("not put down");
    assertThat(books.working(player(1)).own()).isEqualTo(Holding.EMPTY);
  }

  @Test
  void soDoesOneThatIsPutDownTwice() {
    Transaction transaction = minting(1);
    Lot lot = transaction.lift(player(1), FIRST, 1);
    transaction.put(lot, player(1), SECOND);

    assertThatThrownBy(() -> transaction.stow(lot, player(2))).hasMessageContaining("already");
  }

  @Test
  void orOneThatIsMadeIntoSomethingElse() {
    Lot lot = minting(1).lift(player(1), FIRST, 1);

    assertThatThrownBy(() -> lot.alter(stack -> stack.withCount(2)))
        .hasMessageContaining("cannot become");
  }

  @Test
  void orALayoutThatHoldsOtherGoods() {
    Transaction transaction = minting(1);
    transaction.rearrange(
        player(1), Slot.Place.BAG, List.of(Stack.of("herb", 5), Stack.of("herb", 1)));

    assertThatThrownBy(() -> books.submit(transaction)).hasMessageContaining("does not explain");
  }

  @Test
  void orATransactionThatAnotherHasOvertaken() {
    Transaction slow = minting(1);
    tick(() -> books.submit(minting(1)));

    assertThatThrownBy(() -> books.submit(slow)).hasMessageContaining("overtaken");
  }

  @Test
  void theFirstRefusalStandsAndNothingLeaves() {
    Transaction transaction = minting(1);
    transaction.destroy(transaction.lift(player(1), SECOND, 1));
    transaction.destroy(transaction.lift(player(1), FIRST, -1));

    tick(
        () ->
            assertThat(books.submit(transaction))
                .isEqualTo(new Ruling.Refused(CHANGED, "That slot is empty.")));

    assertThat(outputs).isEmpty();
    assertThat(books.working(player(1)).own()).isEqualTo(Holding.EMPTY);
  }

  @Test
  void anAttemptThatFailsIsTakenBackAndTheRestStands() {
    Transaction transaction = minting(1);
    Ruling.Refused refusal =
        transaction.attempt(
            () -> {
              transaction.stow(transaction.lift(player(1), FIRST, 2), player(2));
              transaction.lift(player(1), FIRST, 4);
            });
    tick(() -> books.submit(transaction));

    assertThat(refusal).isNotNull();
    assertThat(onlyCommit().shares()).hasSize(1);
    assertThat(onlyCommit().transfers()).map(Transfer::count).containsExactly(5L);
  }

  @Test
  void operationsThatShareAPlayerLeaveAsOneCommitInTheirOrder() {
    tick(
        () -> {
          List.of(1, 2, 4).forEach(id -> books.submit(minting(id)));
          books.submit(giving(2, 3));
          books.submit(giving(1, 3));
        });

    List<Output.Commit> commits = outputs(Output.Commit.class);
    assertThat(commits)
        .map(commit -> commit.shares().stream().map(Output.Share::characterId).sorted().toList())
        .containsExactlyInAnyOrder(List.of(1L, 2L, 3L), List.of(4L));
    assertThat(commits)
        .flatMap(Output.Commit::transfers)
        .map(Transfer::operation)
        .hasSize(5)
        .doesNotHaveDuplicates();
    assertThat(commits)
        .flatMap(Output.Commit::transfers)
        .map(line -> line.from() + ">" + line.to())
        .containsSubsequence("0>2", "2>3", "1>3")
        .containsSubsequence("0>1", "1>3");
  }

  @Test
  void aCommitCarriesStateAndTheBankOnlyIfTheyHaveChanged() {
    tick(() -> books.submit(minting(1)));
    assertThat(onlyShare().save()).isNull();
    assertThat(onlyShare().shared()).isNull();
    long first = onlyCommit().number();

    tick(
        () -> {
          Transaction deposit = books.begin("bank", "");
          deposit.stow(deposit.lift(player(1), FIRST, 5), player(1), Slot.Place.BANK);
          books.submit(deposit);
          player(1).setLevel(7);
          stage.commit(player(1), List.of());
        });

    assertThat(onlyShare().follows()).isEqualTo(first);
    assertThat(onlyShare().save().level()).isEqualTo(7);
    assertThat(onlyShare().shared().count(Slot.Place.BANK, "herb")).isEqualTo(5);
    assertThat(outputs(Output.Save.class)).isEmpty();
  }

  @Test
  void nothingIsShownOrAnsweredUntilItIsCommittedAndThenOnce() {
    tick(
        () -> {
          Transaction transaction = books.begin(new Request(player(1), 9), "test", "");
          transaction.stow(transaction.recreate(Stack.of("herb", 1)), player(1));
          books.submit(transaction);
        });
    var answer = new Input.Committed(1, onlyCommit().number());
    assertThat(outputs(Output.Tell.class)).isEmpty();
    assertThat(books.committed(player(1)).own()).isEqualTo(Holding.EMPTY);

    tick(() -> List.of(answer, answer).forEach(books::committed));

    assertThat(shown).containsExactly(books.working(player(1)));
    assertThat(outputs(Output.Tell.class))
        .map(tell -> tell.message().getActionResult().getNumber())
        .containsExactly(9);
  }

  @Test
  void afterARefusalSavesRestOnTheLastCommitThatWasWritten() {
    long written = commit(Books.Bond.FREE);
    long refused = commit(Books.Bond.FREE);
    long later = commit(Books.Bond.FREE);
    tick(() -> stage.commit(player(1), List.of()));
    assertThat(outputs(Output.Save.class)).map(Output.Save::follows).containsExactly(later);

    tick(
        () -> {
          books.committed(new Input.Committed(1, written));
          books.refused(new Input.Refused(1, refused));
        });
    assertThat(outputs(Output.Save.class)).map(Output.Save::follows).containsExactly(written);
    commit(Books.Bond.FREE);
    assertThat(onlyShare().follows()).isEqualTo(written);

    tick(() -> books.refused(new Input.Refused(1, later)));
    assertThat(books.working(player(1)).own().count(Slot.Place.BAG, "herb")).isEqualTo(10);
  }

  @Test
  void ifStateRestsOnARefusedCommitThePlayerIsTurnedOutAndNoSaveCanBeWritten() {
    long refused = commit(Books.Bond.FREE);
    long entangled = commit(Books.Bond.ENTANGLED);

    tick(() -> books.refused(new Input.Refused(1, refused)));
    assertThat(outputs).containsExactly(new Output.Unsound(1));
    assertThat(books.isBusy(player(1))).isTrue();

    tick(() -> stage.remove(player(1)));
    assertThat(outputs(Output.Save.class)).map(Output.Save::follows).containsExactly(entangled);
  }

  @Test
  void whatIsOwedGoesOnPastTheCapUntilThePlayerIsTurnedOut() {
    for (int i = 1; i < Books.MOST_OWED; i++) {
      Transaction transaction = books.begin("reward", "");
      transaction.involve(player(1));
      assertThat(books.check(transaction, Books.Bond.ENTANGLED) == null)
          .isEqualTo(i <= Books.MOST_PENDING);
      tick(() -> books.submit(transaction, Books.Bond.OWED));
      assertThat(outputs(Output.Unsound.class)).isEmpty();
    }

    commit(Books.Bond.OWED);

    assertThat(outputs).contains(new Output.Unsound(1));
  }

  private Actor player(int id) {
    return books.player(id);
  }

  private Transaction minting(int id) {
    Transaction transaction = books.begin("test", "");
    transaction.stow(transaction.recreate(Stack.of("herb", 5)), player(id));
    return transaction;
  }

  private Transaction giving(int from, int to) {
    Transaction transaction = books.begin("test", "");
    transaction.stow(transaction.lift(player(from), FIRST, 1), player(to));
    return transaction;
  }

  private long commit(Books.Bond bond) {
    tick(() -> books.submit(minting(1), bond));
    return onlyCommit().number();
  }

  private Output.Commit onlyCommit() {
    assertThat(outputs(Output.Commit.class)).hasSize(1);
    return outputs(Output.Commit.class).getFirst();
  }

  private Output.Share onlyShare() {
    assertThat(onlyCommit().shares()).hasSize(1);
    return onlyCommit().shares().getFirst();
  }

  private <T> List<T> outputs(Class<T> type) {
    return outputs.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Only the outputs of the latest tick are kept. */
  private void tick(Runnable deed) {
    outputs.clear();
    back.beginTick(stage.now() + 1, outputs);
    deed.run();
    back.landArrivals();
    back.endTick();
  }
}
