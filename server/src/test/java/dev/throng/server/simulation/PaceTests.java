package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Plugin;
import dev.throng.api.Point;
import dev.throng.api.Zone;
import dev.throng.content.document.Binder;
import dev.throng.content.document.Node;
import dev.throng.content.document.Parser;
import dev.throng.content.document.Place;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.movement.MovementRules.Mode;
import dev.throng.protocol.movement.Pace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Mounts, slows, dashes, knockback and stuns, with the real SDK on a line that jitters. */
class PaceTests {
  private static final String RULES =
      """
      version: 1
      effects:
        mount: {name: Mount, speed: 220, duration: 3s}
        chill: {name: Chill, speed: 40, duration: 2s}
        stun: {name: Stun, stun: true, duration: 5s}
        root: {name: Root, root: true, duration: 5s}
      abilities:
        dash: {name: Dash, aim: self, offGlobalCooldown: true, onUse: {dash: 8}}
      """;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("throng.seeds", 6));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void honestPlayersAreNeverCorrected(int seed) throws Exception {
    TestRealm realm = realm(seed, seed % 2 == 0 ? Mode.INPUT : Mode.VALIDATED);
    for (int i = 0; i < 12; i++) {
      Habits.wander(realm, realm.connect("p" + i, Habits.anywhere(realm, i < 6 ? 8 : 200)));
    }
    realm.await("all enter", 10, () -> realm.players.stream().allMatch(Player::isPlaying));
    everyHalfSecond(realm, PaceTests::meddle);
    var seen = new HashSet<String>();
    for (int tenth = 0; tenth < 600; tenth++) {
      realm.run(0.1);
      for (Player player : realm.players) {
        Pace pace = player.core.avatar().pace();
        seen.add(
            pace.speedPercent() + "% " + (pace.pushes() ? "pushed" : player.core.avatar().gait()));
      }
    }
    everyHalfSecond(realm, (_, _) -> {});
    realm.players.forEach(Player::stop);
    realm.run(5);

    assertThat(seen).contains("220% RUN", "40% WALK", "220% pushed", "100% pushed", "220% SWIM");
    assertThat(realm.players)
        .allSatisfy(
            player ->
                assertThat(player.corrections())
                    .as("%s at %s", player, player.position())
                    .isZero());
    realm.awaitViews(10);
  }

  @ParameterizedTest
  @CsvSource({
    "INPUT,stun",
    "INPUT,root",
    "INPUT,death",
    "VALIDATED,stun",
    "VALIDATED,root",
    "VALIDATED,death"
  })
  void aRunnerWhoIsHaltedIsCorrectedAndStaysPut(Mode mode, String how) throws Exception {
    TestRealm realm = realm(1, mode);
    Player runner = realm.join("runner", at(-20, -20));
    Player watcher = realm.join("watcher", at(-20, -25));
    runner.runEast();
    realm.run(1);
    var haltedAt = new ArrayList<Point>();
    everyHalfSecond(
        realm,
        (_, player) -> {
          if (player.name().equals("runner") && haltedAt.isEmpty()) {
            haltedAt.add(player.position());
            if (how.equals("death")) {
              player.damage(1_000, null);
            } else {
              player.applyEffect(how, null);
            }
          }
        });
    realm.run(3);

    assertThat(runner.corrections()).isPositive();
    assertThat(runner.position().x()).isEqualTo(Units.millimetres(haltedAt.getFirst().x()));
    assertThat(watcher.viewOf(runner).position().horizontalDistanceMm(runner.position()))
        .isLessThan(30);
  }

  @ParameterizedTest
  @EnumSource
  void aMountedPlayerArrivesWhereItClicked(Mode mode) throws Exception {
    TestRealm realm = realm(2, mode);
    Player rider = realm.join("rider", at(-20, -20));
    everyHalfSecond(realm, (_, player) -> player.applyEffect("mount", null));
    realm.run(1);
    List<Boolean> arrived = rider.moveTo(at(20.3, -21));
    realm.run(4.5);
    assertThat(arrived).containsExactly(true);
    assertThat(rider.position().horizontalDistanceMm(at(20.3, -21))).isLessThan(60);
    assertThat(rider.corrections()).isZero();
  }

  private static void meddle(Zone zone, Entity player) {
    Point at = player.position();
    switch ((int) zone.randomInteger(0, 11)) {
      case 0, 1 -> player.applyEffect("mount", null);
      case 2 -> player.applyEffect("chill", null);
      case 3 -> player.use("dash", null);
      case 4 ->
          player.knockBack(
              new Point(at.x() + zone.random() - 0.5, at.y(), at.z() + zone.random() - 0.5),
              1 + 9 * zone.random());
      default -> {}
    }
  }

  private static TestRealm realm(int seed, Mode mode) {
    return TestRealm.seeded(
        seed,
        plan -> {
          plan.map = Vale.withoutTriggers();
          plan.weather = Weather.JITTERY;
          plan.mode = mode;
        });
  }

  private static void everyHalfSecond(TestRealm realm, BiConsumer<Zone, Entity> action)
      throws Exception {
    Rulebook rules =
        Binder.bind(
            (Node.Mapping) Parser.parseText(RULES, new Place.Named("rules")), Rulebook.class);
    Plugin plugin =
        handlers -> {
          handlers.on(Event.Reloaded.class, null, (zone, _) -> zone.startTimer("beat", 0.5));
          handlers.on(
              Event.Timer.class,
              "beat",
              (zone, _) -> {
                zone.players().forEach(player -> action.accept(zone, player));
                zone.startTimer("beat", 0.5);
              });
        };
    var _ =
        realm.presence.reload(
            realm.presence.game().withRules(rules).withScripts(() -> List.of(plugin)));
  }
}
