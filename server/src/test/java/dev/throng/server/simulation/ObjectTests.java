package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.map.ObjectChange;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.Outcome;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.ObjectData;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.server.zone.MemoryZones;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Gates, placed objects, triggers and portals. */
class ObjectTests {
  private static final MapObject CRATE = crate("crate", 0);

  private final MemoryZones zones = new MemoryZones();

  @Test
  void plateOpensGateForEveryoneAndItStaysOpenAfterRestart() {
    var realm = vale();
    Player runner = realm.join("runner", at(5, -10));
    runner.runEast();
    realm.run(2);
    runner.stop();
    assertThat(runner.position().x()).isBetween(9_540, 9_560);

    realm.join("presser", at(5, -16)).moveTo(at(5, -12));
    realm.run(2);
    assertThat(runner.objects()).singleElement().matches(ObjectData::getOpen);
    assertThat(realm.count("triggers.entered")).isEqualTo(1);
    assertThat(zones.rows.values()).containsExactly(new ObjectChange.Toggled("gate", true));

    var restarted = vale();
    Player later = restarted.join("later", at(5, -10));
    later.runEast();
    restarted.run(2);
    assertThat(later.position().x()).isGreaterThan(12_000);
    assertThat(later.corrections()).isZero();
  }

  @Test
  void portalTakesWhoeverWalksInButNotWhoeverLogsInThere() {
    var realm = vale();
    Player idler = realm.join("idler", at(20, -10));
    Player walker = realm.join("walker", at(17, -10));
    walker.moveTo(at(23, -10));
    realm.run(3);
    assertThat(idler.position()).isEqualTo(at(20, -10));
    assertThat(walker.position().horizontalDistanceMm(Vale.FAR_AWAY)).isLessThan(6_000);
  }

  @Test
  void objectThatClosesRoundSomeoneMovesThemOut() {
    var realm = vale();
    Player player = realm.join("caught", at(0.2, 0));
    edit(realm, new ObjectEdit.Place(CRATE));
    assertThat(player.position().horizontalDistanceMm(at(0, 0))).isBetween(1_290.0, 2_000.0);
    assertThat(player.position().y()).isZero();
  }

  @Test
  void objectPushesNobodyThroughGate() {
    var realm = vale();
    Player player = realm.join("caught", at(9.5, -10));
    var box = new Box(8_300, 0, -10_000, 0, 3_000, 2_000, 4_000);
    edit(realm, new ObjectEdit.Place(new MapObject("crate", "crate", box, false)));
    assertThat(player.position().x()).isLessThan(9_850);
    assertThat(Math.abs(player.position().z() + 10_000)).isGreaterThan(2_290);
  }

  @Test
  void clientThatSendsNoStepsStillFallsThroughTrapdoor() {
    var realm = vale();
    edit(realm, new ObjectEdit.Place(CRATE));
    Puppet puppet = realm.puppet(new Position(0, 2_000, 0));
    edit(realm, new ObjectEdit.SetOpen("crate", true));
    assertThat(puppet.own.getY()).isEqualTo(2_000);
    realm.run(2);
    assertThat(puppet.own.getY()).isZero();
  }

  @Test
  void objectInChunkThatIsHeldButOutOfViewIsKeptUpToDate() {
    var realm = vale();
    Player player = realm.join("player", at(1, -10));
    realm.run(1);
    realm.teleport(player, at(100, -10));
    realm.run(1);
    edit(realm, new ObjectEdit.SetOpen("gate", true));
    assertThat(player.objects()).singleElement().matches(ObjectData::getOpen);
  }

  @Test
  void objectPlacedWhereMovedOneStoodSurvivesRestart() {
    var realm = vale();
    for (int i = 1; i < MapObject.MAX_IN_CHUNK; i++) {
      var _ = realm.presence.edit(realm.town, new ObjectEdit.Place(crate("a" + i, 0)));
    }
    edit(realm, new ObjectEdit.Place(crate("gate", 500_000)));
    assertThat(edit(realm, new ObjectEdit.Place(crate("b", 0)))).isEqualTo(Outcome.DONE);
    assertThat(objectsOf(vale())).hasSize(MapObject.MAX_IN_CHUNK + 1);
  }

  @Test
  void onBareMapObjectsComeAndGoEvenWhileTheLinkIsDown() {
    var realm = TestRealm.seeded(2, plan -> plan.zones = zones);
    Player player = realm.join("player", at(-5, 0));
    edit(realm, new ObjectEdit.Place(CRATE));
    player.runEast();
    realm.run(2);
    assertThat(player.position().x()).isBetween(-1_304, -1_296);
    assertThat(player.objects()).map(ObjectData::getName).containsExactly("crate");
    player.stop();

    player.line.dead = true;
    edit(realm, new ObjectEdit.Remove("crate"));
    player.line.dead = false;
    player.line.reset();
    realm.run(2);
    assertThat(player.objects()).isEmpty();

    edit(realm, new ObjectEdit.Place(CRATE));
    realm.teleport(player, at(5_000, 0));
    realm.run(1);
    assertThat(player.objects()).isEmpty();
    edit(realm, new ObjectEdit.Remove("crate"));
    realm.teleport(player, at(0, 0));
    realm.run(1);
    assertThat(player.objects()).isEmpty();
    assertThat(zones.rows).isEmpty();
  }

  @Test
  void onBareMapWhoeverStandsOnObjectIsNotCorrectedAtEntryOrResume() {
    var realm = TestRealm.seeded(2);
    edit(realm, new ObjectEdit.Place(CRATE));
    Player player = realm.join("player", new Position(0, 2_000, 0));
    for (int i = 0; i < 10; i++) {
      realm.run(1.03);
      player.line.reset();
    }
    realm.run(2);
    assertThat(player.position().y()).isEqualTo(2_000);
    assertThat(player.corrections()).isZero();
  }

  @Test
  void onlyDifferencesFromTheMapAreStored() {
    var realm = vale();
    edit(realm, new ObjectEdit.Remove("gate"));
    edit(realm, new ObjectEdit.Place(CRATE));
    edit(realm, new ObjectEdit.SetOpen("crate", true));
    assertThat(zones.rows.values())
        .containsExactly(
            new ObjectChange.Placed(CRATE.withOpen(true)), new ObjectChange.Removed("gate"));

    realm = vale();
    assertThat(objectsOf(realm)).containsExactly(CRATE.withOpen(true));
    edit(realm, new ObjectEdit.Place(Vale.GATE));
    edit(realm, new ObjectEdit.Remove("crate"));
    assertThat(zones.rows).isEmpty();
  }

  @Test
  void changeThatNoLongerFitsTheMapIsKeptUntilItIsRemoved() {
    zones.rows.put("gone", new ObjectChange.Toggled("gone", true));
    zones.rows.put("far", new ObjectChange.Placed(crate("far", 900_000_000)));
    zones.rows.put("gate", new ObjectChange.Placed(crate("gate", 900_000_000)));
    var realm = vale();
    assertThat(objectsOf(realm)).containsExactly(Vale.GATE);
    assertThat(zones.rows).hasSize(3);

    assertThat(edit(realm, new ObjectEdit.Remove("far"))).isEqualTo(Outcome.DONE);
    assertThat(zones.rows).containsOnlyKeys("gone", "gate");
  }

  @Test
  void refusalsSayWhyAndFullChunkStillReachesClients() {
    var realm = vale();
    Player player = realm.join("player", at(-20, -20));
    assertThat(edit(realm, new ObjectEdit.SetOpen("none", true))).isEqualTo(Outcome.NOT_FOUND);
    assertThat(edit(realm, new ObjectEdit.Place(crate("far", 9_000_000))))
        .isEqualTo(Outcome.OUTSIDE_MAP);
    for (int i = 1; i < MapObject.MAX_IN_CHUNK; i++) {
      var longest = new MapObject("龍".repeat(62) + i, "龍".repeat(64), CRATE.box(), false);
      var _ = realm.presence.edit(realm.town, new ObjectEdit.Place(longest));
    }
    assertThat(edit(realm, new ObjectEdit.Place(CRATE))).isEqualTo(Outcome.CHUNK_FULL);
    assertThat(edit(realm, new ObjectEdit.Place(Vale.GATE.withOpen(true)))).isEqualTo(Outcome.DONE);
    realm.run(1);
    assertThat(player.objects()).hasSize(MapObject.MAX_IN_CHUNK).anyMatch(ObjectData::getOpen);
  }

  @Test
  void nobodyEntersBeforeTheChangesAreReadAndNoEditSucceedsBeforeItsCommit() {
    zones.reachable = new CompletableFuture<>();
    var realm = vale();
    Player player = realm.connect("early", at(0, 0));
    realm.run(2);
    assertThat(player.isPlaying()).isFalse();
    zones.reachable.complete(null);
    realm.await("it enters", 2, player::isPlaying);

    zones.reachable = new CompletableFuture<>();
    var opened = realm.presence.edit(realm.town, new ObjectEdit.SetOpen("gate", true));
    realm.run(2);
    assertThat(player.objects()).allMatch(ObjectData::getOpen);
    assertThat(opened).isNotDone();
    zones.reachable.complete(null);
    assertThat(opened).isCompletedWithValue(Outcome.DONE);
  }

  @Test
  void zoneThatHasLostItsEpochStoresNothingAndStartsAgain() {
    var realm = vale();
    Player player = realm.join("player", at(0, 0));
    zones.epoch++;
    var opened = realm.presence.edit(realm.town, new ObjectEdit.SetOpen("gate", true));
    realm.run(1);
    assertThat(opened).isCompletedExceptionally();
    assertThat(player.ending()).isEqualTo(Reason.SERVER_FAULT);
    assertThat(objectsOf(realm)).containsExactly(Vale.GATE);
  }

  private TestRealm vale() {
    return TestRealm.seeded(
        1,
        plan -> {
          plan.map = Vale.map();
          plan.zones = zones;
        });
  }

  private static MapObject crate(String name, int x) {
    return new MapObject(name, "crate", new Box(x, 0, 0, 0, 2_000, 2_000, 2_000), false);
  }

  private static Outcome edit(TestRealm realm, ObjectEdit edit) {
    var outcome = realm.presence.edit(realm.town, edit);
    realm.run(0.5);
    return outcome.resultNow();
  }

  private static List<MapObject> objectsOf(TestRealm realm) {
    var objects = realm.presence.objects(realm.town);
    realm.run(0.1);
    return objects.resultNow();
  }
}
