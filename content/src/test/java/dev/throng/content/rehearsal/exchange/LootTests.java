package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.TestGame.at;
import static dev.throng.content.rehearsal.exchange.Dealer.picking;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.CHANGED;
import static dev.throng.protocol.message.Verdict.DEAD;
import static dev.throng.protocol.message.Verdict.NOT_READY;
import static dev.throng.protocol.message.Verdict.NOT_SAVED;
import static dev.throng.protocol.message.Verdict.NO_LINE_OF_SIGHT;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.NO_TARGET;
import static dev.throng.protocol.message.Verdict.OUT_OF_RANGE;
import static dev.throng.protocol.message.Verdict.STUNNED;
import static dev.throng.protocol.message.Verdict.TOO_RICH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.api.Point;
import dev.throng.engine.goods.Transfer;
import dev.throng.protocol.message.Drops.Drop;
import dev.throng.protocol.message.Stack;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LootTests extends Crossroads {
  @Test
  void personalLootFallsForEachWhoHelpedAndNobodyElseCanSeeOrTakeIt() {
    start(RULES);
    Dealer ann = join("Ann");
    Dealer bob = join("Bob");
    Dealer idler = join("Idler");

    kill("wolf", ann, bob);

    assertThat(ann.sees()).containsExactly("2 pelt", "100 gold");
    assertThat(bob.sees()).containsExactly("2 pelt", "100 gold");
    pass(4);
    assertThat(idler.sees()).isEmpty();
    assertThat(bob.drops()).doesNotContainAnyElementsOf(ann.drops());
    assertThat(bob.act(picking(ann.dropOf("pelt")))).isEqualTo(NO_TARGET);
  }

  @Test
  void aDropIsMintedWhenItIsPickedUpUnderAKeyOfItsOwn() {
    start(RULES);
    Dealer ann = join("Ann");
    kill("wolf", ann);
    assertThat(ledger("loot")).isEmpty();
    Drop pelts = ann.dropOf("pelt");

    assertThat(ann.pickUp("pelt")).isEqualTo(ACCEPTED);
    assertThat(ann.sees()).containsExactly("100 gold");
    assertThat(ann.pickUp("gold")).isEqualTo(ACCEPTED);

    assertThat(ann.act(picking(pelts))).isEqualTo(NO_TARGET);
    assertThat(ann.count("pelt")).isEqualTo(2);
    assertThat(ann.count("gold")).isEqualTo(200);
    assertThat(vault().ledger())
        .filteredOn(line -> line.reason().equals("loot"))
        .extracting(Transfer::detail)
        .hasSize(2)
        .doesNotHaveDuplicates()
        .allMatch(key -> key.matches("wolf/\\d{13}/\\d+"));
  }

  @Test
  void groundLootFallsOnceAndIsReservedForTheFirstToStrikeUntilItIsFree() {
    start(RULES);
    Dealer ann = join("Ann");
    Dealer bob = join("Bob");
    Dealer idler = join("Idler");
    kill("bear", ann, bob);
    int fell = (int) rehearsal.world().now();

    assertThat(ann.drops())
        .extracting(Drop::getFreeTick, Drop::getExpiryTick)
        .containsExactly(tuple(0, fell + 240));
    assertThat(bob.drops()).extracting(Drop::getFreeTick).containsExactly(fell + 90);
    assertThat(bob.pickUp("pelt")).isEqualTo(NOT_READY);

    pass(3);
    assertThat(idler.pickUp("pelt")).isEqualTo(ACCEPTED);
    assertThat(ann.sees()).isEmpty();
    pass(GLANCE_SECONDS);
    assertThat(bob.sees()).isEmpty();
    assertThat(ledger("loot")).containsExactly("+3 pelt");
  }

  @Test
  void allLootExpires() {
    start(RULES);
    Dealer ann = join("Ann");
    Dealer bob = join("Bob");
    kill("wolf", ann);
    kill("bear", ann);
    Drop gold = ann.dropOf("gold");
    pass(7.5);
    assertThat(ann.drops()).hasSize(3);
    assertThat(bob.drops()).hasSize(1);

    pass(0.5 + GLANCE_SECONDS);

    assertThat(ann.drops()).isEmpty();
    assertThat(bob.drops()).isEmpty();
    assertThat(ann.act(picking(gold))).isEqualTo(NO_TARGET);
    assertThat(counted("loot.drops.expired")).isEqualTo(3);
  }

  @Test
  void ofAllWhoGrabInOneTickOneGetsIt() {
    start(RULES);
    Dealer ann = join("Ann");
    Dealer bob = join("Bob");
    kill("bear", ann);
    pass(3);
    Drop drop = ann.dropOf("pelt");

    var grabs = Stream.of(bob, ann, bob).map(each -> each.send(picking(drop))).toList();
    pass(0.1);

    assertThat(grabs).extracting(Supplier::get).containsExactly(ACCEPTED, CHANGED, CHANGED);
    assertThat(ledger("loot")).containsExactly("+3 pelt");
  }

  @Test
  void aDropIsHeldWhileTheStoreIsSlowAndComesBackIfItRefuses() {
    start(RULES);
    Dealer ann = join("Ann");
    Dealer bob = join("Bob");
    kill("bear", ann);
    clerk().stall();
    Supplier<Verdict> grab = ann.send(picking(ann.dropOf("pelt")));
    pass(3);
    assertThat(grab.get()).isNull();
    assertThat(bob.pickUp("pelt")).isEqualTo(CHANGED);

    clerk().refuse(_ -> true);
    clerk().resume();
    clerk().refuse(_ -> false);
    pass(0.1);

    assertThat(grab.get()).isEqualTo(NOT_SAVED);
    assertThat(ann.count("pelt")).isZero();
    assertThat(ann.sees()).containsExactly("3 pelt");
    assertThat(bob.pickUp("pelt")).isEqualTo(ACCEPTED);
  }

  @Test
  void aPickupStandsIfTheDropExpiresBeforeItIsWritten() {
    start(RULES);
    Dealer ann = join("Ann");
    kill("wolf", ann);
    clerk().stall();
    Supplier<Verdict> grab = ann.send(picking(ann.dropOf("pelt")));
    pass(9);

    clerk().resume();
    pass(0.1);

    assertThat(grab.get()).isEqualTo(ACCEPTED);
    assertThat(ann.count("pelt")).isEqualTo(2);
  }

  @Test
  void leavingBeforeAPickupIsWrittenDoesNotLeaveTheDropToTakeAgain() {
    start(RULES);
    Dealer ann = join("Ann");
    kill("wolf", ann);
    Drop pelts = ann.dropOf("pelt");
    clerk().stall();
    ann.send(picking(pelts));
    ann.performer.leave();

    clerk().resume();
    ann.enter();

    assertThat(ann.count("pelt")).isEqualTo(2);
    assertThat(ann.sees()).containsExactly("100 gold");
    assertThat(ann.act(picking(pelts))).isEqualTo(NO_TARGET);
  }

  @Test
  void personalLootAndReservationsOutlastARelog() {
    start(RULES);
    Dealer ann = join("Ann");
    Dealer bob = join("Bob");
    kill("wolf", ann);
    kill("bear", ann);
    ann.performer.leave();
    pass(GLANCE_SECONDS);
    assertThat(bob.pickUp("pelt")).isEqualTo(NOT_READY);

    ann.enter();

    assertThat(ann.drops()).hasSize(3).allMatch(drop -> ann.act(picking(drop)) == ACCEPTED);
  }

  @Test
  void aFullPurseOrBagLeavesTheDropWhole() {
    start(RULES);
    Dealer ann = join("Ann");
    grant(ann, "gold", 899);
    grant(ann, "pelt", 9);
    grant(ann, "rock", 1);
    kill("wolf", ann);

    assertThat(ann.pickUp("gold")).isEqualTo(TOO_RICH);
    assertThat(ann.pickUp("pelt")).isEqualTo(NO_ROOM);
    assertThat(ledger("loot")).isEmpty();

    ann.shopper.discard(HERBS, 10);
    assertThat(ann.pickUp("pelt")).isEqualTo(ACCEPTED);
    assertThat(ann.count("pelt")).isEqualTo(11);
    assertThat(ann.sees()).containsExactly("100 gold");
  }

  @Test
  void aPlayerMustBeNearInSightAndFit() {
    start(
        RULES, "objects: [{name: wall, kind: wall, x: 0, z: 2, width: 9, height: 3, depth: 0.2}]");
    Dealer ann = join("Ann");
    kill("wolf", ann);

    ann.performer.teleport(at(1, -6));
    assertThat(ann.pickUp("pelt")).isEqualTo(OUT_OF_RANGE);
    ann.performer.teleport(at(1, 2.8));
    assertThat(ann.pickUp("pelt")).isEqualTo(NO_LINE_OF_SIGHT);
    ann.performer.teleport(at(1, -3));
    direct(ann, player -> player.applyEffect("stunned", null));
    assertThat(ann.pickUp("pelt")).isEqualTo(STUNNED);
    direct(ann, player -> player.damage(1e6, null));
    assertThat(ann.pickUp("pelt")).isEqualTo(DEAD);
  }

  @Test
  void aUniqueItemGetsItsIdAndBindingAtPickup() {
    start(RULES);
    Dealer ann = join("Ann");
    rehearsal.direct(zone -> zone.drop(new Point(1, 0, 0), "relic", 2, entity(zone, ann)));

    assertThat(ann.pickUp("relic")).isEqualTo(ACCEPTED);

    List<Stack> relics = Stream.of(RELIC, bag(4), bag(5)).map(ann.shopper::at).toList();
    assertThat(relics).allMatch(Stack::getBound).extracting(Stack::getId).doesNotHaveDuplicates();
  }

  @Test
  void aReloadRenamesDropsAndRemovesThoseOfGoodsThatAreGone() {
    start(RULES);
    Dealer ann = join("Ann");
    rehearsal.direct(zone -> zone.drop(new Point(1, 0, 0), "rock", 1, null));
    kill("wolf", ann);
    pass(GLANCE_SECONDS);
    int expiry = ann.dropOf("gold").getExpiryTick();

    reload(
        RULES
            .replace("pelt", "fur")
            .replace("name: Pelt", "name: Fur, formerly: [pelt]")
            .replace("  rock: {name: Rock}\n", "")
            .replace("expires: 8s", "expires: 9s"));

    assertThat(ann.sees()).containsExactlyInAnyOrder("2 fur", "100 gold");
    assertThat(ann.dropOf("gold").getExpiryTick()).isEqualTo(expiry + 30);
    assertThat(ann.pickUp("fur")).isEqualTo(ACCEPTED);
  }
}
