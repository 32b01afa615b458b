package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.goods.Shopper.BAG;
import static dev.throng.content.rehearsal.goods.Shopper.BANK;
import static dev.throng.content.rehearsal.goods.Shopper.GEAR;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.BOUND;
import static dev.throng.protocol.message.Verdict.INVALID;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.STUNNED;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.throng.protocol.message.Envelope;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GearTests extends Bazaar {
  private static final String RULES =
      """
      economy: {bag: {slots: 7}}
      combat: {linger: 0s}
      levels: {experience: [10]}
      attributes: {vigour: {name: Vigour}}
      resources: {health: {name: Health, max: {base: 100, per: {vigour: 1}}}}
      effects: {dazed: {name: Dazed, stun: true}}
      gearSlots: {main: {name: Main}, "off": {name: "Off"}, chest: {name: Chest}}
      items:
        knife: {name: Knife, slots: [main, "off"], look: blade}
        shield: {name: Shield, slots: ["off"], binding: equip}
        mail: {name: Mail, slots: [chest], attributes: {vigour: 50}, look: rings}
        plate: {name: Plate, slots: [chest], level: 2, rolls: {vigour: {min: 1, max: 900}}}
        robe: {name: Robe, slots: [chest], classes: [mage]}
        herb: {name: Herb, stack: 9}
      classes:
        mage: {name: Mage}
        monk: {name: Monk, items: {knife: 3, shield: 1, mail: 1, plate: 1, robe: 1, herb: 1}}
      """;

  private Shopper ann;

  @BeforeEach
  void enter() {
    start(RULES);
    ann = join("Ann", "monk");
  }

  @Test
  void gearChangesAttributesAndLooksOnceItIsCommitted() {
    assertThat(looks())
        .containsOnly(entry("main", "blade"), entry("off", "blade"), entry("chest", "rings"));
    int revision = ann.performer().actor().descriptorRevision();
    clerk().stall();
    ann.performer().send(ann.moving(pick(gear("chest"), 1), BAG));
    pass(1);
    assertThat(ann.mostHealth()).isEqualTo(150);
    assertThat(looks()).containsKey("chest");

    clerk().resume();
    pass(0.1);

    assertThat(ann.mostHealth()).isEqualTo(100);
    assertThat(
            ann.heard(Envelope::hasSheet, Envelope::getSheet).getLast().getAttributes(0).getValue())
        .isZero();
    assertThat(looks()).containsOnlyKeys("main", "off");
    assertThat(ann.performer().actor().descriptorRevision()).isGreaterThan(revision);
  }

  @Test
  void anItemNeedsItsSlotItsLevelAndItsClass() {
    assertThat(ann.move(ann.slotOf("shield"), gear("main"))).isEqualTo(INVALID);
    assertThat(ann.move(ann.slotOf("shield"), gear("tail"))).isEqualTo(INVALID);
    assertThat(ann.equip("herb")).isEqualTo(INVALID);
    assertThat(ann.equip("robe")).isEqualTo(UNAVAILABLE);
    assertThat(ann.reason()).isEqualTo("Robe is not for your class.");
    assertThat(ann.equip("plate")).isEqualTo(UNAVAILABLE);
    assertThat(ann.reason()).isEqualTo("Plate needs level 2.");

    ann.suffer(entity -> entity.giveExperience(10));

    assertThat(ann.equip("plate")).isEqualTo(ACCEPTED);
    assertThat(ann.count("mail")).isOne();
    assertThat((double) ann.mostHealth())
        .isEqualTo(100 + ann.at(gear("chest")).getAttributesOrThrow("vigour"))
        .isGreaterThan(100);
  }

  @Test
  void withNoSlotNamedItTakesAnEmptyOneBeforeItReplacesTheFirst() {
    long inMain = ann.at(gear("main")).getId();
    ann.move(gear("off"), BAG);

    ann.equip("knife");
    assertThat(ann.at(gear("main")).getId()).isEqualTo(inMain);
    ann.equip("knife");
    assertThat(ann.at(ann.slotOf("knife")).getId()).isEqualTo(inMain);
  }

  @Test
  void aSwapIsCheckedBothWaysAndBindsWhateverGoesOn() {
    assertThat(ann.move(gear("chest"), ann.slotOf("robe"))).isEqualTo(UNAVAILABLE);
    assertThat(ann.move(gear("chest"), ann.slotOf("herb"))).isEqualTo(INVALID);
    assertThat(ann.at(ann.slotOf("shield")).getBound()).isFalse();

    assertThat(ann.move(gear("off"), ann.slotOf("shield"))).isEqualTo(ACCEPTED);

    assertThat(ann.at(gear("off")).getBound()).isTrue();
    assertThat(ann.move(gear("main"), gear("off"))).isEqualTo(INVALID);
    assertThat(ann.move(gear("off"), BANK)).isEqualTo(BOUND);
  }

  @Test
  void nothingComesOffIntoAFullBag() {
    ann.move(gear("main"), BAG);
    ann.move(gear("off"), BAG);

    assertThat(ann.move(gear("chest"), BAG)).isEqualTo(NO_ROOM);
    assertThat(ann.reason()).isEqualTo("Your bag is full.");
  }

  @Test
  void theStunnedCannotChange() {
    ann.suffer(entity -> entity.applyEffect("dazed", null));

    assertThat(ann.equip("shield")).isEqualTo(STUNNED);
  }

  @Test
  void healthAboveTheBareMaximumSurvivesARelog() {
    ann.hurt(20);
    ann.relog();

    assertThat(ann.health()).isEqualTo(130);
  }

  @Test
  void takingGearOffAndOnHealsNothing() {
    ann.hurt(50);
    ann.move(gear("chest"), BAG);
    ann.equip("mail");

    assertThat(List.of(ann.health(), ann.mostHealth())).containsExactly(100, 150);
  }

  @Test
  void norDoesLeavingInTheTickOfPuttingItOn() {
    ann.hurt(50);
    ann.move(gear("chest"), BAG);
    ann.performer().send(ann.moving(pick(ann.slotOf("mail"), 1), GEAR));

    ann.relog();

    assertThat(List.of(ann.health(), ann.mostHealth())).containsExactly(100, 150);
  }

  private Map<String, String> looks() {
    return rehearsal.world().describe(ann.performer().actor()).getGearLooksMap();
  }
}
