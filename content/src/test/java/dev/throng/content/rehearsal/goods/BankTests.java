package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.TestGame.at;
import static dev.throng.content.rehearsal.goods.Shopper.BAG;
import static dev.throng.content.rehearsal.goods.Shopper.BANK;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.bank;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.BOUND;
import static dev.throng.protocol.message.Verdict.INVALID;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.NO_TARGET;
import static dev.throng.protocol.message.Verdict.OUT_OF_RANGE;
import static dev.throng.protocol.message.Verdict.TOO_RICH;
import static dev.throng.protocol.message.Verdict.UNKNOWN;
import static dev.throng.protocol.message.Verdict.WRONG_TARGET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Service;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BankTests extends Bazaar {
  private static final String RULES =
      """
      economy:
        bank: {slots: 2, expansions: [{slots: 1, price: {gems: 3}}]}
        bankers: [teller]
        mail: {at: [teller]}
      currencies:
        gold: {name: Gold, max: 100}
        honour: {name: Honour, tradable: false}
        gems: {name: Gems, owner: family}
      items:
        herb: {name: Herb, stack: 10}
        relic: {name: Relic, binding: pickup}
        vase: {name: Vase}
      npcs: {teller: {name: Teller}, idler: {name: Idler}}
      classes:
        monk: {name: Monk, items: {gold: 60, honour: 5, gems: 4, herb: 16, relic: 1, vase: 1}}
        waif: {name: Waif}
      """;

  private Shopper ann;

  @BeforeEach
  void enter() {
    start(RULES, "spawners: [{npc: teller, x: 2, z: 0}, {npc: idler, x: 0, z: 2}]");
    ann = join("Ann", "monk").by(npc("teller"));
  }

  @Test
  void theBankIsShownOnlyOnceItHasBeenOpened() {
    ann.move(bag(0), BANK);
    ann.deposit("gold", 10);
    assertThat(ann.in(BANK)).isEmpty();
    assertThat(ann.view().banked).isEmpty();

    assertThat(ann.openBank()).isEqualTo(ACCEPTED);
    ann.move(bag(1), BANK);

    assertThat(ann.in(BANK)).isEqualTo("0: 10 herb, 1: 6 herb");
    assertThat(ann.view().banked).containsOnly(entry("gold", 10L));
    assertThat(ann.heard(Envelope::hasGained, Envelope::getGained)).isEmpty();
    ann.relog();
    assertThat(ann.view().bank).isNull();
  }

  @Test
  void aRelativeFindsWhatWasDepositedAndSpendsTheFamilysMoney() {
    Shopper bob = join("Bob", "waif").by(npc("teller"));
    ann.move(ann.slotOf("vase"), bank(1));
    ann.deposit("gold", 25);
    ann.performer().leave();
    vault().relate(bob.characterId(), ann.characterId());
    bob.relog();

    assertThat(bob.move(bank(1), 1, BAG)).isEqualTo(ACCEPTED);
    assertThat(bob.withdraw("gold", 20)).isEqualTo(ACCEPTED);
    assertThat(bob.expand(BANK, 2)).isEqualTo(ACCEPTED);
    assertThat(List.of(bob.count("vase"), bob.count("gold"))).containsExactly(1L, 20L);

    bob.performer().leave();
    ann.enter();
    ann.openBank();
    assertThat(ann.in(BANK)).isEmpty();
    assertThat(ann.view().bank.getSlots()).isEqualTo(3);
    assertThat(ann.count("gems")).isOne();
    assertThat(ledger("bank")).containsExactly("1 vase", "25 gold", "1 vase", "20 gold");
  }

  @Test
  void everyUseNeedsABankerNearby() {
    ann.move(bag(0), bank(0));
    assertThat(everyUse(ann.by(npc("idler")))).containsOnly(WRONG_TARGET);
    assertThat(everyUse(ann.by(0))).containsOnly(NO_TARGET);
    ann.performer().teleport(at(20, 0));
    assertThat(everyUse(ann.by(npc("teller")))).containsOnly(OUT_OF_RANGE);

    reload(RULES.replace("[teller]", "[]"));

    assertThat(everyUse(ann.by(0))).containsOnly(ACCEPTED);
  }

  @Test
  void npcsSayWhatTheyOffer() {
    assertThat(services("teller")).containsExactly(Service.SERVICE_BANK, Service.SERVICE_MAIL);
    assertThat(services("idler")).isEmpty();
    assertThat(ann.view().setup.getBankAtNpc()).isTrue();
  }

  @Test
  void nothingBoundGetsInNotEvenByASwap() {
    ann.move(ann.slotOf("vase"), bank(0));

    assertThat(ann.move(ann.slotOf("relic"), BANK)).isEqualTo(BOUND);
    assertThat(ann.move(bank(0), 1, ann.slotOf("relic"))).isEqualTo(BOUND);
    assertThat(ann.deposit("honour", 1)).isEqualTo(BOUND);
    assertThat(ann.deposit("gems", 1)).isEqualTo(INVALID);
    assertThat(ann.deposit("herb", 1)).isEqualTo(UNKNOWN);
  }

  @Test
  void aDepositGoesInWholeOrNotAtAll() {
    ann.move(bag(1), BANK);
    ann.move(ann.slotOf("vase"), BANK);

    assertThat(ann.move(bag(0), 5, BANK)).isEqualTo(NO_ROOM);
    assertThat(ann.reason()).isEqualTo("The bank is full.");
    assertThat(ann.move(bag(0), 4, BANK)).isEqualTo(ACCEPTED);
    assertThat(ann.count("herb")).isEqualTo(6);
  }

  @Test
  void theCapHoldsOnBothSidesOfTheCounter() {
    ann.deposit("gold", 35);
    reload(RULES.replace("max: 100", "max: 40").replace("gold: 60", "gold: 6"));

    assertThat(ann.deposit("gold", 6)).isEqualTo(TOO_RICH);
    assertThat(ann.withdraw("gold", 16)).isEqualTo(TOO_RICH);
    assertThat(ann.withdraw("gold", 15)).isEqualTo(ACCEPTED);
  }

  private static List<Verdict> everyUse(Shopper shopper) {
    return List.of(
        shopper.openBank(),
        shopper.move(bag(1), 1, BANK),
        shopper.move(bank(0), 1, BAG),
        shopper.deposit("gold", 1),
        shopper.withdraw("gold", 1),
        shopper.sort(BANK),
        shopper.expand(BANK, 2));
  }

  private List<Service> services(String kind) {
    return rehearsal.world().describe(rehearsal.world().actor(npc(kind))).getServicesList();
  }
}
