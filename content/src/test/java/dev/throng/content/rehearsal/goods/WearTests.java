package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.bank;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.CANNOT_PAY;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Output;
import dev.throng.engine.ledger.Books;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Repair;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WearTests extends Bazaar {
  private static final String RULES =
      """
      economy: {wear: {onHit: 100, onDeath: 25}}
      combat: {linger: 0s}
      attributes: {vigour: {name: Vigour}}
      resources: {health: {name: Health, max: {base: 100, per: {vigour: 1}}}}
      currencies: {gold: {name: Gold}}
      gearSlots: {chest: {name: Chest}, neck: {name: Neck}}
      items:
        mail: {name: Mail, slots: [chest], attributes: {vigour: 50}, durability: 10, value: {gold: 45}}
        charm: {name: Charm, slots: [neck]}
      vendors: {smith: {repairs: 50}, pedlar: {}}
      npcs: {smith: {name: Smith, vendor: smith}, pedlar: {name: Pedlar, vendor: pedlar}}
      classes: {monk: {name: Monk, items: {gold: 30, mail: 2, charm: 1}}}
      """;

  private Shopper ann;

  @BeforeEach
  void enter() {
    start(RULES, "spawners: [{npc: smith, x: 2, z: 0}, {npc: pedlar, x: 0, z: 2}]");
    ann = join("Ann", "monk").by(npc("smith"));
  }

  @Test
  void blowsAreGatheredIntoOneCommitWithinSeconds() {
    blows(3);
    pass(4);
    assertThat(wear()).isZero();

    pass(1.1);

    assertThat(wear()).isEqualTo(3);
    assertThat(ann.at(gear("neck")).getWear()).isZero();
    assertThat(ann.at(bag(0)).getWear()).isZero();
    assertThat(outputs(Output.Commit.class)).hasSize(2);
  }

  @Test
  void givingABlowWearsTooAndAGameCanTurnThatOff() {
    long pedlar = rehearsal.world().actor(npc("pedlar")).serial();
    long serial = ann.performer().actor().serial();
    rehearsal.direct(zone -> zone.entity(pedlar).damage(1, zone.entity(serial)));
    reload(RULES.replace("onHit: 100", "onHit: 0"));
    blows(5);
    pass(6);

    assertThat(wear()).isOne();
  }

  @Test
  void aDeathCostsAShareOfTheWhole() {
    ann.hurt(1_000);
    pass(5.1);

    assertThat(wear()).isEqualTo(1 + 3);
  }

  @Test
  void anItemThatBreaksIsCommittedAtOnceAndGivesNothingUntilItIsRepaired() {
    blows(10);
    rehearsal.tick();
    assertThat(wear()).isEqualTo(10);
    assertThat(ann.mostHealth()).isEqualTo(100);

    assertThat(repair(Repair.newBuilder())).isEqualTo(ACCEPTED);

    assertThat(wear()).isZero();
    assertThat(List.of(ann.health(), ann.mostHealth())).containsExactly(100, 150);
    assertThat(ledger("repair")).containsExactly("-23 gold");
  }

  @Test
  void wearGoesWithAnItemThatIsTakenOffAndWithAPlayerWhoLeaves() {
    blows(2);
    ann.move(gear("chest"), bank(0));
    ann.equip("mail");
    blows(1);
    ann.relog();

    ann.openBank();
    assertThat(ann.at(bank(0)).getWear()).isEqualTo(2);
    assertThat(wear()).isOne();
  }

  @Test
  void wearWaitsOutASlowStoreEvenIfThePlayerLeaves() {
    clerk().stall();
    for (int i = 0; i < Books.MOST_PENDING; i++) {
      ann.performer().send(ann.moving(pick(bag(i % 2), 1), bag(1 - i % 2)));
      rehearsal.tick();
    }
    blows(4);
    pass(6);
    ann.performer().leave();
    clerk().resume();
    ann.enter();

    assertThat(wear()).isEqualTo(4);
  }

  @Test
  void oneItemOrAllCanBeRepairedWithWhatHasNotBeenCommittedYet() {
    blows(2);
    ann.equip("mail");
    blows(4);

    assertThat(repair(Repair.newBuilder().setItem(pick(gear("chest"), 1)))).isEqualTo(ACCEPTED);
    assertThat(ann.at(bag(0)).getWear()).isEqualTo(2);
    assertThat(repair(Repair.newBuilder())).isEqualTo(ACCEPTED);
    pass(6);

    assertThat(ledger("repair")).containsExactly("-9 gold", "-5 gold");
    assertThat(List.of(wear(), ann.at(bag(0)).getWear())).containsOnly(0);
    assertThat(repair(Repair.newBuilder())).isEqualTo(UNAVAILABLE);
  }

  @Test
  void aRepairNeedsARepairerAndTheWholePrice() {
    blows(10);
    ann.equip("mail");
    blows(10);

    assertThat(repair(Repair.newBuilder())).isEqualTo(CANNOT_PAY);
    assertThat(ann.act(Action.newBuilder().setRepair(Repair.newBuilder().setNpc(npc("pedlar")))))
        .isEqualTo(UNAVAILABLE);
    assertThat(List.of(wear(), ann.at(bag(0)).getWear())).containsOnly(10);
  }

  private void blows(int count) {
    for (int i = 0; i < count; i++) {
      ann.hurt(1);
    }
  }

  private int wear() {
    return ann.at(gear("chest")).getWear();
  }

  private Verdict repair(Repair.Builder repair) {
    return ann.act(Action.newBuilder().setRepair(repair.setNpc(npc("smith"))));
  }
}
