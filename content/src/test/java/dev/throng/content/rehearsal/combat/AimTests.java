package dev.throng.content.rehearsal.combat;

import static dev.throng.content.rehearsal.TestGame.at;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Input;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AimTests extends Arena {
  private static final String RULES =
      """
      combat: {globalCooldown: 0s, linger: 0s}
      abilities:
        nova: {name: Nova, aim: self, area: {radius: 5, maxTargets: 3}, onHit: {damage: 10}}
        sweep:
          {name: Sweep, aim: self, area: {shape: cone, radius: 6, angle: 90}, onHit: {damage: 10}}
        lance:
          name: Lance
          aim: direction
          area: {shape: line, radius: 10, width: 2}
          onHit: {damage: 10}
        rain: {name: Rain, aim: ground, range: 30, area: {radius: 3}, onHit: {damage: 10}}
        burst: {name: Burst, range: 30, area: {radius: 3, maxTargets: 2}, onHit: {damage: 10}}
        shot: {name: Shot, aim: direction, range: 30, onHit: {damage: 10}}
        seeker: {name: Seeker, range: 30, projectile: {speed: 10}, onHit: {damage: 10}}
        arrow: {name: Arrow, aim: direction, range: 30, projectile: {speed: 10}, onHit: {damage: 10}}
        orb:
          name: Orb
          aim: direction
          range: 30
          projectile: {speed: 300, radius: 2}
          onHit: {damage: 10}
        rocket:
          name: Rocket
          aim: direction
          range: 30
          projectile: {speed: 30}
          area: {radius: 3}
          onHit: {damage: 10}
        bomb:
          name: Bomb
          aim: ground
          range: 30
          projectile: {speed: 10}
          area: {radius: 2}
          onHit: {damage: 10}
      classes:
        hero:
          name: Hero
          abilities: [nova, sweep, lance, rain, burst, shot, seeker, arrow, orb, rocket, bomb]
      """;

  private Performer hero;

  @BeforeEach
  void enter() {
    start(RULES);
    hero = hero(0, 0);
  }

  @Test
  void aCircleTakesTheNearestFewAndNotItsUser() {
    Performer[] crowd = {hero(4, 0), hero(0, -1), hero(-3, 0), hero(0, 2), hero(0, 6)};

    use(hero, "nova");

    assertThat(health(crowd)).containsExactly(100, 90, 90, 90, 100);
    assertThat(health(hero)).isEqualTo(100);
    assertThat(cues(hero, Cue.Kind.USED)).extracting(Cue::getRadius).containsExactly(5_000);
  }

  @Test
  void aConeLiesBeforeItsUser() {
    Performer[] crowd = {hero(0, 6), hero(3, 3), hero(-3, 2), hero(0, -1), hero(0, 6.5)};

    use(hero, "sweep");

    assertThat(health(crowd)).containsExactly(90, 90, 100, 100, 100);
    assertThat(cues(hero, Cue.Kind.USED)).extracting(Cue::getDegrees).containsExactly(90);
  }

  @Test
  void aLineRunsTowardThePointAndPiercesAll() {
    Performer[] crowd = {hero(2, 2), hero(7, 6), hero(3, 6), hero(8, 8), hero(-1, -1)};

    use(hero, "lance", at(1, 1));

    assertThat(health(crowd)).containsExactly(90, 90, 100, 100, 100);
    assertThat(cues(hero, Cue.Kind.USED)).extracting(Cue::getWidth).containsExactly(2_000);
  }

  @Test
  void anAreaOnTheGroundStopsAtWalls() {
    Performer[] crowd = {hero(2, 19), hero(0, 21), hero(0, 15)};

    assertThat(use(hero, "rain", at(0, 22))).isEqualTo(Verdict.NO_LINE_OF_SIGHT);
    assertThat(use(hero, "rain", at(31, 1))).isEqualTo(Verdict.OUT_OF_RANGE);
    assertThat(use(hero, "rain", at(0, -5))).isEqualTo(Verdict.NOT_FACING);
    assertThat(use(hero, "rain", at(0, 19))).isEqualTo(Verdict.ACCEPTED);

    assertThat(health(crowd)).containsExactly(90, 100, 100);
  }

  @Test
  void anAreaRoundATargetNeverMissesThatTarget() {
    Performer[] heap = {hero(0, 10), hero(0, 10), hero(0, 10)};

    use(hero, "burst", heap[2]);

    assertThat(health(heap)).containsExactly(90, 100, 90);
  }

  @Test
  void aShotReachesOnlyTheFirstInItsWay() {
    Performer[] crowd = {hero(0, 10), hero(0.25, 5), hero(-0.4, 3), hero(0, -0.2)};

    use(hero, "shot", chestAt(0, 1));

    assertThat(health(crowd)).containsExactly(100, 90, 100, 100);
  }

  @Test
  void aShotIsStoppedByWallsAndByItsRangeAndCanGoOverHeads() {
    Performer[] crowd = {hero(0, 22), hero(22, 22), hero(-5, 5)};

    use(hero, "shot", chestAt(0, 22));
    use(hero, "shot", chestAt(22, 22));
    use(hero, "shot", new Position(-5_000, 2_000, 5_000));

    assertThat(health(crowd)).containsOnly(100);
    assertThat(cues(hero, Cue.Kind.USED).getFirst().getPoint().getZ()).isBetween(19_800, 19_900);
  }

  @Test
  void aHomingProjectileTakesItsTimeAndCannotBeDodged() {
    Performer runner = hero(0, 10);

    use(hero, "seeker", runner);
    runner.setOff(at(20, 10));

    assertThat(cues(runner, Cue.Kind.USED)).extracting(Cue::getTicks).containsExactly(30);
    ticks(29);
    assertThat(health(runner)).isEqualTo(100);
    ticks(1);
    assertThat(health(runner)).isEqualTo(90);
  }

  @Test
  void aTeleportShakesOffAHomingProjectile() {
    Performer mage = hero(0, 10);

    use(hero, "seeker", mage);
    mage.teleport(at(100, 100));
    rehearsal.run(ofSeconds(2));

    assertThat(health(mage)).isEqualTo(100);
  }

  @Test
  void aProjectileLandsThoughItsUserHasLeft() {
    Performer foe = hero(0, 10);

    use(hero, "arrow", chestAt(0, 10));
    hero.leave();
    rehearsal.run(ofSeconds(1));

    assertThat(cues(foe, Cue.Kind.DAMAGED))
        .extracting(Cue::getSource, Cue::getAmount)
        .containsExactly(tuple(0, 10));
  }

  @Test
  void aStraightProjectileCanBeDodgedAndHitsWhoeverIsBehind() {
    Performer nimble = hero(0, 10);
    Performer slow = hero(0, 15);

    use(hero, "arrow", chestAt(0, 10));
    nimble.setOff(at(3, 10));
    ticks(42);
    assertThat(health(nimble, slow)).containsExactly(100, 100);
    ticks(2);
    assertThat(health(nimble, slow)).containsExactly(100, 90);
  }

  @Test
  void aGateThatShutsStopsWhatIsInTheAir() {
    Performer foe = hero(0, 22);
    rehearsal.submit(new Input.Edit(0, new ObjectEdit.SetOpen("wall", true)));
    use(hero, "arrow", chestAt(0, 22));
    rehearsal.run(ofSeconds(1));
    use(hero, "arrow", chestAt(0, 22));
    rehearsal.run(ofMillis(1_500));

    rehearsal.submit(new Input.Edit(0, new ObjectEdit.SetOpen("wall", false)));
    rehearsal.run(ofSeconds(2));

    assertThat(health(foe)).isEqualTo(90);
  }

  @Test
  void aWideFastProjectileSkipsNobodyButReachesNobodyThroughAWall() {
    Performer sheltered = hero(0, 20.6);
    use(hero, "orb", chestAt(0, 1));
    ticks(5);
    Performer grazed = hero(2.2, 5);
    use(hero, "orb", chestAt(0, 1));
    ticks(5);

    assertThat(health(sheltered, grazed)).containsExactly(100, 90);
  }

  @Test
  void aRocketBurstsOnTheNearSideOfAWall() {
    Performer[] crowd = {hero(2, 19), hero(0, 21)};

    use(hero, "rocket", chestAt(0, 1));
    rehearsal.run(ofSeconds(1));

    assertThat(health(crowd)).containsExactly(90, 100);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rain", "bomb"})
  void aPointInTheAirDropsToTheGroundSoNothingBurstsOverAWall(String ability) {
    Performer sheltered = hero(0, 21);
    Performer exposed = hero(0, 10);

    assertThat(use(hero, ability, new Position(0, 3_200, 21_000)))
        .isEqualTo(Verdict.NO_LINE_OF_SIGHT);
    assertThat(use(hero, ability, new Position(0, 9_000, 10_000))).isEqualTo(Verdict.ACCEPTED);
    rehearsal.run(ofSeconds(3));

    assertThat(health(sheltered, exposed)).containsExactly(100, 90);
  }

  @Test
  void aPointJustBehindItsUserIsNotFaced() {
    Performer behind = hero(0, -10);

    assertThat(use(hero, "shot", chestAt(0, -0.001))).isEqualTo(Verdict.NOT_FACING);
    assertThat(health(behind)).isEqualTo(100);
  }

  @Test
  void aProjectilePutsItsUserInCombatAtOnceAndAnyoneWhomItFollows() {
    Performer foe = hero(0, 19);
    Performer archer = hero(5, 0);

    use(hero, "seeker", foe);
    use(archer, "arrow", chestAt(5, 10));

    assertThat(List.of(hero, foe, archer)).allMatch(each -> status(each).getInCombat());
    assertThat(health(foe)).isEqualTo(100);
  }

  @Test
  void aBombFliesOverEveryoneToItsPoint() {
    Performer[] crowd = {hero(0, 5), hero(1, 10)};

    use(hero, "bomb", at(0, 10));
    ticks(29);
    assertThat(health(crowd)).containsOnly(100);
    ticks(1);
    assertThat(health(crowd)).containsExactly(100, 90);
  }

  /** The runner goes 167 mm a tick, and a body is 300 mm from its middle to its side. */
  @ParameterizedTest
  @CsvSource({
    "6, 6, 90", // Just as the client saw it.
    "6, 0, 100", // The same aim misses in the present.
    "0, 6, 100",
    "7, 30, 90", // No claim rewinds by more than 250 ms,
    "10, 10, 100", // so this is out of reach.
    "0, -30, 90" // A view of the future is the present.
  })
  void aShotIsJudgedAsItsUserSawTheTarget(int aimedTicksAgo, int claimedTicksAgo, int left) {
    Performer runner = hero(-10, 10);
    runner.setOff(at(10, 10));
    ticks(60 - aimedTicksAgo);
    double seenX = (runner.actor().position().x() + 167) / 1_000.0;
    ticks(aimedTicksAgo);

    use(hero, attack("shot", chestAt(seenX, 10)).setViewTick((int) now() + 1 - claimedTicksAgo));

    assertThat(health(runner)).isEqualTo(left);
  }

  @Test
  void aConeOrLineIsRewoundToo() {
    Performer runner = hero(0, 10);
    ticks(10);
    int seenTick = (int) now();
    runner.setOff(at(0, 15));
    ticks(6);

    use(hero, attack("lance", chestAt(0, 1)));
    assertThat(health(runner)).isEqualTo(100);
    use(hero, attack("lance", chestAt(0, 1)).setViewTick(seenTick));
    assertThat(health(runner)).isEqualTo(90);
  }

  @Test
  void nobodyIsRewoundAcrossATeleport() {
    Performer mage = hero(0, 10);
    ticks(10);
    int seenTick = (int) now();
    mage.teleport(at(3, 10));

    use(hero, attack("shot", chestAt(0, 10)).setViewTick(seenTick));
    assertThat(health(mage)).isEqualTo(100);
    use(hero, attack("shot", chestAt(3, 10)).setViewTick(seenTick));
    assertThat(health(mage)).isEqualTo(90);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rain", "bomb", "shot", "arrow", "lance", "rocket"})
  void noPointFromAClientTroublesTheZone(String ability) {
    int edge = Bounds.HORIZONTAL_LIMIT_MM;
    int top = Bounds.VERTICAL_LIMIT_MM;
    assertThat(use(hero, ability)).isEqualTo(Verdict.INVALID);
    for (int wild : new int[] {Integer.MIN_VALUE, Integer.MAX_VALUE, edge + 1}) {
      assertThat(use(hero, ability, new Position(wild, 0, 1))).isEqualTo(Verdict.INVALID);
      assertThat(use(hero, ability, new Position(0, wild, 1))).isEqualTo(Verdict.INVALID);
      assertThat(use(hero, ability, new Position(0, 0, wild))).isEqualTo(Verdict.INVALID);
    }

    boolean onGround = ability.equals("rain") || ability.equals("bomb");
    for (Position far : List.of(new Position(edge, top, edge), new Position(0, -top, 0))) {
      assertThat(use(hero, attack(ability, far).setViewTick(Integer.MIN_VALUE)))
          .isEqualTo(onGround ? Verdict.OUT_OF_RANGE : Verdict.ACCEPTED);
    }
    assertThat(use(hero, ability, new Position(0, top, 0))).isEqualTo(Verdict.ACCEPTED);
    assertThat(use(hero, ability, chestAt(0, 0))).isEqualTo(Verdict.ACCEPTED);
    rehearsal.run(ofSeconds(3));
    assertThat(health(hero)).isEqualTo(100);
  }
}
