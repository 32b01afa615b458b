package dev.throng.cli.cluster;

import static dev.throng.cli.cluster.Archipelago.PIES;
import static dev.throng.cli.cluster.Sailor.answer;
import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.process.ListedNode;
import dev.throng.cli.process.LocalNode;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.play.Travel;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A zone node falls silent, and the others take over. Each story must wait out a lease, so each has
 * several players, who are caught at different things.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
abstract class FailoverStories extends Stories {
  private static final Logger LOG = LoggerFactory.getLogger(FailoverStories.class);

  @Test
  @Order(1)
  void nodeWhoseFirstTryToJoinFailsTriesAgain() throws Exception {
    records.failNextEnrolment();
    LocalNode north = cluster.north();

    assertThat(north.log()).anyMatch(line -> line.contains("the test fails this enrolment"));
    assertThat(records.nodeOf(cluster.newcomerOn(north))).isEqualTo("north");
  }

  @Test
  @Order(2)
  void pausedNodeThatWakesCanWriteNothingAndJoinsAgainEmpty() throws Exception {
    LocalNode north = cluster.north();
    String isle = cluster.isleOn(north);
    Sailor ann = cluster.newcomerTo(isle);
    Sailor bob = cluster.newcomerTo(isle);
    Sailor delver = delverInAVaultOn(north);
    long sword = ann.forge();
    long enrolment = enrolmentOf(north);

    north.toDatabase().blackHole();
    var stale = ann.game.inventory().discard(ann.belongings().find("sword").orElseThrow());
    eventually(() -> assertThat(north.metric("throng_store_waiting_commits")).isOne());
    north.pause();

    ann.awaitSession(2).mailSword(sword, bob.awaitSession(2));
    assertThat(answer(stale).inDoubt()).isTrue();
    assertSentBackFromItsVault(delver);

    north.toDatabase().heal();
    north.resume();
    String fenced = "throng_store_goods_commits_total{result=\"fenced\"}";
    eventually(() -> assertThat(north.metric(fenced)).isOne());
    eventually(() -> assertThat(enrolmentOf(north)).isGreaterThan(enrolment));
    eventually(() -> assertThat(north.metric("throng_zones")).isZero());
    assertThat(records.zonesOf(north)).isZero();

    bob.takeLetter();
    assertThat(bob.swords()).containsExactly(sword);
    cluster.assertOnlyCopiesAre(ann, bob, delver);
    assertThat(records.nodeOf(ann.sailTo(cluster.isleOn(north)))).isEqualTo("north");
  }

  @Test
  @Order(3)
  void killedNodesPlayersComeBackByThemselvesWithAllThatWasCommitted() throws Exception {
    LocalNode north = cluster.north();
    String isle = cluster.isleOn(north);
    Sailor walker = cluster.enter(cluster.signUp("walker", cluster.api)).sailTo(isle);
    long sword = walker.forge();
    walker.eatPie();
    walker.game.steer(1, 0, false);

    // This one's client gives up with the node, and its player logs in again.
    AuthClient login = cluster.signUp("returner", cluster.api);
    Sailor returner = cluster.enter(() -> login.selectRealm(TestCluster.MAIN).withoutRenewal());
    returner.sailTo(isle).eatPie();
    Sailor delver = delverInAVaultOn(north);
    Sailor outbound = cluster.newcomerOn(east).sailTo(isle);
    outbound.eatPie();
    Sailor inbound = cluster.newcomerOn(east);
    inbound.sing();
    Sailor latecomer = cluster.newcomerOn(east);
    eventually(() -> assertThat(records.storedX(walker)).isPositive());
    cluster.holdHalfway(outbound, west);
    cluster.holdHalfway(inbound, north);

    double savedX = records.storedX(walker);
    double walkedX = walker.game.self().x();
    int stays = walker.arrivals.size();
    long killedAtNanos = System.nanoTime();
    north.kill();
    walker.game.steer(0, 0, false);
    records.allowSaves();
    latecomer.setOutFor(isle);
    returner.leave();
    var returning = Race.alone(() -> cluster.enter(cluster.logIn("returner", cluster.otherApi)));

    double backAtX = walker.awaitSession(stays + 1).game.self().x();
    LOG.info(
        "A killed node's player was back in {} ms, and had lost {} ms of walking",
        TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - killedAtNanos),
        Math.round(1_000 * (walkedX - backAtX) / Archipelago.WALK_METRES_PER_SECOND));
    assertThat(walker.arrival().zone().map()).isEqualTo(isle);
    assertThat(backAtX).isGreaterThan(savedX - 0.01);
    assertThat(walker.swords()).containsExactly(sword);
    assertThat(walker.pies()).isEqualTo(PIES - 1);

    Sailor returned = answer(returning);
    assertThat(returned.pies()).isEqualTo(PIES - 1);
    assertSentBackFromItsVault(delver);
    assertThat(outbound.awaitSession(3).arrival().zone().map()).isEqualTo(isle);
    assertThat(outbound.pies()).isEqualTo(PIES - 1);
    assertThat(inbound.awaitIn(isle).verses()).isOne();
    assertArrivesOrIsToldWhyNot(latecomer, isle);
    cluster.assertOnlyCopiesAre(walker, returned, delver, outbound, inbound, latecomer);
  }

  private Sailor delverInAVaultOn(LocalNode node) throws Exception {
    Sailor delver = cluster.newcomerOn(west);
    String key = UUID.randomUUID().toString();
    records.openVault(key, node);
    delver.setOutFor(Archipelago.VAULT, key);
    delver.awaitIn(Archipelago.VAULT).eatPie();
    assertThat(records.nodeOf(delver)).isEqualTo(node.name());
    return delver;
  }

  private void assertSentBackFromItsVault(Sailor delver) {
    Travel.Arrival arrival = delver.awaitSession(3).arrival();
    assertThat(arrival.zone()).isEqualTo(delver.arrivals.getFirst().zone());
    assertThat(arrival.diverted()).contains("back where you came from");
    assertThat(delver.pies()).isEqualTo(PIES - 1);
    assertThat(records.instancesOf(Archipelago.VAULT)).isEmpty();
  }

  /** It depends on whether the zone has started again by the time that its node gives up. */
  private static void assertArrivesOrIsToldWhyNot(Sailor traveller, String map) {
    eventually(
        () -> assertThat(traveller.arrivals.size() + traveller.refusals.size()).isEqualTo(2));
    if (!traveller.refusals.isEmpty()) {
      assertThat(traveller.refusals.getFirst().code()).isEqualTo("UNAVAILABLE");
      traveller.setOutFor(map);
    }
    traveller.awaitIn(map);
  }

  /** Zero if it has none. */
  private long enrolmentOf(LocalNode node) throws Exception {
    return east.nodes().stream()
        .filter(listed -> listed.name().equals(node.name()))
        .mapToLong(ListedNode::id)
        .sum();
  }
}
