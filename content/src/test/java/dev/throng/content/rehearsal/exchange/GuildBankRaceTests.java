package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.goods.Shopper.using;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.BUSY;
import static dev.throng.protocol.message.Verdict.CHANGED;
import static dev.throng.protocol.message.Verdict.NOT_PERMITTED;
import static dev.throng.protocol.message.Verdict.NOT_SAVED;
import static dev.throng.protocol.message.Verdict.TOO_OFTEN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.guildbank.BankChanged;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.GuildBank;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A bank that others use too, and a store that is slow or says no. */
class GuildBankRaceTests extends Guildhall {
  @ParameterizedTest(name = "after the store has held both commits: {0}")
  @ValueSource(booleans = {false, true})
  void oneOfTwoGetsTheSwordAndTheOtherLosesNothing(boolean inTheStore) {
    succeed(ann, depositing(SWORD, 1));

    assertThat(race(withdrawing(0, 1), withdrawing(0, 1), inTheStore))
        .containsExactly(ACCEPTED, CHANGED);

    assertThat(List.of(ann.count("sword"), bob.count("sword"))).containsExactly(1L, 1L);
    assertThat(look(bob).getAllowance().getItems()).isEqualTo(5);
    assertThat(counted("guildbank.actions.retried")).isEqualTo(inTheStore ? 1 : 0);
  }

  @ParameterizedTest(name = "after the store has held both commits: {0}")
  @ValueSource(booleans = {false, true})
  void twoWhoWantDifferentThingsBothGetThem(boolean inTheStore) {
    succeed(ann, depositing(SWORD, 1), depositing(POTIONS, 1));

    assertThat(race(withdrawing(0, 1), withdrawing(1, 1), inTheStore)).containsOnly(ACCEPTED);

    assertThat(bob.count("potion")).isEqualTo(4);
    assertThat(look(bob).getAllowance().getItems()).isEqualTo(4);
  }

  @Test
  void oneWhoIsKickedWhileItsCommitWaitsGetsNothing() {
    succeed(ann, depositing("gold", 9));
    Supplier<Verdict> answer = stageAndStall(bob, withdrawing("gold", 9));

    seat(bob, null);
    clerk().resume();
    pass(0.3);

    assertThat(answer.get()).isEqualTo(NOT_PERMITTED);
    assertThat(bob.count("gold")).isEqualTo(100);
  }

  @Test
  void potionThatFollowsALostRaceDoesNotRestOnIt() {
    succeed(ann, depositing(SWORD, 1));
    Supplier<Verdict> taking = stageAndStall(bob, withdrawing(0, 1));
    Supplier<Verdict> drinking = bob.send(using(POTIONS, 0));
    pass(0.1);

    seat(bob, null);
    clerk().resume();
    pass(0.3);

    assertThat(List.of(taking.get(), drinking.get())).containsExactly(NOT_PERMITTED, ACCEPTED);
    assertThat(outputs(Output.Unsound.class)).isEmpty();
  }

  @Test
  void moveWaitsForATickInWhichItsPlayerCommitsNothingElse() {
    clerk().refuse(commit -> !commit.banks().isEmpty());
    Supplier<Verdict> depositing = ann.send(depositing("gold", 9));
    rehearsal.tick();

    assertThat(ann.shopper.use("potion")).isEqualTo(ACCEPTED);
    clerk().refuse(_ -> false);
    pass(0.3);

    assertThat(depositing.get()).isEqualTo(ACCEPTED);
    assertThat(outputs(Output.Unsound.class)).isEmpty();
  }

  @Test
  void storeThatKeepsRefusingIsGivenUpOn() {
    clerk().refuse(commit -> !commit.banks().isEmpty());

    assertThat(ann.act(depositing(SWORD, 1))).isEqualTo(NOT_SAVED);

    assertThat(counted("items.operations.undone")).isEqualTo(8);
    assertThat(ann.count("sword")).isOne();
    assertThat(items(look(ann))).isEmpty();
  }

  @Test
  void inAnOutageWhatWasStagedWaitsAndTheRestIsBusy() {
    Supplier<Verdict> staged = stageAndStall(ann, depositing("gold", 9));
    Supplier<Verdict> behind = ann.send(depositing("gold", 1));
    assertThat(bob.act(opening())).isEqualTo(BUSY);
    pass(11);
    assertThat(behind.get()).isEqualTo(BUSY);
    assertThat(staged.get()).isNull();

    clerk().resume();
    pass(0.2);

    assertThat(staged.get()).isEqualTo(ACCEPTED);
    assertThat(shown(ann).getLast().getMoneyMap()).isEqualTo(Map.of("gold", 9L));
  }

  @Test
  void burstIsDoneInOrderAndShownOnceAndAFloodIsCutShort() {
    var answers = new ArrayList<Supplier<Verdict>>();
    for (int i = 0; i < 18; i++) {
      answers.add(ann.send(i % 2 == 0 ? depositing("gold", 100) : withdrawing("gold", 100)));
      if (i == 15) {
        rehearsal.tick();
      }
    }
    pass(3);

    assertThat(answers.subList(0, 16)).map(Supplier::get).containsOnly(ACCEPTED);
    assertThat(answers.subList(16, 18)).map(Supplier::get).containsOnly(TOO_OFTEN);
    assertThat(shown(ann)).singleElement().extracting(GuildBank::getLogCount).isEqualTo(16);
  }

  @Test
  void oneWhoLeavesWhileItsCommitWaitsFindsItDoneOnce() {
    stageAndStall(ann, depositing(SWORD, 1));
    ann.performer.leave();

    clerk().resume();
    ann.enter();

    assertThat(ann.count("sword")).isZero();
    assertThat(items(look(ann))).containsExactly("0: 1 sword");
  }

  @Test
  void othersChangesAreShownAtMostOnceASecondToThoseWhoHaveItOpen() {
    rehearsal.listen(
        output -> {
          if (output instanceof Output.Post(BankChanged change)) {
            rehearsal.submit(new Input.Consult(1, bob.id(), bob.shopper.characterId(), change));
          }
        });
    succeed(ann, depositing("gold", 1));
    pass(0.2);
    assertThat(shown(bob)).isEmpty();

    look(bob);
    succeed(ann, depositing("gold", 1), depositing("gold", 1), depositing("gold", 1));
    pass(3);

    assertThat(shown(bob)).map(it -> it.getMoneyOrThrow("gold")).containsExactly(1L, 4L);
  }

  /** Ann's and Bob's, in one tick. A zone lets the second go too once the first is overdue. */
  private List<Verdict> race(Action.Builder anns, Action.Builder bobs, boolean inTheStore) {
    pass(0.3);
    Supplier<Verdict> first = inTheStore ? stageAndStall(ann, anns) : ann.send(anns);
    BankReply stale = vault().guilds().answer(bob.shopper.characterId());
    pass(inTheStore ? 0.3 : 0);
    Supplier<Verdict> second = bob.send(bobs);
    if (inTheStore) {
      long question = outputs(Output.AskBank.class).getLast().request() + 1;
      rehearsal.tick();
      rehearsal.submit(new Input.BankAnswered(question, stale));
      rehearsal.tick();
      clerk().resume();
    }
    pass(1);
    return List.of(first.get(), second.get());
  }

  private Supplier<Verdict> stageAndStall(Dealer dealer, Action.Builder action) {
    Supplier<Verdict> answer = dealer.send(action);
    rehearsal.tick();
    clerk().stall();
    rehearsal.tick();
    return answer;
  }
}
