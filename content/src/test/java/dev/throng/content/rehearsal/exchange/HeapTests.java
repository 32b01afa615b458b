package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.TestGame.at;
import static dev.throng.content.rehearsal.exchange.Dealer.picking;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.NO_TARGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Point;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.protocol.message.Drops;
import dev.throng.protocol.message.Drops.Drop;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.movement.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Where drops lie, who is told of them, and how many there may be. */
class HeapTests extends Crossroads {
  private static final String HOARD =
      RULES.replace(
          "{item: pelt, min: 2}",
          "{item: pelt}, {item: herb}, {item: potion}, {item: rock}, {item: relic}, {item: sword}");

  @Test
  void playersLearnOfDropsAsTheyComeNearAndForgetThemAsTheyLeave() {
    start(RULES);
    Dealer ann = join("Ann");
    Dealer bob = join("Bob", 0, 60);
    kill("wolf", ann);
    kill("bear", ann);
    pass(GLANCE_SECONDS);
    assertThat(bob.sees()).isEmpty();

    bob.performer.teleport(at(0, 30));
    ann.performer.teleport(at(-60, 0));
    pass(GLANCE_SECONDS);
    assertThat(bob.sees()).containsExactly("3 pelt");
    assertThat(ann.sees()).isEmpty();

    ann.performer.teleport(at(-30, 0));
    pass(GLANCE_SECONDS);
    assertThat(ann.drops()).hasSize(3);
  }

  @Test
  void lootThatFallsFarFromItsOwnerWaitsToBeSeen() {
    start(RULES);
    Dealer ann = join("Ann");
    pass(GLANCE_SECONDS);
    rehearsal.direct(zone -> zone.drop(new Point(70, 0, 0), "rock", 1, entity(zone, ann)));
    pass(GLANCE_SECONDS);
    assertThat(ann.sees()).isEmpty();

    ann.performer.teleport(at(69, 0));
    pass(GLANCE_SECONDS);

    assertThat(ann.pickUp("rock")).isEqualTo(ACCEPTED);
  }

  @Test
  void whatLiesStillIsToldOnce() {
    start(RULES);
    Dealer ann = join("Ann");
    kill("wolf", ann);
    kill("bear", ann);
    ann.performer.runTo(at(-5, 0));

    assertThat(ann.shopper.heard(Envelope::hasDrops, Envelope::getDrops))
        .extracting(Drops::getDropsCount)
        .containsExactly(2, 1);
  }

  @Test
  void aCorpsesDropsLieApartAndWithinReachOfIt() {
    start(HOARD);
    Dealer ann = join("Ann");
    kill("wolf", ann);

    List<Position> spots = spots(ann);
    assertThat(spots).hasSize(7).allMatch(spot -> spot.horizontalDistanceMm(at(1, 0)) < 1_500);
    for (Position spot : spots) {
      assertThat(spots).filteredOn(other -> other.horizontalDistanceMm(spot) < 400).hasSize(1);
    }
  }

  @Test
  void noneFallsThroughAWallOrOffTheMap() {
    start(
        HOARD,
        """
        size: 20
        objects: [{name: wall, kind: wall, x: 7, z: 0.6, width: 6, height: 3, depth: 0.1}]
        """);
    Dealer ann = join("Ann");
    slay(spawn("wolf", 9.4, 0), ann);

    assertThat(spots(ann))
        .hasSize(7)
        .doesNotHaveDuplicates()
        .allMatch(spot -> spot.x() <= 10_000 && spot.z() <= 550 && spot.y() == 0);
  }

  @Test
  void inAHeapAPlayerIsToldOfItsOwnAndTheNearestAndOfMoreAsTheyGo() {
    start(RULES);
    Dealer ann = join("Ann");
    litter(30, "rock", 30, null);
    litter(70, "gold", 1, null);
    kill("bear", ann);
    pass(GLANCE_SECONDS);

    assertThat(ann.sees()).hasSize(65).containsOnly("1 gold", "3 pelt");
    assertThat(counted("loot.views.full")).isPositive();

    for (int i = 0; i < 10; i++) {
      assertThat(ann.pickUp("gold")).isEqualTo(ACCEPTED);
    }
    pass(GLANCE_SECONDS);
    assertThat(ann.sees()).hasSize(65).filteredOn("1 rock"::equals).hasSize(4);
  }

  @Test
  void aPlayersOldestDropMakesWayForItsHundredAndFirst() {
    start(RULES);
    Dealer ann = join("Ann");
    litter(1, "rock", 1, ann);
    litter(99, "gold", 1, ann);
    Drop oldest = ann.dropOf("rock");

    litter(1, "herb", 1, ann);

    assertThat(ann.sees()).hasSize(100).containsOnly("1 gold", "1 herb");
    assertThat(ann.act(picking(oldest))).isEqualTo(NO_TARGET);
    assertThat(counted("loot.drops.owner.overflows")).isEqualTo(1);
  }

  @Test
  void theZonesOldestDropMakesWayWhenItIsFull() {
    start(TestGame.withRules(RULES.replace("expires: 8s", "expires: 1h")).rebuiltEvery(100_000));
    Dealer ann = join("Ann");
    litter(1, "rock", 1, ann);
    litter(99_999, "gold", 90, null);
    assertThat(ann.sees()).containsExactly("1 rock");

    litter(1, "gold", 90, null);

    assertThat(ann.sees()).isEmpty();
    assertThat(counted("loot.drops.zone.overflows")).isEqualTo(1);
  }

  /** A script may lay only so many in one call. */
  private void litter(int drops, String goods, double x, Dealer owner) {
    for (int left = drops; left > 0; left -= 50) {
      int now = Math.min(left, 50);
      rehearsal.direct(
          zone -> {
            for (int i = 0; i < now; i++) {
              zone.drop(new Point(x, 0, 0), goods, 1, owner == null ? null : entity(zone, owner));
            }
          });
    }
  }

  private static List<Position> spots(Dealer dealer) {
    return dealer.drops().stream()
        .map(Drop::getAt)
        .map(at -> new Position(at.getX(), at.getY(), at.getZ()))
        .toList();
  }
}
