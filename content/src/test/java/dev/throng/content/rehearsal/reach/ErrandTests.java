package dev.throng.content.rehearsal.reach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Event.RealmWritten;
import dev.throng.api.HttpCall;
import dev.throng.api.Zone;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.engine.Input;
import dev.throng.engine.remote.Ask;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When requests leave the zone, and what comes of those that are not answered. */
class ErrandTests {
  private final Path folder;
  private final Outpost outpost;
  private final Playtest game;

  ErrandTests(@TempDir Path folder) {
    this.folder = folder;
    outpost =
        new Outpost(
            folder,
            handlers ->
                handlers.on(
                    Event.Leaving.class,
                    null,
                    (_, event) -> {
                      event.player().setVariable("left", true);
                      event.player().submitScore("kills", 1);
                    }));
    game = outpost.game;
  }

  private static void askEverything(Zone zone, Entity player) {
    zone.addToRealmVariable("sold", 1, null);
    zone.broadcast("sale", null, null);
    zone.fetch("told", HttpCall.post("shop", "/sold", "one"), null);
    player.submitScore("kills", 1);
  }

  private static void sell(Zone zone, Entity player) {
    askEverything(zone, player);
    player.grant("gold", 1);
  }

  @Test
  void handlerThatFailsSendsNothing() {
    game.failureOf(
        (zone, player) -> {
          askEverything(zone, player);
          player.submitScore("unknown", 1);
        });

    assertThat(outpost.heard(Event.class)).isEmpty();
    assertThat(outpost.sent()).isEmpty();
  }

  @Test
  void whatRestsOnGoodsWaitsForTheirCommit() {
    game.clerk().stall();
    game.hero().send(game.running(ErrandTests::sell));
    game.pass(1);
    assertThat(outpost.sent()).isEmpty();

    game.clerk().resume();
    game.pass(0.1);
    assertThat(outpost.sent()).hasSize(4);
  }

  @Test
  void refusedCommitCancelsItAndTheHandlersHearSo() {
    game.clerk().refuse(_ -> true);
    game.attempt(ErrandTests::sell);

    assertThat(outpost.heard(RealmWritten.class))
        .singleElement()
        .matches(write -> write.failure().reason().equals("cancelled"));
    assertThat(outpost.heard(Event.Fetched.class))
        .singleElement()
        .matches(it -> it.failure() != null);
    assertThat(outpost.sent()).filteredOn(ask -> !(ask instanceof Ask.Score)).isEmpty();
    assertThat(game.failures()).anyMatch(line -> line.startsWith("the broadcast sale has failed"));
  }

  @Test
  void onlyWhatIsAboutTheSameThingWaitsBehindACommit() {
    game.clerk().stall();
    game.hero()
        .send(
            game.running(
                (zone, player) -> {
                  player.setVariable("voted", true);
                  zone.setRealmVariable("mayor", "Ada", null);
                }));
    game.pass(0.1);
    game.rehearsal()
        .direct(
            zone -> {
              zone.setRealmVariable("mayor", "Bob", null);
              zone.setRealmVariable("weather", "rain", null);
            });
    assertThat(outpost.sent()).containsExactly(new Ask.Put("weather", "rain"));

    game.clerk().resume();
    assertThat(outpost.realmVariable("mayor")).isEqualTo("Bob");
  }

  @Test
  void partingScoreIsSentOnceTheCommitOfOneWhoHasLeftIsDurable() {
    game.clerk().stall();
    game.hero().leave();
    game.pass(1);
    assertThat(outpost.sent()).isEmpty();

    game.clerk().resume();
    game.pass(0.1);
    assertThat(outpost.sent()).singleElement().isInstanceOf(Ask.Score.class);
  }

  @Test
  void commitOfALaterStayFreesNothingOfAnEarlierOne() {
    game.clerk().stall();
    game.relog();
    game.rehearsal().submit(new Input.Committed(game.hero().stored().characterId(), 1_000_000));
    game.pass(0.1);

    assertThat(outpost.sent()).isEmpty();
  }

  @Test
  void unansweredRequestFailsOnceAtItsDeadlineThoughTheAnswerComesLater() {
    outpost.realm().stall();
    game.run((zone, _) -> zone.addToRealmVariable("sold", 1, "mine"));
    game.pass(59);
    assertThat(outpost.heard(RealmWritten.class)).isEmpty();

    game.pass(1);
    outpost.realm().resume();
    assertThat(outpost.heard(RealmWritten.class))
        .singleElement()
        .matches(it -> it.failure().reason().equals("timeout") && it.context().equals("mine"));
    assertThat(outpost.realmVariable("sold")).isEqualTo(1L);
  }

  @Test
  void writesThatRestOnACommitOutlastALongOutageAsItDoes() {
    game.clerk().stall();
    game.hero().send(game.running(ErrandTests::sell));
    game.pass(61);
    assertThat(outpost.heard(RealmWritten.class))
        .singleElement()
        .matches(it -> it.failure().reason().equals("timeout"));

    game.clerk().resume();
    assertThat(outpost.realmVariable("sold")).isEqualTo(1L);
    assertThat(game.owned("gold")).isOne();
    assertThat(outpost.sent()).hasExactlyElementsOfTypes(Ask.Add.class, Ask.Score.class);
    assertThat(outpost.heard(RealmWritten.class)).isEmpty();
  }

  @Test
  void commitThatIsRefusedAfterALongOutageFreesWhatWaitedBehindIt() {
    game.clerk().stall();
    game.hero().send(game.running(ErrandTests::sell));
    game.pass(61);
    game.rehearsal().direct(zone -> zone.addToRealmVariable("sold", 10, null));
    game.clerk().refuse(_ -> true);
    game.clerk().resume();

    assertThat(outpost.realmVariable("sold")).isEqualTo(10L);
  }

  @Test
  void floodOfReadsLeavesRoomForWrites() {
    outpost.realm().stall();
    game.run(
        (zone, _) ->
            IntStream.range(0, 10_000).forEach(_ -> zone.readLeaderboard("kills", 1, null, null)));
    game.run((zone, _) -> zone.addToRealmVariable("sold", 1, null));

    assertThat(outpost.sent().getLast()).isEqualTo(new Ask.Add("sold", 1));
    assertThat(outpost.heard(Event.LeaderboardRead.class).getFirst().failure().reason())
        .isEqualTo("busy");
  }

  @Test
  void zoneThatAwaitsTooMuchAnswersBusyAndItsHandlersGoOn() {
    outpost.realm().stall();
    game.run(
        (_, player) -> IntStream.range(0, 10_000).forEach(_ -> player.submitScore("kills", 1)));
    game.run((zone, _) -> zone.addToRealmVariable("sold", 1, null));

    assertThat(outpost.heard(RealmWritten.class).getFirst().failure().reason()).isEqualTo("busy");
    assertThat(outpost.sent()).hasSize(10_000);
  }

  @Test
  void failureThatNoHandlerHearsIsLogged() {
    Playtest deaf = new Playtest(folder, Outpost.RULES).start();
    deaf.run((zone, _) -> zone.fetch("news", HttpCall.get("press", "", Map.of()), null));
    deaf.pass(0.1);

    assertThat(deaf.failures())
        .containsExactly("the request news has failed: no host is called press");
  }

  @Test
  void broadcastsComeInOrderAndOnceEvenIfAMoveRepeatsThem() {
    for (long serial : new long[] {1, 3, 3, 2, 4}) {
      game.rehearsal().submit(new Input.Heard("node", serial, "bell", serial, "far"));
    }
    game.rehearsal().submit(new Input.Heard("other node", 1, "bell", "its own", "far"));

    assertThat(outpost.heard(Event.Broadcast.class))
        .map(Event.Broadcast::data)
        .containsExactly(1L, 3L, 4L, "its own");
  }

  @Test
  void broadcastsBeyondTheRateAreDroppedUntilTheNextSecond() {
    game.run((zone, _) -> IntStream.range(0, 150).forEach(i -> zone.broadcast("bell", i, null)));
    game.pass(1);
    game.run((zone, _) -> zone.broadcast("bell", "later", zone.map()));

    assertThat(outpost.heard(Event.Broadcast.class))
        .hasSize(101)
        .last()
        .matches(it -> it.data().equals("later"));
    assertThat(game.failureOf((zone, _) -> zone.broadcast("bell", null, "nowhere")))
        .contains("there is no map called 'nowhere'");
  }
}
