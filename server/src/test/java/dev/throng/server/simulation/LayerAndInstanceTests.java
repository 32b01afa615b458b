package dev.throng.server.simulation;

import static dev.throng.server.simulation.Isles.TO_HARBOUR;
import static dev.throng.server.simulation.Isles.TO_OWN_CAVE;
import static dev.throng.server.simulation.Isles.TO_SHARED_CAVE;
import static dev.throng.server.simulation.Isles.WAY_OUT;
import static dev.throng.server.simulation.Isles.again;
import static dev.throng.server.simulation.Isles.cluster;
import static dev.throng.server.simulation.Isles.go;
import static dev.throng.server.simulation.Isles.newcomer;
import static dev.throng.server.simulation.Isles.refusals;
import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.play.Travel;
import dev.throng.engine.Game;
import dev.throng.engine.Stored;
import dev.throng.engine.map.Destination;
import dev.throng.engine.world.World;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.protocol.movement.Position;
import dev.throng.server.game.Games;
import dev.throng.server.settings.ClusterSettings;
import dev.throng.server.zone.Cluster;
import dev.throng.server.zone.Recorder;
import dev.throng.server.zone.Routing;
import dev.throng.server.zone.Whereabouts;
import dev.throng.server.zone.ZoneId;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayerAndInstanceTests {
  private static Game game;

  @BeforeAll
  static void readGame(@TempDir Path folder) throws Exception {
    game = Isles.gameIn(folder);
  }

  private static List<Player> inHarbour(TestRealm realm, int count) {
    List<Player> players = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      players.add(newcomer(realm, "Sailor " + i));
      go(realm, players.getLast(), TO_HARBOUR, "harbour");
    }
    return players;
  }

  @Test
  void fullMapOpensALayerUntilItHasNoMore() {
    var realm = cluster(game, 1, 3);
    List<Player> sailors = inHarbour(realm, 4);
    assertThat(sailors).extracting(sailor -> sailor.zone().layer()).containsExactly(1, 1, 2, 2);
    assertThat(sailors.getFirst().node()).isNotSameAs(sailors.getLast().node());

    Player late = newcomer(realm, "Late");
    late.moveTo(TO_HARBOUR);
    realm.run(4);
    assertThat(refusals(late)).containsExactly(TravelRefused.Reason.FULL);
  }

  @Test
  void playerListsLayersAndSwitchesToTheSameSpot() {
    var realm = cluster(game, 2, 2);
    List<Player> sailors = inHarbour(realm, 3);
    Player ann = sailors.getFirst();
    ann.moveTo(at(10, 10));
    realm.run(4);
    Position spot = ann.position();
    var listed = ann.desk.travel().layers();
    var _ = sailors.getLast().desk.travel().switchLayer(1);
    realm.run(2);
    assertThat(listed.resultNow().orElseThrow().layers())
        .containsExactly(new Travel.Layer(1, 2), new Travel.Layer(2, 1));
    assertThat(refusals(sailors.getLast())).containsExactly(TravelRefused.Reason.FULL);

    var _ = ann.desk.travel().switchLayer(2);
    realm.await("Ann is on the second layer", 3, () -> ann.isPlaying() && ann.zone().layer() == 2);
    assertThat(ann.position()).isEqualTo(spot);
  }

  @Test
  void emptyLayerClosesButTheFirstStays() {
    var realm = cluster(game, 3, 2);
    List<Player> sailors = inHarbour(realm, 3);
    realm.assertReturnsToBaseline();

    assertThat(realm.ownerOf(sailors.getFirst().zone())).isNotNull();
    assertThat(realm.ownerOf(sailors.getLast().zone())).isNull();
    assertThat(again(realm, sailors.getLast()).zone().layer()).isOne();
  }

  @Test
  void eachKeyHasAnInstanceAndLeadsBackToWhereItWasEntered() {
    var realm = cluster(game, 4, 3);
    Player ann = newcomer(realm, "Ann");
    Player bob = newcomer(realm, "Bob");
    Player cat = newcomer(realm, "Cat");
    go(realm, ann, TO_SHARED_CAVE, "cave");
    go(realm, bob, TO_SHARED_CAVE, "cave");
    go(realm, cat, TO_OWN_CAVE, "cave");
    assertThat(ann.zone()).isEqualTo(bob.zone()).isNotEqualTo(cat.zone());
    realm.await("Ann sees Bob", 2, () -> ann.viewOf(bob) != null);

    go(realm, cat, WAY_OUT, "town");
    assertThat(cat.position().horizontalDistanceMm(TO_OWN_CAVE)).isBetween(1_000.0, 3_000.0);
    assertThat(cat.core.entered().getDiverted()).isEmpty();
  }

  @Test
  void playerComesBackToItsInstanceWhileThatLasts() {
    var realm = cluster(game, 5, 2);
    Player ann = newcomer(realm, "Ann");
    go(realm, ann, TO_OWN_CAVE, "cave");
    ann.moveTo(at(10, 10));
    realm.run(4);
    Position spot = ann.position();
    ann.leave();
    realm.run(10);

    Player soon = again(realm, ann);
    assertThat(soon.zone()).isEqualTo(ann.zone());
    assertThat(soon.position()).isEqualTo(spot);
    soon.leave();
    realm.run(25);

    Player late = again(realm, ann);
    assertThat(late.isIn("town")).isTrue();
    assertThat(late.position().horizontalDistanceMm(TO_OWN_CAVE)).isLessThan(3_000);
    assertThat(late.core.entered().getDiverted()).contains("instance");
  }

  @Test
  void instanceThatIsAskedForTwiceIsOneAndExpiresUnused() {
    var realm = cluster(game, 6, 2);
    Cluster asker = realm.nodes.getFirst().membership.cluster();
    var cave = new Destination.ToInstance("cave", "", "key", Stored.EMPTY.fields());
    var first = asker.prepare("r", 1, Whereabouts.START, cave);
    realm.run(3);
    var second = asker.prepare("r", 1, Whereabouts.START, cave);
    realm.run(1);
    assertThat(second.resultNow()).isEqualTo(first.resultNow());

    ZoneId zone = ((Routing.To) first.resultNow()).zone();
    assertThat(realm.ownerOf(zone)).isNotNull();
    realm.run(21);
    assertThat(realm.ownerOf(zone)).isNull();
    assertThat(realm.nodes).extracting(node -> node.gauge("zones")).containsExactly(1.0, 0.0);
  }

  @Test
  void nodesAtTheirLimitAreGivenNoMoreInstances() {
    var realm =
        cluster(
            game,
            8,
            2,
            plan -> plan.cluster = new ClusterSettings(null, Duration.ofSeconds(7), null, 2, 1));
    go(realm, newcomer(realm, "Ann"), TO_OWN_CAVE, "cave");
    Player bob = newcomer(realm, "Bob");
    bob.moveTo(TO_OWN_CAVE);
    realm.run(4);

    assertThat(refusals(bob)).containsExactly(TravelRefused.Reason.FULL);
    go(realm, bob, TO_HARBOUR, "harbour");
  }

  @Test
  void burstOfInstancesIsSpreadOverTheNodes() {
    var realm = cluster(game, 7, 3);
    Cluster asker = realm.nodes.getFirst().membership.cluster();
    for (int i = 0; i < 29; i++) {
      var _ =
          asker.prepare(
              "r",
              i,
              Whereabouts.START,
              new Destination.ToInstance("cave", "", "key" + i, Stored.EMPTY.fields()));
    }
    realm.run(1);
    assertThat(realm.nodes).extracting(node -> node.gauge("zones")).containsOnly(10.0);
  }

  @Test
  void instanceThatIsOpenCanBeJoinedWhenNoNodeTakesAnother() {
    var realm = cluster(game, 9, 2);
    Player ann = newcomer(realm, "Ann");
    Player bob = newcomer(realm, "Bob");
    go(realm, ann, TO_SHARED_CAVE, "cave");
    realm.nodes.forEach(node -> node.membership.setOpen(false));
    realm.run(2.5);

    go(realm, bob, TO_SHARED_CAVE, "cave");

    assertThat(bob.zone()).isEqualTo(ann.zone());
  }

  @Test
  void playerWhoWasGivenAPlaceInAFullLayerGoesToTheNext() {
    var realm = cluster(game, 10, 2);
    ZoneId full = inHarbour(realm, 2).getFirst().zone();
    Player late = newcomer(realm, "Late");
    // As when Redis has lost its data, and the nodes have yet to count their players again.
    realm.shared.rooms().keep("zone1:" + full, List.of(late.characterId), Duration.ofSeconds(30));

    go(realm, late, TO_HARBOUR, "harbour");

    assertThat(late.zone().layer()).isEqualTo(2);
    assertThat(late.core.continuity().reentries()).isZero();
  }

  @Test
  void instanceThatIsHardlyKeptEmptyStillWaitsForItsTraveller(@TempDir Path folder)
      throws Exception {
    Isles.gameIn(folder);
    Path cave = folder.resolve("maps/cave/map.yaml");
    Files.writeString(cave, Files.readString(cave).replace("keepEmpty: 20s", "keepEmpty: 1s"));
    var realm = cluster(Games.load(folder), 11, 1);
    Player ann = newcomer(realm, "Ann");
    realm.scriptsMs = 2_000;

    go(realm, ann, TO_OWN_CAVE, "cave");
    ann.leave();
    realm.run(2);

    assertThat(realm.ownerOf(ann.zone())).isNull();
  }

  @Test
  void layerThatKeepsFailingClosesOnceNobodyWantsIt() {
    Recorder faulty =
        new Recorder() {
          @Override
          public void beforeTick(World world) {
            throw new IllegalStateException("a planted fault");
          }
        };
    var realm =
        cluster(
            game,
            12,
            1,
            plan -> plan.recorders = zone -> zone.layer() == 2 ? faulty : Recorder.NONE);
    var second = ZoneId.ofLayer("r", "harbour", 2);
    realm.directory.place(second, realm.nodes.getFirst().membership.node());

    realm.run(30);

    assertThat(realm.ownerOf(second)).isNull();
  }

  @Test
  void askingForLayersWithoutPauseCostsTheCacheLittle() {
    var realm = cluster(game, 13, 1);
    Player ann = inHarbour(realm, 1).getFirst();
    ann.habit =
        () -> {
          var _ = ann.desk.travel().layers();
        };
    ann.node().sharedCalls = 0;

    realm.run(10);

    assertThat(ann.heard).filteredOn(Envelope::hasLayers).hasSizeGreaterThan(100);
    assertThat(ann.node().sharedCalls).isLessThan(100);
  }
}
