package dev.throng.content.rehearsal.npc;

import static dev.throng.content.rehearsal.npc.Hunt.at;
import static dev.throng.content.rehearsal.npc.Hunt.metres;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.api.Handlers;
import dev.throng.api.Point;
import dev.throng.content.rehearsal.Performer;
import java.nio.file.Path;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptedStateTests {
  private static final Hunt.Script BOAR = Hunt.on("spawners: [{npc: boar, x: 0, z: 0}]");
  private static final Handlers.Handler<Entity> NOTHING = (_, _) -> {};

  @TempDir Path folder;

  @Test
  void eachNpcThinksFiveTimesASecondAndNotAllInOneTick() {
    var times = new ArrayList<Double>();
    try (Hunt hunt =
        Hunt.on("spawners: [{npc: boar, x: 0, z: 0, count: 6}]")
            .scriptedBy(on -> on.state("boar", "idle", (zone, _) -> times.add(zone.time())))
            .in(folder)) {
      hunt.hero(20, 0);
      times.clear();
      hunt.run(2);

      assertThat(times).hasSize(6 * 5 * 2).doesNotHaveDuplicates();
    }
  }

  @Test
  void replacedStateDoesOnlyWhatItsHandlerSays() {
    Handlers.Handler<Entity> spitter = (_, boar) -> boar.use("spit", boar.target());
    try (Hunt hunt = BOAR.scriptedBy(on -> on.state("boar", "chase", spitter)).in(folder)) {
      hunt.hit(hunt.one("boar"), hunt.hero(8, 0), 1);
      hunt.run(3);

      assertThat(hunt.log).endsWith("boar enters chase", "boar uses spit");
      assertThat(hunt.one("boar").position()).isEqualTo(at(0, 0, 0));
    }
  }

  @Test
  void builtInStateRunsWhenItsHandlerFails() {
    Handlers.Handler<Entity> broken = (_, boar) -> boar.setState("nonsense");
    try (Hunt hunt = BOAR.scriptedBy(on -> on.state("boar", "chase", broken)).in(folder)) {
      hunt.hit(hunt.one("boar"), hunt.hero(8, 0), 1);

      hunt.awaitState(3, "boar", "attack");
      assertThat(hunt.takeFailures()).isNotEmpty();
    }
  }

  @Test
  void addedStateCanFightAsUsualAndEndsWithTheFight() {
    try (Hunt hunt =
        BOAR.scriptedBy(on -> on.state("boar", "rage", (_, boar) -> boar.actAsUsual()))
            .in(folder)) {
      Performer hero = hunt.hero(8, 0);
      hunt.hit(hunt.one("boar"), hero, 1);
      hunt.direct(hunt.one("boar"), boar -> boar.setState("rage"));
      hunt.await(3, () -> hunt.log.contains("boar uses bite"));
      assertThat(hunt.state("boar")).isEqualTo("rage");

      hunt.direct(hero.actor(), self -> self.damage(1e6, null));
      hunt.awaitState(3, "boar", "idle");
    }
  }

  @Test
  void addedStateThatAFightInterruptsIsTakenUpAgain() {
    Handlers.Handler<Entity> errand =
        (_, boar) -> {
          if (boar.target() == null) {
            boar.moveTo(new Point(0, 0, 12), false);
          } else {
            boar.setState("chase");
          }
        };
    try (Hunt hunt = BOAR.scriptedBy(on -> on.state("boar", "errand", errand)).in(folder)) {
      Performer hero = hunt.hero(8, 0);
      hunt.direct(hunt.one("boar"), boar -> boar.setState("errand"));
      hunt.run(2);
      hunt.hit(hunt.one("boar"), hero, 1);
      hunt.awaitState(3, "boar", "attack");
      hunt.direct(hero.actor(), self -> self.damage(1e6, null));

      hunt.await(12, () -> metres(hunt.one("boar").position(), at(0, 0, 12)) < 0.2);
      assertThat(hunt.state("boar")).isEqualTo("errand");
    }
  }

  @Test
  void idleNpcGoesWhereItIsSentAndLaterWalksBack() {
    try (Hunt hunt = BOAR.in(folder)) {
      hunt.hero(20, 0);
      hunt.direct(hunt.one("boar"), boar -> boar.moveTo(new Point(0, 0, 9), true));

      hunt.await(2.5, () -> metres(hunt.one("boar").position(), at(0, 0, 9)) < 0.1);
      hunt.await(16, () -> metres(hunt.one("boar").position(), at(0, 0, 0)) < 0.1);
    }
  }

  @Test
  void replacedReturnCannotEvadeForEver() {
    Handlers.Handler<Entity> stubborn = (_, boar) -> boar.setState("return");
    try (Hunt hunt = BOAR.scriptedBy(on -> on.state("boar", "return", stubborn)).in(folder)) {
      Performer hero = hunt.hero(8, 0);
      hunt.hit(hunt.one("boar"), hero, 50);
      hunt.awaitState(3, "boar", "attack");
      hunt.direct(hunt.one("boar"), boar -> boar.setState("return"));

      hunt.awaitState(15.2, "boar", "idle");
      assertThat(hunt.one("boar").position()).isEqualTo(at(0, 0, 0));
      hunt.hit(hunt.one("boar"), hero, 100);
      assertThat(hunt.log).contains("Hero defeats boar");
    }
  }

  @Test
  void scriptThatCutsAReturnShortEndsTheEvading() {
    try (Hunt hunt =
        BOAR.scriptedBy(
                on -> {
                  on.state("boar", "sulk", NOTHING);
                  on.state("boar", "return", (_, boar) -> boar.setState("sulk"));
                })
            .in(folder)) {
      Performer hero = hunt.hero(8, 0);
      hunt.direct(hunt.one("boar"), boar -> boar.setState("return"));
      hunt.awaitState(1, "boar", "sulk");

      hunt.hit(hunt.one("boar"), hero, 100);
      assertThat(hunt.state("boar")).isEqualTo("dead");
    }
  }

  @Test
  void replacedChaseIsStillOnTheLeash() {
    Handlers.Handler<Entity> bolt = (_, boar) -> boar.moveTo(new Point(0, 0, 45), true);
    try (Hunt hunt = BOAR.scriptedBy(on -> on.state("boar", "chase", bolt)).in(folder)) {
      hunt.hit(hunt.one("boar"), hunt.hero(8, 0), 1);

      hunt.awaitState(8, "boar", "return");
    }
  }

  @Test
  void replacedDeathIsThoughtAboutButKeepsNoCorpse() {
    var thoughts = new ArrayList<String>();
    try (Hunt hunt =
        BOAR.scriptedBy(on -> on.state("boar", "dead", (_, boar) -> thoughts.add(boar.state())))
            .in(folder)) {
      hunt.hit(hunt.one("boar"), hunt.hero(8, 0), 100);

      hunt.await(5.2, () -> hunt.all("boar").isEmpty());
      assertThat(thoughts).hasSizeBetween(24, 25).containsOnly("dead");
    }
  }

  @Test
  void handlerMayTakeItsOwnNpcOutAndSummonOthers() {
    Handlers.Handler<Entity> split =
        (zone, boar) -> {
          zone.spawn("wolf", boar.position(), null);
          boar.actAsUsual();
          boar.despawn();
        };
    try (Hunt hunt = BOAR.scriptedBy(on -> on.state("boar", "chase", split)).in(folder)) {
      hunt.hit(hunt.one("boar"), hunt.hero(8, 0), 1);
      hunt.run(3);

      assertThat(hunt.all("boar")).isEmpty();
      assertThat(hunt.state("wolf")).isEqualTo("attack");
    }
  }

  @Test
  void reloadThatRemovesItsStateLeavesItFighting() {
    try (Hunt hunt = BOAR.scriptedBy(on -> on.state("boar", "sulk", NOTHING)).in(folder)) {
      hunt.direct(hunt.one("boar"), boar -> boar.setState("sulk"));
      Performer hero = hunt.hero(8, 0);
      hunt.hit(hunt.one("boar"), hero, 1);
      hunt.run(1);
      assertThat(hunt.state("boar")).isEqualTo("sulk");

      hunt.reload(BOAR);
      hunt.awaitState(3, "boar", "attack");
      hunt.direct(hero.actor(), self -> self.damage(1e6, null));
      hunt.awaitState(3, "boar", "idle");
    }
  }
}
