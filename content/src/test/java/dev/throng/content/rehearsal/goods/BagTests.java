package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.goods.Shopper.BAG;
import static dev.throng.content.rehearsal.goods.Shopper.BANK;
import static dev.throng.content.rehearsal.goods.Shopper.GEAR;
import static dev.throng.content.rehearsal.goods.Shopper.aside;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.CANNOT_PAY;
import static dev.throng.protocol.message.Verdict.CHANGED;
import static dev.throng.protocol.message.Verdict.DEAD;
import static dev.throng.protocol.message.Verdict.INVALID;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Output;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Slot;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BagTests extends Bazaar {
  private static final String RULES =
      """
      economy:
        bag: {slots: 5, expansions: [{slots: 2, price: {gold: 30}}, {slots: 3, price: {gold: 40}}]}
      currencies: {gold: {name: Gold}}
      gearSlots: {head: {name: Head}}
      items:
        herb: {name: Herb, stack: 10}
        ash: {name: Ash, stack: 10}
        helm: {name: Helm, slots: [head]}
      classes: {monk: {name: Monk, items: {gold: 50, herb: 16, ash: 3, helm: 2}}}
      """;
  private static final String AT_FIRST = "0: 10 herb, 1: 6 herb, 2: 3 ash, 3: helm";

  private Shopper ann;

  @BeforeEach
  void enter() {
    start(RULES);
    ann = join("Ann", "monk");
  }

  @Test
  void aStackMovesToAnEmptySlotAndIsThereAfterARelog() {
    assertThat(ann.move(bag(2), bag(4))).isEqualTo(ACCEPTED);
    ann.relog();

    assertThat(ann.in(BAG)).isEqualTo("0: 10 herb, 1: 6 herb, 3: helm, 4: 3 ash");
    assertThat(ledger("move")).isEmpty();
  }

  @Test
  void wholeStacksChangePlacesButPartOfOneCannot() {
    assertThat(ann.move(bag(2), 1, bag(3))).isEqualTo(NO_ROOM);
    assertThat(ann.move(bag(2), bag(3))).isEqualTo(ACCEPTED);

    assertThat(ann.in(BAG)).isEqualTo("0: 10 herb, 1: 6 herb, 2: helm, 3: 3 ash");
  }

  @Test
  void aSplitWithNoSlotNamedTakesTheFirstThatIsEmpty() {
    assertThat(ann.move(bag(0), 4, BAG)).isEqualTo(ACCEPTED);
    assertThat(ann.move(bag(0), 1, BAG)).isEqualTo(NO_ROOM);

    assertThat(ann.in(BAG)).isEqualTo("0: 6 herb, 1: 6 herb, 2: 3 ash, 3: helm, 4: 4 herb");
  }

  @Test
  void aMergeFillsTheStackAndLeavesTheRest() {
    ann.move(bag(0), 2, bag(1));
    assertThat(ann.in(BAG)).startsWith("0: 8 herb, 1: 8 herb");

    ann.move(bag(1), bag(0));
    assertThat(ann.in(BAG)).startsWith("0: 10 herb, 1: 6 herb");

    ann.move(bag(1), bag(0));
    assertThat(ann.in(BAG)).startsWith("0: 6 herb, 1: 10 herb");
  }

  @Test
  void aMoveToTheSameSlotDoesNothing() {
    assertThat(ann.move(bag(0), bag(0))).isEqualTo(ACCEPTED);
    assertThat(ann.move(bag(1), 2, bag(1))).isEqualTo(ACCEPTED);

    assertThat(ann.in(BAG)).isEqualTo(AT_FIRST);
    assertThat(outputs(Output.Commit.class)).hasSize(1);
  }

  @Test
  void slotsThatDoNotExistAreRefused() {
    Slot strange = Slot.newBuilder().setPlaceValue(9).setIndex(0).build();
    for (Slot to : List.of(bag(5), bag(-1), bag(Integer.MAX_VALUE), aside(0), strange)) {
      assertThat(ann.move(bag(0), to)).as("%s", to).isEqualTo(INVALID);
    }
    for (Slot from : List.of(BAG, GEAR, bag(-1), strange)) {
      assertThat(ann.move(from, 1, bag(4))).as("%s", from).isEqualTo(INVALID);
    }
    assertThat(ann.move(bag(4), 1, bag(0))).isEqualTo(CHANGED);
    assertThat(ann.in(BAG)).isEqualTo(AT_FIRST);
  }

  @Test
  void aPickIsRefusedUnlessTheSlotHoldsWhatTheClientSaw() {
    Pick helm = pick(bag(3), 1).toBuilder().setId(ann.at(bag(3)).getId()).build();
    Pick herbs = pick(bag(2), 1).toBuilder().setItem("herb").build();
    ann.move(bag(3), gear("head"));

    assertThat(ann.act(ann.moving(helm, bag(4)))).isEqualTo(CHANGED);
    assertThat(ann.act(ann.moving(herbs, bag(4)))).isEqualTo(CHANGED);
  }

  @Test
  void sortingMergesAndPutsGearFirstAndTheRestByName() {
    ann.move(bag(0), 7, bag(4));

    assertThat(ann.sort(BAG)).isEqualTo(ACCEPTED);

    assertThat(ann.in(BAG)).isEqualTo("0: helm, 1: 3 ash, 2: 10 herb, 3: 6 herb");
    assertThat(ann.in(GEAR)).isEqualTo("head: helm");
    assertThat(ann.sort(GEAR)).isEqualTo(INVALID);
  }

  @Test
  void whatIsDiscardedIsBurnedAndWhatIsWornCannotBe() {
    assertThat(ann.discard(bag(1), 4)).isEqualTo(ACCEPTED);
    assertThat(ann.discard(gear("head"), 1)).isEqualTo(INVALID);

    assertThat(ann.count("herb")).isEqualTo(12);
    assertThat(ledger("discard")).containsExactly("-4 herb");
  }

  @Test
  void expansionsAreBoughtInOrderAndADoubleClickBuysOne() {
    assertThat(ann.expand(BAG, 5)).isEqualTo(ACCEPTED);
    assertThat(ann.expand(BAG, 5)).isEqualTo(CHANGED);
    assertThat(ann.expand(BAG, 7)).isEqualTo(CANNOT_PAY);
    assertThat(ann.reason()).isEqualTo("That takes 20 more Gold.");

    assertThat(ann.view().bag.getSlots()).isEqualTo(7);
    assertThat(ann.view().bag.getNextSlots()).isEqualTo(3);
    ann.relog();
    assertThat(ann.move(bag(0), bag(6))).isEqualTo(ACCEPTED);
    assertThat(ann.expand(BANK, 24)).isEqualTo(UNAVAILABLE);
    assertThat(ledger("expand")).containsExactly("-30 gold");
  }

  @Test
  void theDeadCanTidyTheirBagsAndNoMore() {
    ann.hurt(1_000);

    assertThat(List.of(ann.move(bag(0), bag(4)), ann.discard(bag(2), 1), ann.sort(BAG)))
        .containsOnly(ACCEPTED);
    assertThat(
            List.of(ann.equip("helm"), ann.move(gear("head"), BAG), ann.openBank(), ann.use("ash")))
        .containsOnly(DEAD);
  }
}
