package dev.throng.server.simulation;

import static dev.throng.server.simulation.Isles.TO_HARBOUR;
import static dev.throng.server.simulation.Isles.TO_OWN_CAVE;
import static dev.throng.server.simulation.Isles.cluster;
import static dev.throng.server.simulation.Isles.copies;
import static dev.throng.server.simulation.Isles.discardPie;
import static dev.throng.server.simulation.Isles.go;
import static dev.throng.server.simulation.Isles.newcomer;
import static dev.throng.server.simulation.Isles.pies;
import static dev.throng.server.simulation.Isles.refusals;
import static dev.throng.server.simulation.Isles.settled;
import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.core.Continuity;
import dev.throng.engine.Game;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.protocol.movement.Position;
import dev.throng.server.cluster.ClusterPresence;
import dev.throng.server.cluster.Holders;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FailoverTests {
  private static Game game;

  @BeforeAll
  static void readGame(@TempDir Path folder) throws Exception {
    game = Isles.gameIn(folder);
  }

  /** Long enough for every node to be allowed to reap another. */
  private static TestRealm steadyCluster(long seed) {
    var realm = cluster(game, seed, 3, plan -> plan.weather = new Weather(0.05, 0, 30, 20));
    realm.run(8);
    return realm;
  }

  private static void awaitReturn(TestRealm realm, Player player, SimNode lost) {
    realm.await(
        player + " is back on another node", 15, () -> player.isPlaying() && player.node() != lost);
    settled(realm, player);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void playersOfADeadNodeAreBackWithinFifteenSecondsWithAllThatWasCommitted(long seed) {
    var realm = steadyCluster(seed);
    Player ann = newcomer(realm, "Ann");
    ann.moveTo(at(0, -20));
    realm.run(13);
    Position spot = ann.position();
    var discarded = discardPie(ann);
    realm.await("Ann is told", 2, discarded::isDone);

    SimNode lost = ann.node();
    lost.kill();
    awaitReturn(realm, ann, lost);
    assertThat(ann.position()).isEqualTo(spot);
    assertThat(pies(ann)).isEqualTo(8);
    realm.assertReturnsToBaseline();
  }

  @Test
  void everyFirstLayerOfADeadNodeStartsAgainUnasked() {
    var realm = steadyCluster(4);
    Player ann = newcomer(realm, "Ann");
    go(realm, ann, TO_HARBOUR, "harbour");
    ann.leave();
    realm.run(1);
    ann.node().kill();
    realm.run(12);

    assertThat(realm.ownerOf(ann.zone())).isNotNull().isNotSameAs(ann.node());
    assertThat(realm.ownerOf(ann.zone()).gauge("zones")).isOne();
  }

  @Test
  void playerInADeadNodesInstanceIsSentBack() {
    var realm = steadyCluster(5);
    Player ann = newcomer(realm, "Ann");
    go(realm, ann, TO_OWN_CAVE, "cave");
    SimNode lost = ann.node();
    lost.kill();

    awaitReturn(realm, ann, lost);
    assertThat(ann.isIn("town")).isTrue();
    assertThat(ann.core.entered().getDiverted()).contains("instance");
  }

  @Test
  void pausedNodeThatWakesWritesNothingAndJoinsAgainEmpty() {
    var realm = steadyCluster(6);
    Player ann = newcomer(realm, "Ann");
    SimNode paused = ann.node();
    long formerId = paused.membership.node();
    paused.stall(25);
    var doomed = discardPie(ann);
    awaitReturn(realm, ann, paused);
    ann.moveTo(at(0, -30));
    realm.run(25);

    assertThat(doomed.resultNow().inDoubt()).isTrue();
    assertThat(ann.isPlaying()).isTrue();
    assertThat(pies(ann)).isEqualTo(9);
    assertThat(realm.store.positionOf(ann.characterId)).isEqualTo(ann.position());
    assertThat(paused.membership.node()).isGreaterThan(formerId);
    assertThat(paused.gauge("zones")).isZero();
    assertThat(copies(realm)).isOne();
  }

  @Test
  void pauseShorterThanALeaseCostsNothing() {
    var realm = steadyCluster(7);
    Player ann = newcomer(realm, "Ann");
    SimNode paused = ann.node();
    paused.stall(5);
    realm.run(15);

    assertThat(ann.node()).isSameAs(paused);
    assertThat(ann.core.continuity().reentries()).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void nodeThatIsCutOffStopsServingBeforeAnotherStarts(boolean fromTheCacheToo) {
    var realm = steadyCluster(8);
    Player ann = newcomer(realm, "Ann");
    SimNode cut = ann.node();
    cut.lostDatabase = true;
    cut.lostCache = fromTheCacheToo;
    realm.time.every(
        10,
        () ->
            assertThat(
                    realm.ownerOf(realm.town) == cut
                        || !cut.lostDatabase
                        || !cut.membership.cluster().isTrusted())
                .isTrue());

    awaitReturn(realm, ann, cut);
    cut.lostDatabase = false;
    cut.lostCache = false;
    realm.run(5);
    assertThat(cut.membership.whyNotReady()).isEmpty();
    assertThat(copies(realm)).isOne();
    assertThat(ann.isPlaying()).isTrue();
  }

  @Test
  void whileTheDatabaseIsDownOwnersPlayOnAndAfterwardsNobodyIsReaped() {
    var realm = steadyCluster(9);
    Player ann = newcomer(realm, "Ann");
    List<Long> ids = realm.nodes.stream().map(node -> node.membership.node()).toList();
    realm.nodes.forEach(node -> node.lostDatabase = true);
    var discarded = discardPie(ann);
    realm.run(60);
    for (SimNode node : realm.nodes.reversed()) {
      node.lostDatabase = false;
      realm.run(2);
    }
    realm.run(15);

    assertThat(realm.nodes).extracting(node -> node.membership.node()).isEqualTo(ids);
    assertThat(ann.core.continuity())
        .extracting(Continuity::resumes, Continuity::reentries)
        .containsOnly(0);
    assertThat(discarded.resultNow().accepted()).isTrue();
  }

  @Test
  void whileTheCacheIsDownTheGameGoesOnButJourneysAreRefused() {
    var realm = steadyCluster(10);
    Player ann = newcomer(realm, "Ann");
    realm.nodes.forEach(node -> node.lostCache = true);
    ann.moveTo(TO_HARBOUR);
    realm.run(30);
    assertThat(refusals(ann)).containsExactly(TravelRefused.Reason.UNAVAILABLE);
    assertThat(ann.core.continuity().resumes()).isZero();

    realm.nodes.forEach(node -> node.lostCache = false);
    go(realm, ann, TO_OWN_CAVE, "cave");
  }

  @Test
  void travellerIsNotHeldForACallThatCannotLeaveItsNode() {
    var realm = steadyCluster(12);
    Player ann = newcomer(realm, "Ann");
    go(realm, ann, TO_HARBOUR, "harbour");
    ann.node().lostCache = true;
    ann.moveTo(Isles.WAY_OUT);
    realm.run(4);
    assertThat(refusals(ann)).containsExactly(TravelRefused.Reason.UNAVAILABLE);
  }

  @Test
  void secondEntryOnAnotherNodeTakesOverWithTheLatestState() {
    var realm = steadyCluster(11);
    Player ann = newcomer(realm, "Ann");
    go(realm, ann, TO_HARBOUR, "harbour");
    ann.moveTo(at(15, 20));
    realm.run(2);
    Position unsaved = ann.position();
    long amy = realm.createCharacter("Amy", at(0, 0));
    realm.accountsOfRelatives.put(amy, ann.characterId);
    realm.time.every(10, () -> assertThat(copies(realm)).isLessThan(2));

    assertThat(settled(realm, realm.logIn(amy, "Amy")).node()).isNotSameAs(ann.node());
    assertThat(ann.ending()).isEqualTo(Reason.LOGGED_IN_ELSEWHERE);
    assertThat(realm.store.positionOf(ann.characterId)).isEqualTo(unsaved);
    assertThat(realm.store.fencedSaves).isZero();
  }

  @Test
  void nodeThatAloneHasLostTheCacheIsGivenNoZones() {
    var realm = cluster(game, 12, 2);
    Player ann = newcomer(realm, "Ann");
    realm.nodes.getLast().lostCache = true;
    realm.run(2.5);

    go(realm, ann, TO_OWN_CAVE, "cave");

    assertThat(ann.node()).isSameAs(realm.nodes.getFirst());
  }

  @Test
  void loneNodeHeedsItsOperatorWhileTheDatabaseIsDown() {
    var realm = cluster(game, 13, 1);
    Player ann = newcomer(realm, "Ann");
    SimNode node = ann.node();
    Holders unreachable = Flaky.of(Holders.class, null, () -> true, IllegalStateException::new);
    var presence =
        new ClusterPresence(
            node.means, node.membership, unreachable, new AtomicReference<>(game), node.host);
    node.lostDatabase = true;
    realm.run(10);

    var moved = presence.teleport(ann.characterId, at(0, -30));
    var objects = presence.objects(realm.town);
    realm.run(2);

    assertThat(moved).isCompletedWithValue(true);
    assertThat(ann.position()).isEqualTo(at(0, -30));
    assertThat(objects).isCompletedWithValue(List.of());
  }
}
