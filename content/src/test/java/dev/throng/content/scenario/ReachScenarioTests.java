package dev.throng.content.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.api.HttpCall;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReachScenarioTests {
  private static final String RULES =
      """
      messages: {redeem: {id: 1000, fields: {path: {type: text}}}}
      leaderboards: {codes: {keep: sum}}
      schedules: {wipe: {cron: "0 0 1 * *", once: true}}
      """;

  @TempDir Path folder;

  @Test
  void scenarioArrangesAndChecksAllThatLiesBeyondItsZone() throws IOException {
    Result result =
        play(
            "set: {accountVariables: {tier: gold}, realmVariables: {redeemed: 4}}",
            "{send: redeem, fields: {path: /good}}",
            "expect: {fetched: {shop: 'POST /good {\"tier\":\"gold\"}', bank: none}}",
            "wait: 100ms",
            "expect: {accountVariables: {tier: gold}, realmVariables: {redeemed: 6}}",
            "expect: {scores: {codes: 1}, ranks: {codes: 1}, broadcast: redeemed}",
            "{send: redeem, fields: {path: /slow}}",
            "{expect: {notice: timeout}, within: 1s}",
            "{broadcast: herald, data: '{\"says\": \"Hear ye\"}'}",
            "expect: {notice: Hear ye, fetched: {shop: none}}",
            "skipTo: wipe",
            "expect: {scores: {codes: none}}");

    assertThat(result.failure()).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          expect: {realmVariables: {redeemed: 1}}  | expected the realm's redeemed to be 1, but it is none
          expect: {accountVariables: {tier: gold}} | accountVariables.tier of player to be gold
          expect: {ranks: {codes: 1}}              | ranks.codes of player to be 1, but it is none
          expect: {broadcast: redeemed}            | expected the broadcast "redeemed"
          expect: {fetched: {shop: GET}}           | but it was sent "POST /other
          expect: {fetched: {shop: none}}          | but it was sent "POST /other
          expect: {notice: timeout}                | not_listed
          """)
  void expectationThatIsNotMetFails(String step, String message) throws IOException {
    Result result = play("{send: redeem, fields: {path: /other}}", "wait: 100ms", step);

    assertThat(result.failure()).asString().contains(message);
  }

  private Result play(String... steps) throws IOException {
    Game game = TestGame.withRules(RULES).scriptedBy(ReachScenarioTests::register).readIn(folder);
    Files.writeString(
        Files.createDirectory(folder.resolve("tests")).resolve("a.yaml"),
        """
        version: 1
        scenarios:
          - name: it
            answers:
              - {host: shop, path: /good, body: '{"worth": 2}'}
              - {host: shop, path: /slow, failure: timeout}
            steps:
              -\s"""
            + String.join("\n      - ", steps));
    Suite suite = Suite.read(folder, game);
    assertThat(suite.faults()).isEmpty();
    return new Runner(game).run(suite.cases().getFirst(), 1);
  }

  private static void register(Handlers handlers) {
    handlers.on(
        Event.Message.class,
        null,
        (zone, event) -> {
          Object tier = Objects.requireNonNullElse(event.player().accountVariable("tier"), "");
          var call =
              HttpCall.post("shop", (String) event.fields().get("path"), Map.of("tier", tier));
          zone.fetch("redeemed", call, event.player().id());
        });
    handlers.on(
        Event.Fetched.class,
        null,
        (zone, event) -> {
          var player = zone.entity((Long) event.context());
          if (event.json() instanceof Map<?, ?> answer) {
            zone.addToRealmVariable("redeemed", (Long) answer.get("worth"), null);
            zone.broadcast("redeemed", null, null);
            player.submitScore("codes", 1);
          } else {
            player.tell(event.failure().reason());
          }
        });
    handlers.on(
        Event.Broadcast.class,
        "herald",
        (zone, event) -> zone.announce((String) ((Map<?, ?>) event.data()).get("says")));
    handlers.on(Event.Scheduled.class, null, (zone, _) -> zone.resetLeaderboard("codes"));
  }
}
