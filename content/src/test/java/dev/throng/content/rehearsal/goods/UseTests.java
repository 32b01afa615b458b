package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.goods.Shopper.BAG;
import static dev.throng.content.rehearsal.goods.Shopper.BANK;
import static dev.throng.content.rehearsal.goods.Shopper.aside;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.bank;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.goods.Shopper.using;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.BUSY;
import static dev.throng.protocol.message.Verdict.CANNOT_PAY;
import static dev.throng.protocol.message.Verdict.INVALID;
import static dev.throng.protocol.message.Verdict.NOT_READY;
import static dev.throng.protocol.message.Verdict.NOT_SAVED;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.NO_TARGET;
import static dev.throng.protocol.message.Verdict.TOO_RICH;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Input;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Envelope;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UseTests extends Bazaar {
  private static final String RULES =
      """
      economy: {bag: {slots: 8}, wear: {onHit: 100}}
      combat: {linger: 0s, globalCooldown: 0s}
      levels: {experience: [10]}
      resources: {health: {name: Health}, mana: {name: Mana, max: 10}}
      currencies: {gold: {name: Gold, max: 100}}
      gearSlots: {neck: {name: Neck}}
      abilities:
        drink: {name: Drink, aim: self, affects: friends, onHit: {heal: 10}}
        pray: {name: Pray, aim: self, affects: friends, cooldown: 10m, onHit: {heal: 30}}
        hurl: {name: Hurl, range: 10, cost: {mana: 6}, onHit: {damage: 25}}
      loot: {hoard: {each: [{item: gold, min: 70}, {item: vase, min: 3}]}}
      items:
        potion: {name: Potion, stack: 9, use: {ability: drink}}
        bomb: {name: Bomb, stack: 9, use: {ability: hurl}}
        elixir: {name: Elixir, stack: 9, level: 2, use: {ability: drink}}
        chest: {name: Chest, stack: 9, use: {loot: hoard}}
        amulet: {name: Amulet, slots: [neck], durability: 3, use: {ability: pray, keeps: true}}
        vase: {name: Vase}
      factions: {folk: {name: Folk, enemies: [pests]}, pests: {name: Pests}}
      npcs: {dummy: {name: Dummy, faction: pests}}
      classes:
        monk: {name: Monk, faction: folk, items: {potion: 9, bomb: 3, elixir: 1, chest: 4, amulet: 2}}
      """;

  private Shopper ann;

  @BeforeEach
  void enter() {
    start(RULES, "spawners: [{npc: dummy, x: 5, z: 0}]");
    ann = join("Ann", "monk");
    ann.hurt(80);
  }

  @Test
  void aPotionActsAtOnceButOnlyAFewCanWaitForTheStore() {
    clerk().stall();
    var answers = new ArrayList<Supplier<Optional<ActionResult>>>();
    for (int i = 0; i < 4; i++) {
      answers.add(ann.performer().send(using(bag(0), 0)));
      rehearsal.tick();
    }
    assertThat(ann.health()).isEqualTo(50);
    assertThat(ann.count("potion")).isEqualTo(9);
    assertThat(answers.getFirst().get()).isEmpty();
    assertThat(counted("items.uses.capped")).isOne();

    clerk().resume();
    rehearsal.tick();

    assertThat(answers)
        .map(answer -> answer.get().orElseThrow().getVerdict())
        .containsExactly(ACCEPTED, ACCEPTED, ACCEPTED, BUSY);
    assertThat(ann.use("potion")).isEqualTo(ACCEPTED);
    assertThat(ann.count("potion")).isEqualTo(5);
  }

  @Test
  void theHealingIsStoredWithThePotionOrNeitherIs() {
    ann.use("potion");
    Input.Join saved = ann.performer().stored();
    assertThat(saved.state().table("combat").table("pools").integer("health", 0)).isEqualTo(30);
    clerk().refuse(_ -> true);

    assertThat(ann.use("potion")).isEqualTo(NOT_SAVED);
    pass(0.2);
    assertThat(ann.performer().isPresent()).isFalse();
    ann.enter();

    assertThat(ann.health()).isEqualTo(30);
    assertThat(ann.count("potion")).isEqualTo(8);
  }

  @Test
  void anItemIsKeptIfItsAbilityIsRefused() {
    int dummy = npc("dummy");
    assertThat(ann.use("bomb")).isEqualTo(NO_TARGET);
    assertThat(ann.act(using(bag(1), 999))).isEqualTo(NO_TARGET);
    assertThat(ann.act(using(bag(1), -1))).isEqualTo(NO_TARGET);
    assertThat(ann.act(using(bag(1), dummy))).isEqualTo(ACCEPTED);
    assertThat(ann.act(using(bag(1), dummy))).isEqualTo(CANNOT_PAY);

    assertThat(ledger("use")).containsExactly("-1 bomb");
    assertThat(rehearsal.world().status(rehearsal.world().actor(dummy)).getPools(0).getPoints())
        .isEqualTo(75);
  }

  @Test
  void itMustHaveAUseAndBeWholeAtHandAndOfThePlayersLevel() {
    ann.use("chest");
    ann.move(bag(0), bank(0));
    ann.hurt(1);
    ann.hurt(1);

    assertThat(ann.use("vase")).isEqualTo(UNAVAILABLE);
    assertThat(ann.use("elixir")).isEqualTo(UNAVAILABLE);
    assertThat(ann.act(using(bank(0), 0))).isEqualTo(INVALID);
    assertThat(ann.act(using(gear("neck"), 0))).isEqualTo(UNAVAILABLE);
    assertThat(ann.reason()).isEqualTo("Amulet is broken.");
  }

  @Test
  void aCooldownOutlastsReEquippingAnotherCopyAndRelogging() {
    assertThat(ann.act(using(gear("neck"), 0))).isEqualTo(ACCEPTED);
    assertThat(ann.health()).isEqualTo(50);
    Input.Join asAfterACrash = ann.performer().stored();

    ann.equip("amulet");
    assertThat(ann.act(using(gear("neck"), 0))).isEqualTo(NOT_READY);
    ann.performer().leave();
    rehearsal.skipWallTime(Duration.ofMinutes(9));
    ann.forget();
    ann.performer().enter(asAfterACrash);
    assertThat(ann.use("amulet")).isEqualTo(NOT_READY);
    assertThat(ann.heard(Envelope::hasCooldown, told -> told.getCooldown().getAbility()))
        .containsExactly("pray");

    ann.performer().leave();
    rehearsal.skipWallTime(Duration.ofMinutes(1));
    ann.enter();
    assertThat(ann.use("amulet")).isEqualTo(ACCEPTED);
    assertThat(ledger("use")).isEmpty();
  }

  @Test
  void aBoxYieldsItsLootAndNeedsAnEmptySlot() {
    assertThat(ann.use("chest")).isEqualTo(ACCEPTED);
    assertThat(List.of(ann.count("gold"), ann.count("vase"))).containsExactly(70L, 3L);

    assertThat(ann.use("chest")).isEqualTo(NO_ROOM);
    assertThat(ann.count("chest")).isEqualTo(3);
  }

  @Test
  void whatDoesNotFitWaitsAsideSoThatNoDrawCanBeTriedAgain() {
    ann.use("chest");
    ann.discard(ann.slotOf("vase"), 1);

    assertThat(ann.use("chest")).isEqualTo(ACCEPTED);
    assertThat(ann.in(aside(0))).isEqualTo("0: 70 gold, 1: vase, 2: vase");
    assertThat(ann.move(aside(1), BAG)).isEqualTo(NO_ROOM);
    ann.discard(ann.slotOf("vase"), 1);
    assertThat(ann.use("chest")).isEqualTo(NO_ROOM);
    assertThat(ann.reason()).isEqualTo("Take what has been set aside first.");

    assertThat(ann.move(aside(0), BAG)).isEqualTo(ACCEPTED);
    assertThat(ann.move(aside(0), BAG)).isEqualTo(TOO_RICH);
    assertThat(ann.move(aside(1), BANK)).isEqualTo(INVALID);
    assertThat(ann.move(aside(1), BAG)).isEqualTo(ACCEPTED);
    assertThat(ann.discard(aside(2), 1)).isEqualTo(ACCEPTED);
    assertThat(ann.in(aside(0))).isEqualTo("0: 40 gold");
  }
}
