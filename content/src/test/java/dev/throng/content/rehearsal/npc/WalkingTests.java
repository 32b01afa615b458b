package dev.throng.content.rehearsal.npc;

import static dev.throng.content.rehearsal.npc.Hunt.at;
import static dev.throng.content.rehearsal.npc.Hunt.closest;
import static dev.throng.content.rehearsal.npc.Hunt.metres;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.api.Event;
import dev.throng.api.Point;
import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Actor;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Interact;
import dev.throng.protocol.movement.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WalkingTests {
  private static final String BRIDGE = "size: 100\nlevels: [{file: bridge.obj, y: 0}]\n";

  @TempDir Path folder;

  @Test
  void chasesOverAndUnderABridgeOnTheRightFloor() throws IOException {
    Hunt.buildBridge(folder);
    try (Hunt hunt = Hunt.on(BRIDGE + "spawners: [{npc: boar, x: 0, z: 0}]").in(folder)) {
      Performer hero = hunt.hero("Hero", at(0, 3, 0));
      hunt.await(1, () -> !hunt.all("boar").isEmpty());
      assertThat(hunt.one("boar").position()).isEqualTo(at(0, 0, 0));
      hunt.hit(hunt.one("boar"), hero, 1);

      assertComesTo(hunt, hero);
      assertThat(hunt.one("boar").position().y()).isEqualTo(3_000);

      hero.teleport(at(0, 0, 0));
      assertComesTo(hunt, hero);
      assertThat(hunt.one("boar").position().y()).isZero();

      hero.runTo(at(0, 0, 12));
      hero.setOff(at(2, 0, -12));
      hunt.watch(7, () -> assertThat(hunt.one("boar").position().y()).isZero());
      assertThat(hunt.state("boar")).isEqualTo("attack");
      assertThat(hunt.log).doesNotContain("boar enters return");
    }
  }

  @Test
  void packCrossesABridgeAndNobodyIsJostledOff() throws IOException {
    Hunt.buildBridge(folder);
    try (Hunt hunt =
        Hunt.on(BRIDGE + "spawners: [{npc: rat, x: -23, z: 0, count: 12}]")
            .withNpcs("rat: {name: Rat, abilities: [bite], helpRadius: 6, leash: 50}")
            .in(folder)) {
      Performer hero = hunt.hero("Hero", at(8, 3, 1.5));
      hunt.await(1, () -> hunt.all("rat").size() == 12);
      hunt.hit(hunt.all("rat").getFirst(), hero, 1);

      hunt.watch(12, () -> assertThat(hunt.all("rat")).noneMatch(rat -> rat.gait().airborne()));
      assertThat(hunt.all("rat"))
          .map(Actor::position)
          .allMatch(at -> at.y() == 3_000 && at.x() > 3_000);
      assertThat(closest(hunt.all("rat"))).isGreaterThan(0.59);
    }
  }

  @Test
  void goesRoundADoorThatShutsInItsWay() {
    String map =
        """
        size: 100
        objects: [{name: door, kind: door, x: 10, z: 0, width: 0.4, height: 3, depth: 8, open: true}]
        spawners: [{npc: boar, x: 0, z: 0}]
        """;
    try (Hunt hunt = Hunt.on(map).in(folder)) {
      hunt.hit(hunt.one("boar"), hunt.hero(20, 0), 1);
      hunt.run(1);
      assertThat(hunt.searches).isEmpty();
      hunt.direct(zone -> zone.setOpen("door", false));

      hunt.await(2, () -> Math.abs(hunt.one("boar").position().z()) > 4_000);
      hunt.awaitState(3, "boar", "attack");
      assertThat(hunt.searches).hasSize(1);
    }
  }

  @Test
  void strollsWithinItsBoundsWithNoSearch() {
    try (Hunt hunt = Hunt.on("spawners: [{npc: boar, x: 0, z: 0, wander: 6}]").in(folder)) {
      hunt.hero(20, 0);
      var distances = new DoubleSummaryStatistics();
      hunt.watch(60, () -> distances.accept(metres(hunt.one("boar").position(), at(0, 0, 0))));

      assertThat(distances.getMax()).isBetween(3.0, 6.0);
      assertThat(hunt.searches).isEmpty();
    }
  }

  @Test
  void walksItsRoundAndTakesItUpAgainAfterAFight() {
    String map =
        "spawners: [{npc: boar, x: 0, z: 0, patrol: [{x: 10, z: 0}, {x: 10, z: 10}, {x: 0, z: 0}]}]";
    try (Hunt hunt = Hunt.on(map).in(folder)) {
      Performer hero = hunt.hero(20, 5);
      awaitPassing(hunt, at(10, 0, 0));
      hunt.run(2);
      Position leftOff = hunt.one("boar").position();
      hunt.hit(hunt.one("boar"), hero, 1);
      hunt.awaitState(3, "boar", "attack");
      hunt.direct(hero.actor(), self -> self.applyEffect("veiled", null));

      hunt.awaitState(4, "boar", "patrol");
      assertThat(metres(hunt.one("boar").position(), leftOff)).isLessThan(0.2);
      List.of(at(10, 0, 10), at(0, 0, 0), at(10, 0, 0)).forEach(point -> awaitPassing(hunt, point));
    }
  }

  @Test
  void patrolStopsAndFacesWhoeverSpeaksToIt() {
    try (Hunt hunt =
        Hunt.on("spawners: [{npc: boar, x: 0, z: 0, patrol: [{x: 20, z: 0}, {x: 0, z: 0}]}]")
            .scriptedBy(
                on -> on.on(Event.Talked.class, "boar", (_, event) -> event.npc().say("Oink")))
            .in(folder)) {
      Performer hero = hunt.hero(3, -2);
      hunt.await(3, () -> hunt.one("boar").position().x() >= 2_950);
      hero.act(
          Action.newBuilder().setInteract(Interact.newBuilder().setNpc(hunt.one("boar").id())));
      Position stopped = hunt.one("boar").position();

      hunt.run(19);
      assertThat(hunt.one("boar").position()).isEqualTo(stopped);
      assertThat(hunt.one("boar").body().facing()).isCloseTo(128, within(3));
      hunt.await(3, () -> hunt.one("boar").position().x() > 4_000);
    }
  }

  @Test
  void patrolPassesOverAPointThatIsWalledOff() {
    String map =
        """
        size: 100
        objects: [{name: tower, kind: rock, x: 10, z: 0, width: 4, height: 5, depth: 4}]
        spawners: [{npc: boar, x: 0, z: 0, patrol: [{x: 10, y: 5, z: 0}, {x: 0, z: 5}]}]
        """;
    try (Hunt hunt = Hunt.on(map).in(folder)) {
      hunt.hero(0, 20);
      hunt.await(8, () -> hunt.one("boar").position().x() > 7_000);
      hunt.await(20, () -> metres(hunt.one("boar").position(), at(0, 0, 5)) < 1.5);

      assertThat(hunt.searches).hasSizeLessThan(4);
    }
  }

  @Test
  void patrolThatIsKnockedOffItsWallGetsBackToIt() {
    String map =
        """
        size: 100
        objects: [{name: wall, kind: wall, x: 0, z: 0, width: 20, height: 5, depth: 3}]
        spawners: [{npc: boar, x: 0, y: 5, z: 0, patrol: [{x: 8, y: 5, z: 0}, {x: -8, y: 5, z: 0}]}]
        """;
    try (Hunt hunt = Hunt.on(map).rebuiltEvery(30).in(folder)) {
      hunt.hero(0, 20);
      hunt.direct(hunt.one("boar"), boar -> boar.knockBack(new Point(0, 5, -5), 5));
      hunt.await(3, () -> hunt.one("boar").position().y() == 0);

      hunt.await(90, () -> hunt.one("boar").position().y() == 5_000);
      hunt.await(30, () -> hunt.one("boar").position().x() > 6_000);
      awaitPassing(hunt, at(-8, 5, 0));
      assertThat(hunt.one("boar").position().y()).isEqualTo(5_000);
    }
  }

  @Test
  void strollerThatIsKnockedOffItsWallGetsBackToIt() {
    String map =
        """
        size: 100
        objects: [{name: wall, kind: wall, x: 0, z: 0, width: 20, height: 5, depth: 3}]
        spawners: [{npc: boar, x: 0, y: 5, z: 0, wander: 6}]
        """;
    try (Hunt hunt = Hunt.on(map).rebuiltEvery(30).in(folder)) {
      hunt.hero(0, 20);
      hunt.direct(hunt.one("boar"), boar -> boar.knockBack(new Point(0, 5, -5), 4));
      hunt.await(3, () -> hunt.one("boar").position().y() == 0);

      hunt.await(30, () -> hunt.one("boar").position().y() == 5_000);
    }
  }

  @Test
  void twoWhoMeetHeadOnPassEachOther() {
    String map =
        """
        spawners:
          - {npc: boar, name: east, x: -8, z: 0, patrol: [{x: 8, z: 0}, {x: -8, z: 0}]}
          - {npc: boar, name: west, x: 8, z: 0, patrol: [{x: -8, z: 0}, {x: 8, z: 0}]}
        """;
    try (Hunt hunt = Hunt.on(map).in(folder)) {
      hunt.hero(0, 20);
      hunt.watch(9, () -> assertThat(closest(hunt.all("boar"))).isGreaterThan(0.3));

      assertThat(hunt.all("boar").getFirst().position().x()).isGreaterThan(4_000);
    }
  }

  @Test
  void thoseWhoPatrolTogetherKeepApart() {
    String map =
        "spawners: [{npc: boar, x: 0, z: 0, count: 4, patrol: [{x: 20, z: 0}, {x: 20, z: 20}, {x: 0, z: 0}]}]";
    try (Hunt hunt = Hunt.on(map).in(folder)) {
      hunt.hero(0, 20);
      var gaps = new DoubleSummaryStatistics();
      hunt.watch(90, () -> gaps.accept(closest(hunt.all("boar"))));

      assertThat(gaps.getAverage()).isGreaterThan(0.6);
    }
  }

  @Test
  void crowdThatAllNeedsPathsGetsThemAFewATick() {
    String map =
        """
        size: 100
        objects: [{name: wall, kind: wall, x: 8, z: 0, width: 0.4, height: 3, depth: 20}]
        spawners: [{npc: boar, x: 0, z: 0, radius: 6, count: 90}]
        """;
    try (Hunt hunt = Hunt.on(map).rebuiltEvery(45).in(folder)) {
      Performer hero = hunt.hero(16, 0);
      hunt.run(0.2);
      hunt.direct(
          zone ->
              hunt.all("boar")
                  .forEach(
                      boar ->
                          Hunt.entity(zone, boar).addThreat(Hunt.entity(zone, hero.actor()), 1)));

      var perTick = new IntSummaryStatistics();
      hunt.watch(
          9,
          () -> {
            perTick.accept(hunt.searches.size());
            hunt.searches.clear();
          });
      assertThat(perTick.getMax()).isEqualTo(8);
      assertThat(hunt.all("boar")).hasSize(90).allMatch(boar -> boar.position().x() > 8_000);
    }
  }

  /** Checks at each tick that the boar is on the ground, the ramp or the deck, to a centimetre. */
  private static void assertComesTo(Hunt hunt, Performer hero) {
    hunt.log.clear();
    hunt.await(
        12,
        () -> {
          Position at = hunt.one("boar").position();
          int bridgeMm = Math.min(3_000, (at.x() + 20_000) * 3 / 10);
          assertThat(Math.min(Math.abs(at.y()), Math.abs(at.y() - bridgeMm)))
              .isLessThanOrEqualTo(10);
          return hunt.log.contains("boar uses bite");
        });
    assertThat(hunt.metresBetween("boar", hero)).isLessThanOrEqualTo(2);
  }

  private static void awaitPassing(Hunt hunt, Position point) {
    hunt.await(11, () -> metres(hunt.one("boar").position(), point) < 1.3);
  }
}
