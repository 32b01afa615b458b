package dev.throng.server.simulation;

import static dev.throng.server.simulation.Brawl.drain;
import static dev.throng.server.simulation.Brawl.fighter;
import static dev.throng.server.simulation.Brawl.health;
import static dev.throng.server.simulation.Brawl.memberOf;
import static dev.throng.server.simulation.Brawl.move;
import static dev.throng.server.simulation.Brawl.notices;
import static dev.throng.server.simulation.Brawl.outcome;
import static dev.throng.server.simulation.Isles.TO_HARBOUR;
import static dev.throng.server.simulation.Isles.TO_OWN_CAVE;
import static dev.throng.server.simulation.Isles.WAY_OUT;
import static dev.throng.server.simulation.Isles.go;
import static dev.throng.server.simulation.Isles.newcomer;
import static dev.throng.server.simulation.Isles.setOut;
import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.core.Continuity;
import dev.throng.engine.Game;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.server.move.Orders;
import dev.throng.server.move.Outcome;
import dev.throng.server.move.Outcome.Result;
import dev.throng.server.zone.ZoneId;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole nodes with layers and instances, and nodes that differ. */
class DrainTests {
  private static Game game;

  @BeforeAll
  static void readGame(@TempDir Path folder) throws Exception {
    game = Isles.gameIn(folder);
  }

  /** Everything is on the first node, and then the others open. */
  private static TestRealm crowded(long seed, int nodes, Consumer<TestRealm> filling) {
    var realm = Isles.cluster(game, seed, nodes);
    List<SimNode> others = realm.nodes.subList(1, nodes);
    others.forEach(node -> node.membership.setOpen(false));
    realm.run(2.5);
    filling.accept(realm);
    others.forEach(node -> node.membership.setOpen(true));
    realm.run(2.5);
    return realm;
  }

  @Test
  void layersAndManyInstancesAreSpreadOverTheOthersSeveralAtATime() {
    var realm =
        crowded(
            1,
            3,
            it -> {
              go(it, newcomer(it, "sailor"), TO_HARBOUR, "harbour");
              IntStream.range(0, 30)
                  .forEach(i -> go(it, newcomer(it, "p" + i), TO_OWN_CAVE, "cave"));
            });
    SimNode source = realm.nodes.getFirst();
    List<ZoneId> zones = realm.players.stream().map(Player::zone).toList();
    double beganAtMs = realm.time.nowMs();

    assertThat(drain(realm, source))
        .hasSize(32)
        .allMatch(outcome -> outcome.result() == Result.MOVED);
    assertThat(realm.time.nowMs() - beganAtMs).isLessThan(2_000);
    realm.run(2);

    assertThat(source.gauge("zones")).isZero();
    assertThat(realm.nodes.subList(1, 3)).allMatch(node -> node.gauge("zones") >= 12);
    assertThat(realm.players)
        .allMatch(player -> player.core.continuity().moves() == 1)
        .extracting(Player::zone)
        .isEqualTo(zones);
    go(realm, realm.players.getLast(), WAY_OUT, "town");
    assertThat(realm.players.getLast().position().horizontalDistanceMm(TO_OWN_CAVE))
        .isLessThan(4_000);
    realm.assertReturnsToBaseline();
  }

  @Test
  void emptyInstanceStillExpiresOnTime() {
    var realm = crowded(2, 2, it -> go(it, newcomer(it, "Ann"), TO_OWN_CAVE, "cave"));
    Player ann = realm.players.getFirst();
    ann.leave();
    realm.run(15);

    drain(realm, ann.node());
    assertThat(realm.ownerOf(ann.zone())).isSameAs(realm.nodes.get(1));
    realm.run(6);

    assertThat(realm.ownerOf(ann.zone())).isNull();
  }

  @Test
  void journeyThatIsUnderWayIsFinishedByTheOtherNode() {
    var realm = Isles.cluster(game, 3, 3);
    Player ann = newcomer(realm, "Ann");
    SimNode source = ann.node();
    realm.scriptsMs = 3_000;
    setOut(realm, ann, TO_HARBOUR);
    realm.run(0.1);
    realm.scriptsMs = 0;

    assertThat(drain(realm, source)).extracting(Outcome::result).containsExactly(Result.MOVED);
    realm.await("Ann arrives", 10, () -> ann.isIn("harbour"));

    assertThat(ann.core.continuity())
        .extracting(Continuity::moves, Continuity::travels)
        .containsExactly(1, 1);
    assertThat(Isles.copies(realm)).isOne();
  }

  @Test
  void nodeWithNowhereToGoSaysSoAtOnceAndTwoThatStopTogetherKeepTheirZones() {
    var realm = Isles.cluster(game, 4, 2);
    go(realm, newcomer(realm, "Ann"), TO_HARBOUR, "harbour");
    newcomer(realm, "Bob");

    var drains = realm.nodes.stream().map(Brawl::beginDrain).toList();
    realm.run(0.5);

    assertThat(drains)
        .allSatisfy(
            drained ->
                assertThat(drained.resultNow())
                    .singleElement()
                    .asString()
                    .endsWith("has not moved: no other node takes zones of the realm r"));
    assertThat(realm.players)
        .allMatch(player -> player.isPlaying() && player.core.continuity().moves() == 0);
  }

  @Test
  void drainedNodeIsNotReadyAndTakesNothingUntilItIsReopened() {
    var realm = Isles.cluster(game, 5, 2);
    Player ann = newcomer(realm, "Ann");
    SimNode first = ann.node();
    var orders = new Orders(realm.nodes.get(1).means.peers());

    assertThat(outcome(realm, orders.drain(memberOf(realm, first), Duration.ofSeconds(10))))
        .hasSize(1);
    assertThat(first.membership.whyNotReady()).containsExactly("the node is closed to new zones");
    assertThat(move(realm, realm.town, first).why())
        .isEqualTo("that node takes no zones of the realm r");

    assertThat(outcome(realm, orders.reopen(memberOf(realm, first)))).isTrue();
    assertThat(first.membership.whyNotReady()).isEmpty();
    assertThat(move(realm, realm.town, first).result()).isEqualTo(Result.MOVED);
  }

  @Test
  void zonesThatCannotGoOnAreSavedAndEnteredAgainAndAnInstanceKeepsItsId() {
    var realm =
        crowded(
            6,
            2,
            it -> {
              go(it, newcomer(it, "Ann"), TO_OWN_CAVE, "cave");
              newcomer(it, "Bob");
            });
    realm.nodes.get(1).membership.setOpen(false);
    SimNode next =
        realm.addNode(game.withMovement(game.movement().withMode(MovementRules.Mode.VALIDATED)));
    Player ann = realm.players.getFirst();
    ZoneId cave = ann.zone();
    ann.moveTo(at(10, 20));
    realm.players.forEach(player -> player.renewer = null);
    realm.run(3);
    Position unsaved = ann.position();

    assertThat(drain(realm, ann.node()))
        .hasSize(2)
        .allMatch(
            outcome ->
                outcome.result() == Result.RESTARTED
                    && outcome.why().equals("movement has changed in game.yaml"));
    realm.run(1);

    assertThat(realm.players).allMatch(player -> player.isPlaying() && player.node() == next);
    assertThat(ann.zone()).isEqualTo(cave);
    assertThat(ann.position()).isEqualTo(unsaved);
    assertThat(ann.core.entered().getDiverted()).isEmpty();
    realm.assertReturnsToBaseline();
  }

  @Test
  void otherGroundRestartsTheZoneAndNobodyLingersInAFight(@TempDir Path old, @TempDir Path next)
      throws Exception {
    var realm = Brawl.cluster(Brawl.gameIn(old), 7, 2, Weather.CLEAN);
    realm.nodes.get(1).membership.setOpen(false);
    realm.addNode(Brawl.gameIn(next, 2, rules -> rules));
    Player ann = fighter(realm, "Ann", at(0, 0));
    Player bob = fighter(realm, "Bob", at(1, 0));
    realm.run(1);
    Fair.accept(realm, ann.combat.use("jab", bob.entityId()));

    assertThat(drain(realm, ann.node()))
        .extracting(Outcome::why)
        .containsExactly("the map's ground has changed");
    realm.run(1);

    assertThat(realm.players)
        .allMatch(player -> player.isPlaying() && player.core.continuity().travels() == 1);
    assertThat(health(bob)).isEqualTo(999);
  }

  @Test
  void otherRulesAreTakenAsAReload(@TempDir Path old, @TempDir Path next) throws Exception {
    var realm = Brawl.cluster(Brawl.gameIn(old), 8, 2, Weather.CLEAN);
    realm.nodes.get(1).membership.setOpen(false);
    realm.addNode(
        Brawl.gameIn(
            next,
            1,
            rules ->
                rules
                    .replace("cursed", "hexed")
                    .replace("arc: 360, onHit: {damage: 1}", "arc: 360, onHit: {damage: 500}")));
    Player ann = fighter(realm, "Ann", at(0, 0));
    Player bob = fighter(realm, "Bob", at(1, 0));
    realm.run(1);
    Fair.accept(realm, bob.combat.use("curse", ann.entityId()));

    assertThat(drain(realm, ann.node())).extracting(Outcome::result).containsExactly(Result.MOVED);
    Fair.accept(realm, ann.combat.use("jab", bob.entityId()));
    realm.run(1);

    assertThat(health(bob)).isEqualTo(500);
    assertThat(ann.combat.status().orElseThrow().effects()).isEmpty();
    assertThat(notices(ann, "reloaded")).hasSize(1);
    assertThat(ann.node().gauge("scripts.sets")).isOne();
  }

  @Test
  void nodeWhoseScriptsDoNotLoadIsGivenNothing() {
    var realm = crowded(9, 2, it -> newcomer(it, "Ann"));
    realm.nodes.get(1).membership.setOpen(false);
    SimNode broken =
        realm.addNode(
            game.withScripts(
                () -> {
                  throw new IllegalStateException("a planted fault");
                }));
    realm.run(2);

    assertThat(drain(realm, realm.nodes.getFirst()))
        .extracting(Outcome::result)
        .containsExactly(Result.STAYED);
    realm.run(1);

    assertThat(broken.gauge("zones")).isZero();
    assertThat(realm.players.getFirst().core.continuity().longestGapMs()).isLessThan(250);
  }
}
