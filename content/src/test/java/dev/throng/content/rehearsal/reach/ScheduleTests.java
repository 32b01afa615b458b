package dev.throng.content.rehearsal.reach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.api.Event;
import dev.throng.api.Plugin;
import dev.throng.content.rehearsal.MemoryRealm;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Game;
import dev.throng.engine.Input;
import dev.throng.engine.Stored;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Reply;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each zone starts at midnight, UTC, on 1 January 2030. */
class ScheduleTests {
  private final Path folder;
  private final MemoryRealm realm = new MemoryRealm();
  private final List<String> fired = new ArrayList<>();
  private final Game game;

  ScheduleTests(@TempDir Path folder) {
    this.folder = folder;
    game = gameWith(Outpost.RULES);
  }

  @Test
  void ordinaryScheduleFiresInEveryRunningZoneByItsOwnTimeZone() {
    List<Rehearsal> zones = List.of(start(1, 0), start(2, 0));
    Duration almost = Duration.ofHours(3).minusSeconds(2);
    zones.forEach(zone -> pass(zone, almost));
    assertThat(fired).isEmpty();

    zones.forEach(zone -> zone.run(Duration.ofSeconds(3)));
    assertThat(fired).containsExactly("noon 01T03 in 1", "noon 01T03 in 2");
    assertThat(zones.getFirst().<Double>look(zone -> zone.nextTime("noon")))
        .isEqualTo((double) Instant.parse("2030-01-02T03:00:00Z").getEpochSecond());
  }

  @Test
  void clockThatJumpsFiresItOnceAndOneThatStepsBackDoesNotRepeatIt() {
    Rehearsal zone = start(2, 0);
    pass(zone, Duration.ofHours(2 * 24 + 3));
    pass(zone, Duration.ofMinutes(-1));
    pass(zone, Duration.ofMinutes(2));

    assertThat(fired).containsExactly("noon 03T03 in 2");
  }

  @Test
  void clockThatWasFarOutDoesNotSilenceItOnceItIsMended() {
    Rehearsal zone = start(2, 24 * 365);
    pass(zone, Duration.ofDays(-365));
    pass(zone, Duration.ofHours(3));

    assertThat(fired).containsExactly("noon 01T03 in 2");
  }

  @Test
  void onceScheduleRunsOnlyInTheFirstLayerAndNotForTimesBeforeItWasKnown() {
    List<Rehearsal> zones = List.of(start(1, 5), start(2, 5));
    assertThat(fired).isEmpty();

    zones.forEach(zone -> pass(zone, Duration.ofHours(23)));
    assertThat(dailies()).containsExactly("daily 02T04 in 1");
    assertRanForTheRealm(1);
  }

  @Test
  void timesMissedWhileTheZoneWasDownGetOneRunAndARestartGetsNoOther() {
    start(1, 0).close();
    start(1, 3 * 24).close();
    start(1, 3 * 24 + 1);

    assertThat(fired).containsExactly("daily 03T04 in 1");
    assertRanForTheRealm(1);
  }

  @Test
  void runOfAZoneThatIsPausedAsItRunsGoesToItsHeirAndCountsForNothingWhenItWakes() {
    Rehearsal paused = start(1, 3);
    paused.skipWallTime(Duration.ofHours(1));
    paused.tick(); // It asks whether the run is owed.
    realm.stall();
    paused.tick();
    Runnable wake = realm.overtake();
    start(1, 5);
    wake.run();
    paused.run(Duration.ofSeconds(10));

    assertThat(dailies()).containsExactly("daily 01T04 in 1", "daily 01T04 in 1");
    assertRanForTheRealm(1);
  }

  @Test
  void outageDelaysTheRunUntilTheStoreAnswers() {
    Rehearsal zone = start(1, 3);
    realm.stall();
    zone.skipWallTime(Duration.ofHours(1));
    zone.run(Duration.ofSeconds(62));
    realm.resume();
    assertThat(dailies()).isEmpty();

    zone.run(Duration.ofSeconds(5));
    assertThat(dailies()).containsExactly("daily 01T04 in 1");
    assertRanForTheRealm(1);
  }

  @Test
  void prizeOfARunIsGivenOnceThoughItsCommitTakesOverAMinute() {
    var outpost =
        new Outpost(
            folder,
            handlers ->
                handlers.on(
                    Event.Scheduled.class,
                    "daily",
                    (zone, _) -> {
                      zone.players().forEach(each -> each.grant("gold", 100));
                      zone.resetLeaderboard("kills");
                    }));
    outpost.game.clerk().stall();
    outpost.game.rehearsal().skipWallTime(Duration.ofHours(4));
    outpost.game.pass(66);
    outpost.game.clerk().resume();
    outpost.game.pass(6);

    assertThat(outpost.game.owned("gold")).isEqualTo(100);
  }

  @Test
  void reloadMovesASchedule() {
    Rehearsal zone = start(2, 0);
    zone.reload(gameWith(Outpost.RULES.replace("0 12", "0 10")));
    pass(zone, Duration.ofHours(1));
    pass(zone, Duration.ofHours(2));

    assertThat(fired).containsExactly("noon 01T01 in 2");
  }

  @Test
  void mistakesInTheRulesAreNamed() {
    assertThatThrownBy(
            () -> gameWith("schedules: {a: {cron: '0 25 * * *', timeZone: Europe/Berln}}"))
        .cause()
        .hasMessageContaining("rules.yaml:2: schedules.a.cron has '25' for the hour")
        .hasMessageContaining("did you mean 'Europe/Berlin'?");
  }

  private void assertRanForTheRealm(long times) {
    assertThat(realm.apply(new Ask.Add("days", 0))).isEqualTo(new Reply.Written(true, times));
    assertThat(realm.asked()).filteredOn(Ask.Broadcast.class::isInstance).hasSize((int) times);
  }

  private List<String> dailies() {
    return fired.stream().filter(line -> line.startsWith("daily")).toList();
  }

  private Rehearsal start(int layer, int hour) {
    var zone = new Rehearsal(game, 1, realm);
    zone.submit(new Input.Located("main", layer, 0, Stored.EMPTY));
    zone.afterEachTick(zone::rebuild);
    pass(zone, Duration.ofHours(hour));
    return zone;
  }

  private static void pass(Rehearsal zone, Duration time) {
    zone.skipWallTime(time);
    zone.run(Duration.ofMillis(200));
  }

  private Game gameWith(String rules) {
    Plugin plugin =
        handlers -> {
          handlers.on(
              Event.Scheduled.class,
              null,
              (zone, event) -> {
                String time = Instant.ofEpochSecond((long) event.time()).toString();
                fired.add(event.name() + " " + time.substring(8, 13) + " in " + zone.layer());
              });
          handlers.on(
              Event.Scheduled.class,
              "daily",
              (zone, _) -> {
                zone.addToRealmVariable("days", 1, null);
                zone.broadcast("new day", null, null);
              });
        };
    return TestGame.withRules(rules).scriptedBy(plugin).readIn(folder);
  }
}
