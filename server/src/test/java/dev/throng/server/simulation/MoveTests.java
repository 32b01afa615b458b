package dev.throng.server.simulation;

import static dev.throng.server.simulation.Brawl.beginDrain;
import static dev.throng.server.simulation.Brawl.cluster;
import static dev.throng.server.simulation.Brawl.drain;
import static dev.throng.server.simulation.Brawl.fighter;
import static dev.throng.server.simulation.Brawl.freeze;
import static dev.throng.server.simulation.Brawl.health;
import static dev.throng.server.simulation.Brawl.move;
import static dev.throng.server.simulation.Brawl.notices;
import static dev.throng.server.simulation.Brawl.outcome;
import static dev.throng.server.simulation.Brawl.say;
import static dev.throng.server.simulation.Isles.discardPie;
import static dev.throng.server.simulation.Isles.pies;
import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.client.core.Continuity;
import dev.throng.client.core.view.Entity;
import dev.throng.client.play.Result;
import dev.throng.client.play.Trading;
import dev.throng.engine.Game;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.server.move.Outcome;
import dev.throng.server.recording.Recordings;
import dev.throng.server.recording.Replay;
import dev.throng.server.settings.GameSettings;
import dev.throng.server.settings.RecordingSettings;
import dev.throng.server.zone.Presence;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a zone takes along to another node. */
class MoveTests {
  private static Game game;

  @BeforeAll
  static void readGame(@TempDir Path folder) throws Exception {
    game = Brawl.gameIn(folder);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void fightsMessagesAndTimersGoOnThroughMovesOnABadNetwork(long seed) {
    var realm = cluster(game, seed, 3, new Weather(0.15, 0.05, 40, 40));
    List<Player> crowd =
        IntStream.range(0, 6).mapToObj(i -> fighter(realm, "p" + i, at(3 * i, 0))).toList();
    var said = new ArrayList<String>();
    var jabs = new ArrayList<CompletableFuture<Result>>();
    Player talker = crowd.get(0);
    Player bully = crowd.get(1);
    Player victim = crowd.get(2);
    var busy = new AtomicBoolean(true);
    crowd.get(3).runEast();
    realm.time.every(
        100,
        () -> {
          if (busy.get()) {
            said.add("n" + said.size());
            var _ = say(talker, 1_000, said.getLast());
            var _ = say(talker, 1_001, said.getLast());
            jabs.add(bully.combat.use("jab", victim.entityId()));
          }
        });

    for (int node : new int[] {1, 2, 0, 1}) {
      realm.run(1 + realm.random.nextDouble());
      assertThat(move(realm, realm.town, realm.nodes.get(node)).result())
          .isEqualTo(Outcome.Result.MOVED);
    }
    busy.set(false);
    crowd.get(3).stop();
    realm.run(3);

    realm.awaitViews(10);
    assertThat(notices(talker, "echo")).isEqualTo(said);
    assertThat(jabs).allMatch(jab -> jab.resultNow().accepted());
    assertThat(health(victim)).isEqualTo(1_000 - jabs.size());
    for (Player player : crowd) {
      assertThat(player.node()).isSameAs(realm.nodes.get(1));
      assertThat(player.core.continuity())
          .extracting(Continuity::moves, Continuity::resumes, Continuity::reentries)
          .containsExactly(4, 0, 0);
      List<Integer> bells = notices(player, "bell").stream().map(Integer::valueOf).toList();
      assertThat(bells)
          .isEqualTo(IntStream.rangeClosed(bells.getFirst(), bells.getLast()).boxed().toList());
      assertThat(bells.getLast()).isGreaterThan((int) (realm.time.nowMs() / 600));
    }
    assertThat(victim.viewOf(talker).descriptor().toString()).contains('"' + said.getLast() + '"');
    assertThat(realm.store.fencedSaves).isZero();
    realm.assertReturnsToBaseline();
  }

  @Test
  void runnerIsNotCorrectedAndItsClockGoesOnThoughTheOtherNodeIsYounger() {
    var realm = cluster(game, 4, 2, Weather.CLEAN);
    Player ann = fighter(realm, "Ann", at(0, 0));
    realm.run(20);
    SimNode young = realm.addNode();
    ann.runEast();
    realm.run(2);
    double leadMs = ann.core.zoneTimeMs(realm.time.nowMs()) - realm.time.nowMs();
    ann.core.resetContinuity();

    assertThat(move(realm, realm.town, young).pauseMs()).isLessThan(150);
    realm.run(5);

    assertThat(ann.corrections()).isZero();
    assertThat(ann.core.continuity().longestGapMs()).isLessThan(250);
    assertThat(ann.core.zoneTimeMs(realm.time.nowMs()) - realm.time.nowMs())
        .isCloseTo(leadMs, within(35.0));
    assertThat(ann.core.newestTick() / 30.0).isCloseTo(realm.time.nowMs() / 1_000, within(0.3));
    assertThat(ann.core.usesUdp()).isTrue();
  }

  @Test
  void thoseWhoRestAreNotToldAgainAndOneWhoGoesAtTheLastMomentLeavesNoGhost() {
    var realm = cluster(game, 5, 2, Weather.CLEAN);
    Player ann = fighter(realm, "Ann", at(0, 0));
    Player bob = fighter(realm, "Bob", at(5, 0));
    Player cat = fighter(realm, "Cat", at(6, 0));
    realm.run(3);
    Entity bobAsSeen = ann.viewOf(bob);
    long restedAtTick = bobAsSeen.tick();
    var drained = freeze(realm, ann.node());

    realm.hide(cat, true);
    realm.run(0.1);
    ann.node().lane.stalled = false;
    outcome(realm, drained);
    realm.run(2);

    assertThat(ann.viewOf(bob)).isSameAs(bobAsSeen);
    assertThat(bobAsSeen.tick()).isEqualTo(restedAtTick);
    assertThat(ann.viewOf(cat)).isNull();
  }

  @Test
  void wolfKeepsItsPreyAndItsWoundsAndACurseRunsItsCourse() {
    var realm = cluster(game, 6, 2, Weather.CLEAN);
    Player ann = fighter(realm, "Ann", at(995, 0));
    realm.run(1);
    int wolf = ann.view().entities().iterator().next().id();
    var _ = ann.combat.use("curse", wolf);
    realm.run(3);
    int wounded = ann.view().entity(wolf).health();
    long bitten = health(ann);

    drain(realm, ann.node());
    realm.run(3);

    assertThat(wounded).isLessThan(255);
    assertThat(ann.view().entity(wolf).health()).isLessThan(wounded);
    assertThat(health(ann)).isLessThan(bitten);
  }

  @Test
  void tradeThatWasOpenIsCompletedOnTheOtherNode() {
    var realm = cluster(game, 7, 2, Weather.JITTERY);
    Player ann = fighter(realm, "Ann", at(0, 0));
    Player bob = fighter(realm, "Bob", at(1, 0));
    Trading selling = ann.desk.trading();
    Trading buying = bob.desk.trading();
    Fair.accept(realm, discardPie(ann));
    Fair.accept(realm, selling.request(bob.entityId()));
    Fair.accept(realm, buying.request(ann.entityId()));
    Fair.accept(
        realm,
        selling.offer(List.of(Bazaar.belongings(ann).find("pie").orElseThrow().some(1)), Map.of()));
    Fair.accept(realm, buying.offer(List.of(), Map.of("gold", 7L)));
    realm.run(0.5);
    Fair.accept(realm, selling.lock(selling.current().orElseThrow()));
    Fair.accept(realm, buying.lock(buying.current().orElseThrow()));
    Fair.accept(realm, selling.confirm(selling.current().orElseThrow()));

    drain(realm, ann.node());
    Fair.accept(realm, buying.confirm(buying.current().orElseThrow()));
    realm.run(1);

    assertThat(List.of(pies(ann), pies(bob), Bazaar.belongings(ann).count("gold")))
        .containsExactly(7L, 10L, 57L);
    realm.store.vault.audit();
  }

  @Test
  void whatTheStoreSaysAndWhatIsDoneDuringTheFreezeAreAnsweredOnTheOtherNode() {
    var realm = cluster(game, 8, 2, Weather.CLEAN);
    Player ann = fighter(realm, "Ann", at(0, 0));
    SimNode source = ann.node();
    source.lane.stalled = true;
    var before = discardPie(ann);
    var drained = freeze(realm, source);
    var during = say(ann, 1_000, "frozen");
    realm.run(0.3);
    assertThat(before).isNotDone();

    source.lane.stalled = false;
    outcome(realm, drained);
    realm.run(1);

    assertThat(before.resultNow().accepted()).isTrue();
    assertThat(during).isDone();
    assertThat(notices(ann, "echo")).containsExactly("frozen");
    Fair.accept(realm, discardPie(ann));
    assertThat(pies(ann)).isEqualTo(7);
  }

  @Test
  void groundThatWasOnItsWayIsAskedForAgain() {
    var realm = cluster(game, 9, 2, Weather.CLEAN);
    Player ann = fighter(realm, "Ann", at(0, 0));
    realm.run(1);
    realm.chunkMs = 150;
    SimNode source = ann.node();
    source.lane.stalled = true;
    var drained = beginDrain(source);
    realm.await("the rehearsal", 5, () -> realm.nodes.get(1).gauge("move.arrivals") == 1);
    realm.teleport(ann, at(-900, 0));
    realm.await("the freeze", 30, () -> source.lane.barriers > 0);
    source.lane.stalled = false;
    realm.chunkMs = 2;
    assertThat(outcome(realm, drained))
        .extracting(Outcome::result)
        .containsExactly(Outcome.Result.MOVED);

    ann.runEast();
    realm.run(40);

    assertThat(realm.store.positionOf(ann.characterId).x()).isGreaterThan(-800_000);
  }

  @Test
  void oneWhoIsCutOffHoldsNobodyUpAndIsToldWhereToResume() {
    var realm = cluster(game, 10, 2, Weather.CLEAN);
    Player ann = fighter(realm, "Ann", at(0, 0));
    Player bob = fighter(realm, "Bob", at(1, 0));
    bob.renewer = null;
    bob.line.dead = true;
    double beganAtMs = realm.time.nowMs();

    drain(realm, ann.node());
    assertThat(realm.time.nowMs() - beganAtMs).isLessThan(1_500);
    realm.run(2);
    bob.line.dead = false;
    bob.line.reset();

    realm.await("Bob is back", 10, () -> bob.isPlaying() && bob.node() == ann.node());
    realm.run(1);
    assertThat(bob.core.continuity().reentries()).isZero();
    assertThat(notices(bob, "bell"))
        .doesNotHaveDuplicates()
        .endsWith(notices(ann, "bell").getLast());
  }

  @Test
  void crowdWhoseFirstHandshakeEndsLateIsWaitedFor() {
    var realm = cluster(game, 10, 2, Weather.CLEAN);
    List<Player> crowd =
        IntStream.range(0, 30).mapToObj(i -> fighter(realm, "p" + i, at(i, 0))).toList();
    for (int i = 0; i < crowd.size(); i++) {
      crowd.get(i).line.weather = new Weather(0, 0, 165 + 5 * i, 0);
    }
    realm.run(1);
    crowd.forEach(player -> player.core.resetContinuity());

    drain(realm, crowd.getFirst().node());
    realm.run(3);

    for (Player player : crowd) {
      assertThat(player.core.continuity().moves()).isEqualTo(1);
      assertThat(player.core.continuity().longestGapMs()).isLessThan(300);
    }
  }

  @Test
  void oneWhoLeftInAFightLingersOnTheOtherNodeForWhatIsLeft() {
    var realm = cluster(game, 11, 2, Weather.CLEAN);
    Player ann = fighter(realm, "Ann", at(0, 0));
    Player coward = fighter(realm, "Coward", at(1, 0));
    Fair.accept(realm, ann.combat.use("jab", coward.entityId()));
    coward.leave();
    realm.run(4);

    drain(realm, ann.node());
    Fair.accept(realm, ann.combat.use("jab", coward.entityId()));
    realm.run(7);

    assertThat(ann.viewOf(coward)).isNull();
    assertThat(health(Isles.again(realm, coward))).isEqualTo(998);
    realm.assertReturnsToBaseline();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void logoutThatReachesTheOldNodeEndsTheGameOnTheNew(boolean afterwards) {
    var realm = cluster(game, 12, 2, Weather.CLEAN);
    Player ann = fighter(realm, "Ann", at(0, 0));
    SimNode source = ann.node();
    Runnable logOut =
        () -> {
          var _ = source.host.evict(ann.characterId, Presence.Eviction.LOGGED_OUT);
        };
    realm.deeds.before = afterwards ? () -> {} : logOut;

    drain(realm, source);
    if (afterwards) {
      logOut.run();
    }
    realm.run(1);

    assertThat(ann.ending()).isEqualTo(Reason.LOGGED_OUT);
    assertThat(Isles.copies(realm)).isZero();
    assertThat(realm.store.seats).isEmpty();
  }

  @Test
  void oneWhoComesDuringTheFreezeEntersWhereTheZoneGoes() {
    var realm = cluster(game, 13, 2, Weather.CLEAN);
    Player ann = fighter(realm, "Ann", at(0, 0));
    SimNode source = ann.node();
    var drained = freeze(realm, source);
    Player late = realm.logIn(realm.createCharacter("Late", at(2, 0)), "Late");
    realm.run(0.3);
    source.lane.stalled = false;
    outcome(realm, drained);

    assertThat(Isles.settled(realm, late).node()).isNotSameAs(source);
    realm.awaitViews(3);
  }

  @Test
  void playersBehindOneAddressAllMoveThoughTheyHaveUsedUpItsRate() {
    var realm = cluster(game, 14, 2, Weather.CLEAN);
    var cafe = InetAddress.ofLiteral("10.9.9.9");
    var crowd = new ArrayList<Player>();
    for (int i = 0; i < 3; i++) {
      crowd.add(fighter(realm, "p" + i, at(i, 0)));
      crowd.getLast().line.moveTo(new InetSocketAddress(cafe, 6_000 + i));
    }
    SimNode target = realm.nodes.get(1);
    for (int i = 0; i <= GameSettings.Limits.DEFAULT.newConnectionsPerMinute(); i++) {
      var stranger = new Puppet(realm, new InetSocketAddress(cafe, 7_000 + i));
      stranger.line.connect(target, stranger).abandon();
    }
    realm.run(0.2);

    drain(realm, realm.nodes.getFirst());
    realm.run(1);

    assertThat(crowd)
        .allMatch(
            player ->
                player.core.continuity().moves() == 1 && player.core.continuity().resumes() == 0);
  }

  @Test
  void recordingOnTheOtherNodeReplays(@TempDir Path data) throws Exception {
    var ring =
        new RecordingSettings(
            RecordingSettings.Mode.RING,
            Duration.ofSeconds(1),
            Duration.ofMinutes(1),
            1 << 24,
            1 << 24,
            1 << 30);
    var recordings =
        new Recordings(ring, data, Runnable::run, () -> TestRealm.EPOCH, new SimpleMeterRegistry());
    var realm =
        Isles.cluster(
            game,
            15,
            2,
            plan -> {
              plan.classId = "fighter";
              plan.recorders = recordings::start;
            });
    Player ann = fighter(realm, "Ann", at(995, 0));
    ann.spin();
    realm.run(2);
    drain(realm, ann.node());
    realm.run(3);
    var saved = recordings.save().get(realm.town.toString());

    try (var replay = new Replay(outcome(realm, saved), 0, _ -> game)) {
      assertThat(replay.world().now()).isGreaterThan(60);
      Replay.Step step = replay.step();
      while (step instanceof Replay.Ran) {
        step = replay.step();
      }
      assertThat(step).isEqualTo(new Replay.Ended(false));
      assertThat(replay.checkpointsMatched()).isPositive();
    }
  }
}
