package dev.throng.cli.cluster;

import static dev.throng.cli.cluster.Archipelago.PIES;
import static dev.throng.cli.cluster.Sailor.answer;
import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.process.Relay;
import dev.throng.client.Ticket;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.game.EntryRefusedException;
import dev.throng.client.play.Result;
import dev.throng.protocol.message.EnterGame;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An account has one copy in the world, however its logins overlap. */
abstract class LoginStories extends Stories {
  @ParameterizedTest(name = "on two nodes: {0}")
  @ValueSource(booleans = {false, true})
  void secondEntryTakesOverFromOneThatIsSpending(boolean twoNodes) throws Exception {
    int bot = cluster.newBot();
    Ticket early = cluster.ticketFor(bot, cluster.isleOn(east));
    Ticket late = cluster.ticketFor(bot, cluster.isleOn(twoNodes ? west : east));
    Sailor first = cluster.enterOnce(early).awaitSession(1);
    first.eatPie();
    first.sing();

    east.toDatabase().delay(Duration.ofMillis(50));
    CompletableFuture<Result> lastBite = first.startEatingPie();
    Sailor second = cluster.enterOnce(late).awaitSession(1);

    assertThat(first.ending()).isEqualTo("LOGGED_IN_ELSEWHERE");
    assertThat(second.verses()).isOne();
    long left = second.pies();
    assertThat(left).isBetween(PIES - 2L, answer(lastBite).accepted() ? PIES - 2L : PIES - 1L);
    second.eatPie();
    cluster.assertOnlyCopiesAre(second);

    second.leave();
    assertThat(cluster.enter(() -> cluster.ticketFor(bot, null)).pies()).isEqualTo(left - 1);
  }

  @ParameterizedTest(name = "on two nodes: {0}")
  @ValueSource(booleans = {false, true})
  void ofTwoEntriesAtOnceOneSurvives(boolean twoNodes) throws Exception {
    int bot = cluster.newBot();
    Ticket one = cluster.ticketFor(bot, cluster.isleOn(east));
    Ticket other = cluster.ticketFor(bot, cluster.isleOn(twoNodes ? west : east));

    List<Sailor> entered =
        Race.of(() -> tryToEnter(one), () -> tryToEnter(other)).stream()
            .flatMap(outcome -> answer(outcome).stream())
            .toList();

    eventually(() -> assertThat(entered).filteredOn(LoginStories::plays).hasSize(1));
    Sailor survivor = entered.stream().filter(LoginStories::plays).findFirst().orElseThrow();
    survivor.awaitSession(1).eatPie();
    cluster.assertOnlyCopiesAre(survivor);
  }

  @Test
  void loginTakesOverFromALinkThatHasGoneSilentEvenOnAnotherNode() throws Exception {
    AuthClient login = cluster.signUp("ghost", cluster.api);
    long there = login.createCharacter(TestCluster.MAIN, "Wraith").characterId();
    long here = login.createCharacter(TestCluster.MAIN, "Shade").characterId();
    cluster.enter(() -> login.selectRealm(TestCluster.MAIN, there)).sailTo(cluster.isleOn(west));
    cluster.enter(() -> login.selectRealm(TestCluster.MAIN, here)).sailTo(cluster.isleOn(east));

    for (long next : List.of(here, there)) {
      AuthClient earlier = cluster.logIn("ghost", cluster.api);
      String token = earlier.selectRealm(TestCluster.MAIN, here).enterToken();
      try (var link = new Relay(east.game().getPort())) {
        var ticket = new Ticket("127.0.0.1", link.port(), false, token, here);
        Sailor ghost = cluster.enterOnce(cluster.streamsOnly, ticket).awaitSession(1);
        link.blackHole();

        AuthClient later = cluster.logIn("ghost", cluster.otherApi);
        Sailor living = cluster.enterOnce(later.selectRealm(TestCluster.MAIN, next));
        living.awaitSession(1).eatPie();
        cluster.assertOnlyCopiesAre(living);

        link.heal();
        assertThat(ghost.ending()).isEqualTo("LOGGED_IN_ELSEWHERE");
      }
    }
  }

  @ParameterizedTest(name = "{0}% of its greeting was sent")
  @ValueSource(ints = {0, 50, 100})
  void entryTakesOverFromOneThatWentSilentOnTheWayIn(int percent) throws Exception {
    int bot = cluster.newBot();
    Ticket ticket = cluster.ticketFor(bot, cluster.isleOn(east));
    EnterGame.Builder enter =
        EnterGame.newBuilder()
            .setMinVersion(Frames.VERSION)
            .setMaxVersion(Frames.VERSION)
            .setEnterToken(ticket.enterToken())
            .setCharacterId(ticket.characterId());
    byte[] greeting = Frames.encode(Envelope.newBuilder().setEnterGame(enter).build());

    try (var ghost = new Socket(ticket.host(), ticket.port())) {
      ghost.getOutputStream().write(greeting, 0, greeting.length * percent / 100);
      eventually(() -> assertThat(records.seated()).hasSize(percent / 100));

      Sailor living = cluster.enterOnce(cluster.ticketFor(bot, cluster.isleOn(west)));
      living.awaitSession(1).eatPie();
      cluster.assertOnlyCopiesAre(living);
    }
  }

  @Test
  void characterWhoseMapIsGoneLogsInAtTheStartAndIsToldWhy() throws Exception {
    int bot = cluster.newBot();
    Sailor before = cluster.enter(() -> cluster.ticketFor(bot, cluster.isleOn(west)));
    long sword = before.forge();
    before.leave();
    cluster.assertOnlyCopiesAre();
    records.strand(before, "atlantis");

    Sailor after = cluster.enter(() -> cluster.ticketFor(bot, null));
    assertThat(after.arrival().zone().map()).isEqualTo(Archipelago.HAVEN);
    assertThat(after.arrival().diverted()).contains("cannot be entered");
    assertThat(after.swords()).containsExactly(sword);
  }

  private Optional<Sailor> tryToEnter(Ticket ticket) throws InterruptedException {
    try {
      return Optional.of(cluster.enterOnce(ticket));
    } catch (EntryRefusedException e) {
      assertThat(e.end().code()).isEqualTo("LOGGED_IN_ELSEWHERE");
      return Optional.empty();
    }
  }

  private static boolean plays(Sailor sailor) {
    return !sailor.game.ended().isDone();
  }
}
