package dev.throng.cli.cluster;

import static dev.throng.cli.cluster.Archipelago.PIES;
import static dev.throng.cli.cluster.Sailor.answer;
import static dev.throng.cli.cluster.Sailor.assertTogether;
import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.process.LocalNode;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.play.Pick;
import dev.throng.client.play.Result;
import dev.throng.client.play.Trading;
import dev.throng.client.play.Travel;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** A store or a node is restarted, and nobody has to do anything about it. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
abstract class RestartStories extends Stories {
  @Test
  @Order(1)
  void whileRedisIsDownPlayGoesOnAndWhenItIsBackEmptySoDoesAllElse() throws Exception {
    Sailor ann = cluster.newcomerOn(east);
    Sailor bob = cluster.newcomerOn(west);
    AuthClient login = cluster.signUp("patient", cluster.api);

    cluster.processes.redis().kill();
    long sword = ann.forge();
    ann.setOutFor(cluster.isleOn(west));
    eventually(() -> assertThat(ann.refusals).map(Travel.Refusal::code).contains("UNAVAILABLE"));
    cluster.processes.redis().restart();
    awaitEveryNodeReady();

    ann.mailSword(sword, bob);
    bob.takeLetter();
    assertTogether(ann.sailTo(cluster.isleOn(west)), bob);
    cluster.assertOnlyCopiesAre(ann, bob, cluster.enter(login));
    assertThat(bob.arrivals).hasSize(1);
  }

  @Test
  @Order(2)
  void whileTheDatabaseIsDownGoodsAndJourneysWaitAndThenHappenOnce() throws Exception {
    Sailor ann = cluster.newcomerOn(east);
    Sailor bob = cluster.newcomerOn(east);
    Sailor traveller = cluster.newcomerOn(east);
    AuthClient login = cluster.signUp("stoic", cluster.otherApi);
    String westIsle = cluster.isleOn(west);
    traveller.sing();
    cluster.holdHalfway(traveller, west);

    cluster.processes.killDatabase();
    CompletableFuture<Result> bite = ann.startEatingPie();
    assertThat(answer(bob.game.moveTo(3, 0, 0, true))).isTrue();
    assertTogether(ann, bob);
    assertThat(bite).isNotDone();
    cluster.processes.reviveDatabase();
    records.allowSaves();
    awaitEveryNodeReady();

    assertThat(answer(bite).code()).isEqualTo("ACCEPTED");
    assertThat(traveller.awaitIn(westIsle).verses()).isOne();
    assertThat(ann.sailTo(westIsle).pies()).isEqualTo(PIES - 1);
    cluster.assertOnlyCopiesAre(ann, bob, traveller, cluster.enter(login));
    assertThat(bob.arrivals).hasSize(1);
  }

  @Test
  @Order(3)
  void itemsThatAreMadeOnTwoNodesAndAcrossARestartAllDifferAndCanBeMailed() throws Exception {
    LocalNode north = cluster.north();
    Sailor ann = cluster.newcomerOn(north);
    Sailor bob = cluster.newcomerOn(east);
    List<Long> made = new ArrayList<>(List.of(ann.forge(), bob.forge()));

    north.restart();
    ann.awaitSession(2);
    if (!records.nodeOf(ann).equals(north.name())) {
      ann.sailTo(cluster.isleOn(north));
    }
    made.addAll(List.of(ann.forge(), bob.forge()));
    assertThat(made).doesNotHaveDuplicates();

    ann.mailSword(made.get(2), bob);
    bob.mailSword(made.get(1), ann);
    ann.takeLetter();
    bob.takeLetter();
    assertThat(ann.swords()).containsExactlyInAnyOrder(made.get(0), made.get(1));
    assertThat(bob.swords()).containsExactlyInAnyOrder(made.get(2), made.get(3));
  }

  @Test
  @Order(4)
  void nodeThatIsToldToStopSavesItsTravellerAndItsTradersFirst() throws Exception {
    LocalNode north = cluster.north();
    String isle = cluster.isleOn(north);
    Sailor ann = cluster.newcomerTo(isle);
    Sailor bob = cluster.newcomerTo(isle);
    Sailor traveller = cluster.newcomerTo(isle);
    long sword = ann.forge();
    offerSword(ann, bob);
    bob.sing();
    traveller.sing();
    cluster.holdHalfway(traveller, west);

    north.toDatabase().delay(Duration.ofMillis(50));
    north.terminate();
    eventually(() -> assertThat(readiness(north)).isEqualTo(503));
    assertThat(north.process().isAlive()).as("it waits for the traveller's save").isTrue();
    records.allowSaves();
    assertThat(north.awaitExit()).as("its status, after %s", north.log()).isZero();

    assertThat(traveller.awaitIn(cluster.isleOn(west)).verses()).isOne();
    cluster.assertOnlyCopiesAre(ann, bob, traveller);
    assertTogether(ann.awaitIn(isle), bob.awaitIn(isle));
    assertThat(ann.swords()).containsExactly(sword);
    assertThat(bob.swords()).isEmpty();
    assertThat(bob.verses()).isOne();
  }

  private static void offerSword(Sailor giver, Sailor taker) {
    Trading trading = giver.game.trading();
    eventually(() -> giver.sightOf(taker));
    assertThat(answer(trading.request(taker.game.id())).code()).isEqualTo("ACCEPTED");
    assertThat(answer(taker.game.trading().request(giver.game.id())).code()).isEqualTo("ACCEPTED");
    List<Pick> sword = List.of(giver.belongings().find("sword").orElseThrow());
    assertThat(answer(trading.offer(sword, Map.of())).code()).isEqualTo("ACCEPTED");
  }

  private void awaitEveryNodeReady() {
    for (LocalNode node : cluster.processes.nodes()) {
      if (node.isRunning()) {
        eventually(() -> assertThat(readiness(node)).as(node.name()).isEqualTo(200));
      }
    }
  }

  private static int readiness(LocalNode node) throws IOException, InterruptedException {
    try (HttpClient http = HttpClient.newHttpClient()) {
      HttpRequest probe = HttpRequest.newBuilder(node.ops().resolve("/ready")).build();
      return http.send(probe, HttpResponse.BodyHandlers.discarding()).statusCode();
    }
  }
}
