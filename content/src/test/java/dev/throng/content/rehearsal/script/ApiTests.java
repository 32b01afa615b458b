package dev.throng.content.rehearsal.script;

import static dev.throng.content.rehearsal.TestGame.at;
import static dev.throng.content.rehearsal.script.Village.boar;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.api.Entity;
import dev.throng.api.Point;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Playtest;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An assertion that fails inside a handler fails its call, and so the test. */
class ApiTests {
  private static final Point ORIGIN = new Point(0, 0, 0);

  @TempDir Path folder;

  private Playtest game;

  @BeforeEach
  void start() {
    game = Village.plain(folder);
  }

  @Test
  void anEntityTellsWhoAndWhereItIs() {
    game.hero().face(at(10, 0));
    int clientId = game.hero().actor().id();
    game.run(
        (zone, player) -> {
          Entity boar = boar(zone);
          assertThat(List.of(player.name(), player.kind(), player.faction()))
              .containsExactly("Hero", "monk", "folk");
          assertThat(List.of(player.isPlayer(), boar.isPlayer())).containsExactly(true, false);
          assertThat(player.clientId()).isEqualTo(clientId);
          assertThat(player.facing()).isEqualTo(90);
          assertThat(player.distanceTo(boar)).isEqualTo(3);
          assertThat(boar.level()).isEqualTo(2);
          assertThat(boar.faction()).isNull();
          assertThat(boar.position()).isEqualTo(new Point(3, 0, 0)).isEqualTo(boar.home());
          assertThat(player.mayAttack(boar)).isTrue();
          assertThat(player.mayAttack(zone.npcs("elder").getFirst())).isFalse();
        });
  }

  @Test
  void theZoneTellsItsTimeAndFindsWhatIsInIt() {
    double now = (game.rehearsal().world().now() + 1) / 30.0;
    long startSeconds = Instant.parse("2030-01-01T00:00:00Z").getEpochSecond();
    game.run(
        (zone, player) -> {
          assertThat(zone.map()).isEqualTo("test");
          assertThat(zone.time()).isEqualTo(now);
          assertThat(zone.wallTime()).isCloseTo(startSeconds + now, within(0.01));
          assertThat(zone.players()).containsExactly(player);
          assertThat(zone.entity(player.id())).isEqualTo(player);
          assertThat(zone.entity(-1)).isNull();
          assertThat(zone.entityByClientId(1L << 32 | player.clientId())).isNull();
          assertThat(zone.entitiesWithin(ORIGIN, 3)).hasSize(3);
          assertThat(zone.entitiesWithin(ORIGIN, 2.9)).containsExactly(player);
          assertThat(zone.spawnPoint("hill")).isEqualTo(new Point(40, 0, 8));
          assertThat(zone.groundNear(new Point(5, 20, 5))).isEqualTo(new Point(5, 0, 5));
          assertThat(zone.groundNear(new Point(-1e6, 8_000, 1e6))).isNull();
          assertThat(zone.entitiesWithin(new Point(1e6, -8_000, 1e6), 1_000)).isEmpty();
        });
  }

  @Test
  void diceCoverTheirRangeAndNoMore() {
    game.run(
        (zone, _) -> {
          assertThat(LongStream.generate(() -> zone.randomInteger(-1, 1)).limit(100))
              .containsOnly(-1L, 0L, 1L);
          assertThat(
                  LongStream.generate(() -> zone.randomInteger(Long.MIN_VALUE, Long.MAX_VALUE))
                      .limit(100))
              .doesNotHaveDuplicates()
              .anyMatch(roll -> roll > 0);
          assertThat(zone.random()).isStrictlyBetween(0.0, 1.0);
        });
  }

  @Test
  void commandsRunInOrder() {
    game.run(
        (_, player) -> {
          player.heal(50, null);
          player.damage(30, null);
          player.heal(10, player);
          player.restore("mana", -20);
          player.applyEffect("blessed", null);
          player.removeEffect("blessed");
          player.applyEffect("blessed", null);
          player.applyEffect("blessed", null);
          player.giveExperience(10);
        });
    game.run(
        (_, player) -> {
          assertThat(List.of(player.health(), player.maxHealth(), player.resource("mana")))
              .containsExactly(80, 100, 30);
          assertThat(player.stacks("blessed")).isEqualTo(2);
          assertThat(player.attribute("might")).isEqualTo(7);
          player.giveExperience(90);
        });
    assertThat(game.hero().actor().level()).isEqualTo(2);
  }

  @Test
  void aScriptHasAnNpcFightAndGiveUp() {
    game.run(
        (zone, player) -> {
          assertThat(boar(zone).isReady("jab")).isTrue();
          assertThat(boar(zone).target()).isNull();
          boar(zone).addThreat(player, 5);
          boar(zone).use("jab", player);
        });
    game.run(
        (zone, player) -> {
          assertThat(player.health()).isEqualTo(95);
          assertThat(player.isInCombat()).isTrue();
          assertThat(boar(zone).isReady("jab")).isFalse();
          assertThat(boar(zone).target()).isEqualTo(player);
          assertThat(boar(zone).enemies()).containsExactly(player);
          boar(zone).setState("return");
        });
    assertThat(game.<List<Entity>>ask((zone, _) -> boar(zone).enemies())).isEmpty();
  }

  @Test
  void commandsToAnNpcThatAnEarlierOneKilledOrRemovedDoNothing() {
    game.run(
        (zone, player) -> {
          Entity elder = zone.npcs("elder").getFirst();
          boar(zone).damage(1_000, null);
          elder.despawn();
          for (Entity npc : List.of(boar(zone), elder)) {
            npc.setState("chase");
            npc.addThreat(player, 1);
            npc.moveTo(ORIGIN, true);
            npc.heal(10, null);
            npc.stop();
          }
        });
    assertThat(game.<String>ask((zone, _) -> boar(zone).state())).isEqualTo("dead");
    assertThat(game.npc("boar").isAlive()).isFalse();
    assertThat(game.rehearsal().npcs("elder")).isEmpty();
  }

  @Test
  void announcementsReachEveryoneAndTellingOnlyOne() {
    Performer far = game.join("Far", 200, 200);
    game.run(
        (zone, player) -> {
          zone.announce("Dawn.");
          player.tell("Wake up.");
        });
    assertThat(Playtest.notices(game.hero())).containsExactly("Dawn.", "Wake up.");
    assertThat(Playtest.notices(far)).containsExactly("Dawn.");
  }
}
