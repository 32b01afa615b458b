package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.api.ScriptException;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.server.zone.CountedScripts;
import dev.throng.server.zone.MemoryZones;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** What a zone is given as it opens and runs, and what it leaves as it ends. */
class ZoneLifeTests {
  private final MemoryZones zones = new MemoryZones();
  private final List<Object> noted = new ArrayList<>();

  @Test
  void scriptsStartWithTheWallClockAndDiceOfTheirOwn() {
    var scripts =
        new CountedScripts(
            on ->
                on.on(
                    Event.Started.class,
                    null,
                    (zone, _) -> noted.addAll(List.of((long) zone.wallTime(), zone.random()))));
    for (int seed = 1; seed <= 2; seed++) {
      realm(seed, scripts).run(0.1);
    }

    assertThat(List.of(noted.get(0), noted.get(2))).containsOnly(TestRealm.EPOCH.getEpochSecond());
    assertThat(noted.get(1)).isNotEqualTo(noted.get(3));
  }

  @Test
  void wallTimeFollowsAClockThatIsSetWithinASecond() {
    var realm =
        realm(
            1,
            new CountedScripts(
                on -> on.on(Event.Joined.class, null, (zone, _) -> noted.add(zone.wallTime()))));
    realm.run(0.5);
    realm.wallOrigin = TestRealm.EPOCH.plusSeconds(3_600);
    realm.run(1);
    realm.join("player", at(0, 0));

    assertThat((double) noted.getFirst() - TestRealm.EPOCH.getEpochSecond())
        .isBetween(3_601.0, 3_603.0);
  }

  @Test
  void lastTickSavesWhatHasJustChangedAndTheNextRunGetsIt() {
    var scripts =
        new CountedScripts(
            on -> {
              on.on(Event.Started.class, null, (zone, _) -> noted.add("" + zone.variable("last")));
              on.on(Event.Joined.class, null, (zone, _) -> zone.setVariable("last", "came"));
              on.on(Event.Leaving.class, null, (zone, _) -> zone.setVariable("last", "went"));
            });
    var realm = realm(1, scripts);
    realm.join("player", at(0, 0));

    stop(realm);
    assertThat(scripts.open).isZero();
    realm(2, scripts).run(0.1);
    assertThat(noted).containsExactly("null", "went");
  }

  @Test
  void emptyZoneSavesItsVariablesAsItStops() {
    var realm =
        realm(
            1,
            new CountedScripts(
                on -> {
                  on.on(
                      Event.Started.class,
                      null,
                      (zone, _) -> {
                        zone.setVariable("hour", "dawn");
                        zone.startTimer("dusk", 1);
                      });
                  on.on(Event.Timer.class, null, (zone, _) -> zone.setVariable("hour", "dusk"));
                }));
    realm.run(2);
    assertThat(zones.variables.toString()).contains("dawn");

    stop(realm);
    assertThat(zones.variables.toString()).contains("dusk");
  }

  @Test
  void nobodyLingersInAFightAsTheNodeStops() {
    var realm =
        realm(
            1,
            new CountedScripts(
                on -> {
                  on.on(Event.Joined.class, null, (_, event) -> event.player().damage(30, null));
                  on.on(
                      Event.Leaving.class,
                      null,
                      (_, event) -> noted.add(event.player().isInCombat()));
                }));
    realm.join("player", at(0, 0)).leave();
    realm.run(1);
    assertThat(noted).isEmpty();

    stop(realm);
    assertThat(noted).containsExactly(true);
    assertThat(realm.switchboard.unsavedCharacters()).isEmpty();
  }

  @Test
  void zoneThatHasNotOpenedStopsAtOnceAndClosesItsScripts() {
    zones.reachable = new CompletableFuture<>();
    var scripts = new CountedScripts();
    var realm = realm(1, scripts);
    realm.connect("player", at(0, 0));
    realm.run(1);

    stop(realm);
    assertThat(scripts).returns(1, it -> it.made).returns(0, it -> it.open);
    assertThat(realm.store.saves).isZero();
  }

  @Test
  void saveThatTheStoreCannotTakeEndsThatGameAlone() {
    var realm = TestRealm.seeded(1);
    Player hoarder = realm.join("hoarder", at(0, 0));
    Player other = realm.join("other", at(0, 0));
    realm.store.unfit.add(hoarder.characterId);
    hoarder.runEast();

    realm.await("the end of its game", 9, () -> hoarder.ending() == Reason.SERVER_FAULT);
    assertThat(other.isPlaying()).isTrue();
    realm.assertReturnsToBaseline();
  }

  @Test
  void zoneThatKeepsFailingRestartsEverMoreSlowlyAndRecovers() {
    var scripts = new CountedScripts();
    scripts.sound = 0;
    var realm = realm(1, scripts);

    realm.run(30);
    assertThat(realm.count("zone.failures")).as("at 0, 0, 1, 3, 7, 15 and 23 s").isEqualTo(7);
    scripts.sound = Integer.MAX_VALUE;
    realm.run(10);
    realm.join("player", at(0, 0));
    assertThat(scripts.open).isOne();
  }

  @Test
  void enginesTalliesAreMetrics() {
    var realm =
        realm(
            1,
            new CountedScripts(
                on -> {
                  on.on(Event.Joined.class, null, (_, event) -> event.player().damage(30, null));
                  on.on(
                      Event.Joined.class,
                      null,
                      (_, _) -> {
                        throw new ScriptException("as a test");
                      });
                }));
    realm.join("one", at(0, 0));
    realm.join("two", at(0, 0)).leave();
    realm.run(1);

    assertThat(realm.count("scripts.failed")).isEqualTo(2);
    assertThat(realm.gauge("players.lingering")).isOne();
  }

  private TestRealm realm(long seed, CountedScripts scripts) {
    return TestRealm.seeded(
        seed,
        plan -> {
          plan.zones = zones;
          plan.scripts = scripts;
        });
  }

  private static void stop(TestRealm realm) {
    var stopped = realm.switchboard.shutDown();
    realm.run(0.2);
    assertThat(stopped).isCompleted();
  }
}
