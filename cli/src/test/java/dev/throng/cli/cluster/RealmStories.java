package dev.throng.cli.cluster;

import static dev.throng.cli.cluster.Sailor.answer;
import static dev.throng.cli.cluster.Sailor.assertTogether;
import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.process.ListedNode;
import dev.throng.cli.process.LocalNode;
import dev.throng.client.auth.ApiException;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.play.Travel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** What makes one world of several nodes. */
abstract class RealmStories extends Stories {
  @Test
  void lastPlaceGoesToOneOfTwoWhoRaceForItAndTheOtherQueues() throws Exception {
    AuthClient ann = rowerOf("rower", cluster.api, east);
    AuthClient bob = rowerOf("sculler", cluster.otherApi, west);
    List<AuthClient> logins = List.of(ann, bob);
    List<AtomicInteger> positions = List.of(new AtomicInteger(), new AtomicInteger());
    ann.onQueued(positions.getFirst()::set);
    bob.onQueued(positions.getLast()::set);

    List<CompletableFuture<Sailor>> race = Race.of(() -> row(ann), () -> row(bob));
    eventually(() -> assertThat(race).anyMatch(CompletableFuture::isDone));
    int loser = race.getFirst().isDone() ? 1 : 0;
    Sailor winner = race.get(1 - loser).join();

    eventually(() -> assertThat(positions.get(loser)).hasValue(1));
    for (AuthClient login : logins) {
      eventually(
          () ->
              assertThat(login.realms().getLast())
                  .isEqualTo(new AuthClient.Realm("rowboat", "Rowboat", "full", 1, 1, 1)));
    }
    cluster.assertOnlyCopiesAre(winner);

    winner.leave();
    cluster.assertOnlyCopiesAre(answer(race.get(loser)));
  }

  @Test
  void ofTwoNamesThatLookAlikeAndRaceThroughTwoNodesOneIsTaken() throws Exception {
    AuthClient one = cluster.signUp("namer", cluster.api);
    AuthClient other = cluster.signUp("mimic", cluster.otherApi);
    Map<String, String> lookAlikes =
        Map.of(
            "Alice", "Alice", "Irina", "IRINA", "Coco", "Сосо", "Marion", "Ｍａｒｉｏｎ", "Burn", "Bum");

    lookAlikes.forEach(
        (name, twin) ->
            assertThat(Race.of(() -> create(one, name), () -> create(other, twin)))
                .map(Sailor::answer)
                .as("%s and %s", name, twin)
                .containsExactlyInAnyOrder("created", "NAME_TAKEN"));
    assertThat(one.characters().size() + other.characters().size()).isEqualTo(lookAlikes.size());
  }

  @Test
  void scriptsEventsAndRealmVariablesReachTheOtherNode() throws Exception {
    Sailor ann = cluster.newcomerOn(east);
    Sailor bob = cluster.newcomerOn(west);

    ann.send(Archipelago.CRY);
    bob.send(Archipelago.CRY);

    for (Sailor hearer : List.of(ann, bob)) {
      eventually(
          () ->
              assertThat(hearer.notices)
                  .containsOnlyOnce(ann.name() + " cries", bob.name() + " cries", "cries: 2"));
    }
  }

  @Test
  void reloadThroughOneNodeReachesAllAndDisconnectsNobody() throws Exception {
    List<Sailor> sailors = List.of(cluster.newcomerOn(east), cluster.newcomerOn(west));
    cluster.game.rewrite("Mariner", "Foul weather");

    cluster.reload();

    for (Sailor sailor : sailors) {
      sailor.send(Archipelago.ASK);
      eventually(() -> assertThat(sailor.notices).contains("Foul weather"));
      assertThat(sailor.arrivals).hasSize(1);
    }
    for (LocalNode api : List.of(cluster.api, cluster.otherApi)) {
      try (var auth = new AuthClient(api.api())) {
        assertThat(auth.characterOptions().classes().getFirst().name()).isEqualTo("Mariner");
      }
    }
    eventually(
        () -> assertThat(west.nodes().stream().map(ListedNode::content).distinct()).hasSize(1));
  }

  @Test
  void fullMapOpensALayerOnAnotherNodeWhichClosesOnceItsPlayerHasSwitched() throws Exception {
    Sailor first = cluster.newcomerTo(Archipelago.REEF);
    List<Sailor> others = new ArrayList<>();
    do { // Each layer adds to its node's load, until another node has less.
      others.add(cluster.newcomerTo(Archipelago.REEF));
    } while (records.nodeOf(others.getLast()).equals(records.nodeOf(first)));
    Sailor far = others.getLast();
    int layer = far.arrival().zone().layer();
    assertThat(answer(first.game.travel().layers()).orElseThrow().layers())
        .contains(new Travel.Layer(1, 1), new Travel.Layer(layer, 1));
    assertTogether(far);

    String home = records.nodeOf(first);
    first.leave();
    eventually(
        () ->
            assertThat(answer(far.game.travel().layers()).orElseThrow().layers())
                .contains(new Travel.Layer(1, 0)));
    assertThat(answer(far.game.travel().switchLayer(1)).refused()).isFalse();
    assertThat(far.awaitSession(2).arrival().zone().layer()).isOne();
    assertThat(records.nodeOf(far)).isEqualTo(home);
    eventually(
        () -> assertThat(east.nodes()).noneMatch(it -> it.zones().contains("main/reef/" + layer)));
  }

  /** The login of one whose character in the small realm was left on that zone node. */
  private AuthClient rowerOf(String account, LocalNode api, LocalNode node) throws Exception {
    AuthClient login = cluster.signUp(account, api);
    row(login).sailTo(cluster.isleOn(TestCluster.ROWBOAT, node)).leave();
    cluster.assertOnlyCopiesAre();
    return login;
  }

  private Sailor row(AuthClient login) throws Exception {
    return cluster.enterOnce(login.selectRealm(TestCluster.ROWBOAT)).awaitSession(1);
  }

  private static String create(AuthClient login, String name) throws IOException {
    try {
      login.createCharacter(TestCluster.MAIN, name);
      return "created";
    } catch (ApiException e) {
      return e.code();
    }
  }
}
