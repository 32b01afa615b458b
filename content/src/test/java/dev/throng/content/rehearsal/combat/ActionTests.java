package dev.throng.content.rehearsal.combat;

import static dev.throng.content.rehearsal.TestGame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Input;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The queue between a client's actions and their judging. */
class ActionTests extends Arena {
  private static final String RULES =
      """
      abilities:
        poke: {name: Poke, offGlobalCooldown: true, onHit: {damage: 1}}
      classes:
        hero: {name: Hero, abilities: [poke]}
      """;

  private Performer hero;
  private Performer foe;

  @BeforeEach
  void meet() {
    start(RULES);
    hero = hero(0, 0);
    foe = hero(0, -2);
  }

  @Test
  void anActionWaitsForTheStepThatTurnsItsUser() {
    send(1, 1);
    ticks(5);
    assertThat(answers()).isEmpty();

    hero.face(at(0, -2));

    assertThat(answers()).extracting(ActionResult::getVerdict).containsExactly(Verdict.ACCEPTED);
  }

  @Test
  void anActionWhoseStepNeverComesIsJudgedWithoutIt() {
    send(1, 500);

    ticks(9);

    assertThat(answers()).extracting(ActionResult::getVerdict).containsExactly(Verdict.NOT_FACING);
  }

  @Test
  void anActionThatComesAgainIsDoneAndAnsweredOnce() {
    hero.face(at(0, -2));
    send(1, 1);
    send(1, 1);
    ticks(3);
    send(1, 1);
    send(2, 1);
    ticks(3);

    assertThat(answers()).extracting(ActionResult::getNumber).containsExactly(1, 2);
    assertThat(health(foe)).isEqualTo(98);
  }

  @Test
  void aFloodIsAnsweredInFullAndActsOnceATickAtMost() {
    hero.face(at(0, -2));
    for (int number = 1; number <= 40; number++) {
      send(number, 1);
    }

    for (int tick = 1; tick <= 20; tick++) {
      rehearsal.tick();
      assertThat(health(foe)).isGreaterThanOrEqualTo(100 - tick);
    }

    assertThat(answers()).extracting(ActionResult::getNumber).hasSize(40).doesNotHaveDuplicates();
    assertThat(answers()).filteredOn(each -> each.getVerdict() == Verdict.TOO_OFTEN).hasSize(24);
  }

  @Test
  void anEmptyActionIsUnknown() {
    assertThat(hero.act(Action.newBuilder()).getVerdict()).isEqualTo(Verdict.UNKNOWN);
  }

  @Test
  void whatWaitsWhenAPlayerLeavesIsDropped() {
    hero.face(at(0, -2));
    send(1, 500);

    hero.leave();
    hero.enter();
    ticks(20);

    assertThat(health(foe)).isEqualTo(100);
    assertThat(use(hero, "poke", foe)).isEqualTo(Verdict.ACCEPTED);
  }

  private void send(int number, int step) {
    Action.Builder action = Action.newBuilder().setNumber(number).setStep(step);
    rehearsal.submit(
        new Input.Act(
            hero.actor().id(),
            action.setAttack(attack("poke").setTarget(foe.actor().id())).build()));
  }

  private List<ActionResult> answers() {
    return hero.heard().stream()
        .filter(Envelope::hasActionResult)
        .map(Envelope::getActionResult)
        .toList();
  }
}
