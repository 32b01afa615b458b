package dev.throng.server.simulation;

import static dev.throng.server.simulation.Isles.QUAY;
import static dev.throng.server.simulation.Isles.TO_HARBOUR;
import static dev.throng.server.simulation.Isles.WAY_OUT;
import static dev.throng.server.simulation.Isles.again;
import static dev.throng.server.simulation.Isles.cluster;
import static dev.throng.server.simulation.Isles.copies;
import static dev.throng.server.simulation.Isles.discardPie;
import static dev.throng.server.simulation.Isles.go;
import static dev.throng.server.simulation.Isles.newcomer;
import static dev.throng.server.simulation.Isles.pies;
import static dev.throng.server.simulation.Isles.refusals;
import static dev.throng.server.simulation.Isles.setOut;
import static dev.throng.server.simulation.Isles.settled;
import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.core.Continuity;
import dev.throng.client.core.view.View;
import dev.throng.engine.Game;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.server.settings.GameSettings;
import dev.throng.server.zone.Presence;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.Whereabouts;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TravelTests {
  private static Game game;

  @BeforeAll
  static void readGame(@TempDir Path folder) throws Exception {
    game = Isles.gameIn(folder);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void portalLeadsToItsSpawnPointAndBack(int nodes) {
    var realm = cluster(game, 1, nodes, plan -> plan.weather = new Weather(0.1, 0.02, 30, 20));
    Player ann = newcomer(realm, "Ann");
    Player bob = newcomer(realm, "Bob");
    var _ = discardPie(ann);

    go(realm, ann, TO_HARBOUR, "harbour");
    assertThat(ann.position()).isEqualTo(QUAY);
    assertThat(ann.node() != bob.node()).as("it is on another node").isEqualTo(nodes > 1);
    assertThat(pies(ann)).isEqualTo(8);
    assertThat(ann.core.entered().getDiverted()).isEmpty();
    realm.await("Bob is alone", 5, () -> bob.view().size() == 0);

    go(realm, ann, WAY_OUT, "town");
    realm.awaitViews(5);
    assertThat(ann.core.continuity())
        .extracting(Continuity::travels, Continuity::reentries)
        .containsExactly(2, 0);
    realm.assertReturnsToBaseline();
  }

  @Test
  void destinationWaitsForTheLastSaveHoweverLate() {
    var realm = cluster(game, 2, 2);
    Player ann = newcomer(realm, "Ann");
    SimNode source = ann.node();
    setOut(realm, ann, TO_HARBOUR);
    source.lane.stalled = true;
    realm.run(5);
    assertThat(ann.isPlaying()).isFalse();

    source.lane.stalled = false;
    realm.await("Ann arrives", 3, () -> ann.isIn("harbour"));
    assertThat(ann.position()).isEqualTo(QUAY);
    assertThat(realm.store.fencedSaves).isZero();
  }

  @Test
  void travellerWhoNeverArrivesLogsInAtTheDestination() {
    var realm = cluster(game, 3, 2);
    Player ann = newcomer(realm, "Ann");
    setOut(realm, ann, TO_HARBOUR);
    ann.renewer = null;
    ann.line.dead = true;
    realm.run(3);

    Player back = again(realm, ann);
    assertThat(back.isIn("harbour")).isTrue();
    assertThat(back.position()).isEqualTo(QUAY);
  }

  @Test
  void ticketFromBeforeAJourneyStillLeadsToWhereTheCharacterIs() {
    var realm = cluster(game, 4, 2);
    Player ann = newcomer(realm, "Ann");
    go(realm, ann, TO_HARBOUR, "harbour");

    Player twin = settled(realm, realm.connect(ann.characterId, "twin", new View()));
    assertThat(twin.isIn("harbour")).isTrue();
    assertThat(ann.ending()).isEqualTo(Reason.LOGGED_IN_ELSEWHERE);
    assertThat(copies(realm)).isOne();
  }

  @Test
  void playerStaysAndIsToldIfNoNodeTakesTheZone() {
    var realm = cluster(game, 5, 2);
    Player ann = newcomer(realm, "Ann");
    realm.nodes.forEach(node -> node.membership.setOpen(false));
    realm.run(2.5);
    ann.moveTo(TO_HARBOUR);
    realm.run(4);
    assertThat(refusals(ann)).containsExactly(TravelRefused.Reason.UNAVAILABLE);

    List<Boolean> walked = ann.moveTo(at(0, -10));
    realm.run(5);
    assertThat(walked).containsExactly(true);
    assertThat(ann.isIn("town")).isTrue();
  }

  @Test
  void nodeThatMissedTheRequestToOpenIsAskedAgain() {
    var realm = cluster(game, 5, 2);
    Player ann = newcomer(realm, "Ann");
    go(realm, ann, TO_HARBOUR, "harbour");
    SimNode far = ann.node();
    newcomer(realm, "Bob");
    go(realm, ann, WAY_OUT, "town");
    assertThat(ann.node()).isNotSameAs(far);

    realm.run(2);
    far.lostCache = true;
    setOut(realm, ann, TO_HARBOUR);
    realm.run(1);
    far.lostCache = false;

    realm.await("Ann has arrived", 10, () -> ann.isIn("harbour"));
    assertThat(refusals(ann)).isEmpty();
  }

  static IntStream moments() {
    return IntStream.iterate(0, ms -> ms <= 420, ms -> ms + 35);
  }

  @ParameterizedTest
  @MethodSource("moments")
  void travellerEndsInOnePlaceWhenEitherNodeDiesAtAnyMoment(int afterMs) {
    for (int victim = 0; victim < 2; victim++) {
      var realm = cluster(game, afterMs, 2);
      Player ann = newcomer(realm, "Ann");
      var discarded = discardPie(ann);
      setOut(realm, ann, TO_HARBOUR);
      realm.time.every(10, () -> assertThat(copies(realm)).isLessThan(2));
      realm.run(afterMs / 1e3);
      realm.nodes.get(victim).kill();
      realm.run(25);

      assertThat(discarded.resultNow().accepted()).isTrue();
      assertThat(pies(settled(realm, ann))).isEqualTo(8);
      assertThat(ann.desk.travel().underWay()).isFalse();
      assertThat(copies(realm)).isOne();
    }
  }

  @ParameterizedTest
  @MethodSource("moments")
  void loggingOutAtAnyMomentOfAJourneyLeavesNoCopy(int afterMs) {
    var realm = cluster(game, afterMs, 2);
    Player ann = newcomer(realm, "Ann");
    setOut(realm, ann, TO_HARBOUR);
    realm.run(afterMs / 1e3);
    realm.loggedOut.add(ann.characterId);
    Seats.Held seat = realm.store.seats.get(ann.characterId);
    for (SimNode node : realm.nodes) {
      if (seat != null && seat.node() == node.membership.node()) {
        var _ = node.host.evict(ann.characterId, Presence.Eviction.LOGGED_OUT);
      }
    }
    realm.run(3);

    assertThat(ann.ending()).isEqualTo(Reason.LOGGED_OUT);
    assertThat(copies(realm)).isZero();
    assertThat(realm.store.seats).isEmpty();
  }

  @Test
  void travellerWhoseLoginWasReplacedOnTheWayCannotTurnTheNewOneOut() {
    var realm = cluster(game, 7, 2);
    Player ann = newcomer(realm, "Ann");
    SimNode far = realm.nodes.getLast();
    far.lane.stalled = true;
    setOut(realm, ann, TO_HARBOUR);
    realm.await("Ann's claim waits", 5, () -> far.gauge("sessions") == 1);

    long amy = realm.createCharacter("Amy", at(0, 0));
    realm.accountsOfRelatives.put(amy, ann.characterId);
    realm.laterLogins.put(ann.characterId, "second");
    Player second = settled(realm, realm.logIn(amy, "Amy"));
    far.lane.stalled = false;
    realm.run(3);

    assertThat(ann.ending()).isEqualTo(Reason.LOGGED_OUT);
    assertThat(second.isPlaying()).isTrue();
    assertThat(copies(realm)).isOne();
  }

  @Test
  void characterWhoseMapIsGoneStartsAfreshAndIsTold() {
    var realm = cluster(game, 6, 1);
    Player ann = newcomer(realm, "Ann");
    go(realm, ann, TO_HARBOUR, "harbour");
    var _ = realm.presence.reload(game.withMaps(List.of(game.startMap())));

    realm.await("Ann is in the town", 10, () -> ann.isIn("town"));
    assertThat(ann.core.entered().getDiverted()).contains("cannot be entered");
    assertThat(ann.position()).isEqualTo(at(0, 0));
  }

  @Test
  void travellingUsesUpNoneOfAnAddresssNewConnections() {
    var twoAMinute =
        new GameSettings.Limits(64, 2, 120, 16_384, Duration.ofSeconds(10), 262_144, 256);
    var realm = cluster(game, 8, 1, plan -> plan.limits = twoAMinute);
    Player ann = newcomer(realm, "Ann");

    for (int trip = 0; trip < 2; trip++) {
      go(realm, ann, TO_HARBOUR, "harbour");
      go(realm, ann, WAY_OUT, "town");
    }

    assertThat(realm.disconnects("too_many_connections")).isZero();
  }

  @Test
  void travellerLeavesANodeThatCannotKeepUpWithItsSnapshots() {
    var realm = cluster(game, 9, 1);
    Player ann = newcomer(realm, "Ann");
    setOut(realm, ann, TO_HARBOUR);

    realm.missesFrames = true;
    realm.run(2);

    assertThat(realm.store.whereaboutsOf(ann.characterId).map()).isEqualTo("harbour");
  }

  @Test
  void nodeWhoseVersionLacksAMapSendsItsPlayersToTheNodeThatRunsIt() {
    var realm = cluster(game, 10, 2);
    Player ann = newcomer(realm, "Ann");
    go(realm, ann, TO_HARBOUR, "harbour");
    ann.leave();
    var _ = realm.presence.reload(game.withMaps(List.of(game.startMap())));
    realm.run(2);

    Player back = settled(realm, realm.connect(ann.characterId, "Ann", new View()));

    assertThat(back.isIn("harbour")).isTrue();
    assertThat(back.position()).isEqualTo(QUAY);
  }

  @Test
  void zoneThatNeverOpensKeepsNothingOfThoseWhoGaveUp() {
    var realm = cluster(game, 11, 1);
    realm.scriptsMs = 1_000_000;
    long bob = realm.createCharacter("Bob", at(0, 0));
    var harbour = new Whereabouts("harbour", 1, 0, null, null);
    realm.store.putIn(bob, harbour);

    realm.logIn(bob, "Bob");
    realm.run(30);

    assertThat(realm.gauge("zones")).isEqualTo(2);
    realm.assertReturnsToBaseline();
  }
}
