package dev.throng.client.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.core.view.View;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MovePacket;
import java.util.List;
import org.junit.jupiter.api.Test;

class ActionTests {
  private final Rig rig = new Rig(new View()).enter(Rig.welcome().setZoneTimeMs(10_000));

  @Test
  void attackNamesTheTickAtWhichItsTargetIsShown() {
    rig.snapshot(270, out -> Rig.nearEntry(out, 2, 1_000, 0));
    rig.snapshot(300, out -> Rig.nearEntry(out, 2, 2_000, 0));
    attack(2);
    attack(0);
    rig.pass(10);

    // Someone who is updated once a second is shown that much further in the past.
    assertThat(sent()).map(it -> it.getAttack().getViewTick()).containsExactly(268, 295);
    assertThat(sent()).map(Action::getNumber).containsExactly(1, 2);
  }

  @Test
  void stepsBeforeAnActionLeaveWithIt() {
    rig.core.avatar().steer(Step.of(127, 0, 64, true, false));
    rig.nextMove();
    rig.pass(60);
    int movesBefore = rig.moves.size();
    attack(0);
    rig.pass(10);

    assertThat(rig.moves).hasSize(movesBefore + 1);
    MovePacket move = rig.moves.getLast();
    assertThat(sent().getFirst().getStep())
        .isEqualTo(move.firstStep + move.stepCount - 1)
        .isGreaterThan(1);
  }

  @Test
  void actionInAnswerToAResultLeavesBeforeTheNextFrame() {
    rig.core.act(Action.getDefaultInstance(), rig.nowMs, _ -> attack(0));
    rig.pass(10);
    var result = Envelope.newBuilder().setActionResult(ActionResult.newBuilder().setNumber(1));
    rig.snapshot(300, out -> out.page(0, Frames.encode(result.build())));

    assertThat(sent()).map(Action::getNumber).containsExactly(1, 2);
  }

  private void attack(int target) {
    Attack.Builder attack = Attack.newBuilder().setAbility("jab").setTarget(target);
    rig.core.act(Action.newBuilder().setAttack(attack).build(), rig.nowMs, _ -> {});
  }

  private List<Action> sent() {
    return rig.messages.stream().filter(Envelope::hasAction).map(Envelope::getAction).toList();
  }
}
