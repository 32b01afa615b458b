package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.goods.Shopper.BAG;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.bank;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.CANNOT_PAY;
import static dev.throng.protocol.message.Verdict.CHANGED;
import static dev.throng.protocol.message.Verdict.NO_TARGET;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.throng.engine.Output;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Enhance;
import dev.throng.protocol.message.Enhanced.Outcome;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Slot;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnhanceTests extends Bazaar {
  private static final String RULES =
      """
      attributes: {vigour: {name: Vigour}}
      resources: {health: {name: Health, max: {base: 100, per: {vigour: 1}}}}
      currencies: {gold: {name: Gold}}
      gearSlots: {chest: {name: Chest}}
      enhancements:
        rivets:
          steps:
            - {cost: {gold: 1}, attributes: {vigour: 5}}
            - {cost: {gold: 1}, attributes: {vigour: 7}, SECOND_RUNG}
        fusing: {at: [smith], steps: [{cost: {orb: 1}}]}
      items:
        mail: {name: Mail, slots: [chest], attributes: {vigour: 10}, enhancement: rivets}
        orb: {name: Orb, enhancement: fusing}
        vase: {name: Vase}
      npcs: {smith: {name: Smith}}
      classes: {monk: {name: Monk, items: {gold: 400, mail: 1, vase: 1, orb: 2}}}
      """;

  private Shopper ann;

  @Test
  void eachRungAddsToThoseBelowUntilTheLadderEnds() {
    enter("chance: 100");

    assertThat(enhance(gear("chest"), 0)).isEqualTo(ACCEPTED);
    assertThat(enhance(gear("chest"), 0)).isEqualTo(CHANGED);
    assertThat(enhance(gear("chest"), 1)).isEqualTo(ACCEPTED);
    assertThat(enhance(gear("chest"), 2)).isEqualTo(UNAVAILABLE);
    assertThat(enhance(ann.slotOf("vase"), 0)).isEqualTo(UNAVAILABLE);

    assertThat(outcomes()).containsExactly(Outcome.RAISED, Outcome.RAISED);
    assertThat(ann.at(gear("chest")).getAttributesMap()).containsOnly(entry("vigour", 22.0));
    assertThat(ann.mostHealth()).isEqualTo(122);
  }

  @ParameterizedTest
  @CsvSource({"keep, KEPT, 115", "lower, LOWERED, 110", "destroy, DESTROYED, 100"})
  void aFailureCostsThePriceAndWhatTheRungSays(String failure, Outcome outcome, int mostHealth) {
    enter("chance: 0, failure: " + failure);
    enhance(gear("chest"), 0);

    assertThat(enhance(gear("chest"), 1)).isEqualTo(ACCEPTED);

    assertThat(outcomes()).endsWith(outcome);
    assertThat(ann.mostHealth()).isEqualTo(mostHealth);
    assertThat(ann.count("gold")).isEqualTo(398);
    assertThat(ledger("enhance").contains("-1 mail")).isEqualTo(outcome == Outcome.DESTROYED);
  }

  @Test
  void theOddsAreAsWritten() {
    enter("chance: 25");
    enhance(gear("chest"), 0);
    clerk().refuse(_ -> true); // So that each try starts from the same rung.
    for (int i = 0; i < 200; i++) {
      enhance(gear("chest"), 1);
    }

    assertThat(outputs(Output.Commit.class))
        .flatMap(commit -> commit.shares().getFirst().own().stacks().values())
        .filteredOn(stack -> stack.unique().enhancement() == 2)
        .hasSizeBetween(35, 65);
  }

  @Test
  void theOutcomeIsToldOnlyOnceItIsCommitted() {
    enter("chance: 100");
    clerk().stall();
    ann.performer().send(enhancing(gear("chest"), 0, 0));
    pass(1);
    assertThat(outcomes()).isEmpty();

    clerk().refuse(_ -> true);
    clerk().resume();
    pass(0.1);

    assertThat(outcomes()).isEmpty();
    assertThat(ann.count("gold")).isEqualTo(400);
  }

  @Test
  void anItemIsNeverItsOwnPrice() {
    enter("chance: 100");
    long last = ann.at(bag(2)).getId();
    assertThat(enhance(bag(2), 0)).isEqualTo(NO_TARGET);
    ann.move(bag(1), bank(0));
    assertThat(ann.act(enhancing(bag(2), 0, npc("smith")))).isEqualTo(CANNOT_PAY);
    ann.move(bank(0), 1, bag(1));

    assertThat(ann.act(enhancing(bag(2), 0, npc("smith")))).isEqualTo(ACCEPTED);

    assertThat(ann.in(BAG)).isEqualTo("0: vase, 2: orb");
    assertThat(ann.at(bag(2)).getId()).isEqualTo(last);
  }

  private void enter(String secondRung) {
    start(RULES.replace("SECOND_RUNG", secondRung), "spawners: [{npc: smith, x: 2, z: 0}]");
    ann = join("Ann", "monk");
  }

  private Verdict enhance(Slot slot, int from) {
    return ann.act(enhancing(slot, from, 0));
  }

  private static Action.Builder enhancing(Slot slot, int from, int npc) {
    return Action.newBuilder()
        .setEnhance(Enhance.newBuilder().setItem(pick(slot, 1)).setFrom(from).setNpc(npc));
  }

  private List<Outcome> outcomes() {
    return ann.heard(Envelope::hasEnhanced, told -> told.getEnhanced().getOutcome());
  }
}
