package dev.throng.content.rehearsal.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.GameMessage;
import dev.throng.protocol.message.Value;
import dev.throng.protocol.message.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MessageTests {
  private static final int BET = 1_000;
  private static final int WAVE = 1_001;
  private static final int NEWS = 1_002;
  private static final String RULES =
      """
      messages:
        bet:
          id: 1000
          from: both
          burst: 100
          fields:
            stake: {type: integer, min: 1, max: 100}
            odds: {type: number, optional: true}
            note: {type: text, optional: true, maxLength: 5}
            blind: {type: flag, optional: true}
        wave: {id: 1001, perSecond: 0.5, burst: 2}
        news: {id: 1002, from: server}
      """;

  private final List<Map<String, Object>> bets = new ArrayList<>();
  private Playtest game;

  @BeforeEach
  void start(@TempDir Path folder) {
    game =
        new Playtest(folder, RULES)
            .scriptedBy(
                handlers ->
                    handlers.on(Event.Message.class, "bet", (_, event) -> bets.add(event.fields())))
            .start();
  }

  @Test
  void aHandlerGetsEachFieldAsItsDeclaredType() {
    Value yes = Value.newBuilder().setFlag(true).build();
    assertThat(
            bet(Map.of("blind", yes, "stake", number(5), "odds", integer(2), "note", text("hi")))
                .getVerdict())
        .isEqualTo(Verdict.ACCEPTED);
    bet(Map.of("stake", integer(100)));
    assertThat(bets)
        .containsExactly(
            Map.of("stake", 5L, "odds", 2.0, "note", "hi", "blind", true), Map.of("stake", 100L));
  }

  @Test
  void oneThatDoesNotFitIsRefusedWithItsReasonAndReachesNoHandler() {
    assertThat(refusalOf(Map.of())).isEqualTo("bet.stake is missing");
    assertThat(refusalOf(Map.of("stake", Value.getDefaultInstance()))).contains("is missing");
    assertThat(refusalOf(Map.of("stake", integer(0))))
        .isEqualTo("bet.stake must be from 1 to 100, not 0");
    assertThat(refusalOf(Map.of("stake", integer(Long.MIN_VALUE)))).contains("must be from");
    assertThat(refusalOf(Map.of("stake", number(1.5)))).contains("a whole number");
    assertThat(refusalOf(Map.of("stake", text("1")))).contains("a number, not text");
    assertThat(refusalWith("odds", number(Double.NaN))).contains("not NaN");
    assertThat(refusalWith("odds", number(Double.POSITIVE_INFINITY))).contains("not Infinity");
    assertThat(refusalWith("odds", number(1e30))).contains("must be from");
    assertThat(refusalWith("note", text("sixsix"))).contains("at most 5 characters");
    assertThat(refusalWith("note", text("a\0"))).contains("U+0000");
    assertThat(refusalWith("note", text("\33[2J"))).contains("U+001B");
    assertThat(refusalWith("x".repeat(5_000), integer(1)))
        .contains("no field of bet")
        .hasSizeLessThan(200);
    assertThat(bets).isEmpty();
    assertThat(game.failures()).isEmpty();
  }

  @Test
  void clientsMaySendOnlyWhatIsTheirs() {
    assertThat(Stream.of(NEWS, 1_003, 0, -1).map(id -> send(game.hero(), id)))
        .containsOnly(Verdict.UNKNOWN);
  }

  @Test
  void eachPlayerHasItsOwnRateForEachMessage() {
    Performer hero = game.hero();
    assertThat(List.of(send(hero, WAVE), send(hero, WAVE), send(hero, WAVE)))
        .containsExactly(Verdict.ACCEPTED, Verdict.ACCEPTED, Verdict.TOO_OFTEN);
    assertThat(send(game.join("Other", 1, 1), WAVE)).isEqualTo(Verdict.ACCEPTED);
    assertThat(bet(Map.of("stake", integer(1))).getVerdict()).isEqualTo(Verdict.ACCEPTED);
    game.pass(2);
    assertThat(List.of(send(hero, WAVE), send(hero, WAVE)))
        .containsExactly(Verdict.ACCEPTED, Verdict.TOO_OFTEN);
    game.pass(20);
    assertThat(List.of(send(hero, WAVE), send(hero, WAVE), send(hero, WAVE)))
        .endsWith(Verdict.TOO_OFTEN);
  }

  @Test
  void whatAScriptSendsIsCheckedInTheSameWay() {
    game.run((_, player) -> player.send("bet", Map.of("stake", 7, "odds", 3)));
    assertThat(game.failureOf((_, player) -> player.send("bet", Map.of("stake", 101))))
        .contains("from 1 to 100");
    assertThat(game.failureOf((_, player) -> player.send("bet", Map.of("steak", 1))))
        .contains("did you mean 'stake'?");
    assertThat(game.failureOf((_, player) -> player.send("wave", Map.of())))
        .contains("only clients may send wave");
    assertThat(game.heard(Envelope::hasGameMessage, Envelope::getGameMessage))
        .containsExactly(
            GameMessage.newBuilder()
                .setId(BET)
                .putFields("stake", integer(7))
                .putFields("odds", number(3))
                .build());
  }

  private String refusalWith(String field, Value value) {
    return refusalOf(Map.of("stake", integer(1), field, value));
  }

  private String refusalOf(Map<String, Value> fields) {
    ActionResult result = bet(fields);
    assertThat(result.getVerdict()).isEqualTo(Verdict.INVALID);
    return result.getMessage();
  }

  private ActionResult bet(Map<String, Value> fields) {
    return game.hero()
        .act(
            Action.newBuilder()
                .setGameMessage(GameMessage.newBuilder().setId(BET).putAllFields(fields)));
  }

  private static Verdict send(Performer player, int id) {
    return player
        .act(Action.newBuilder().setGameMessage(GameMessage.newBuilder().setId(id)))
        .getVerdict();
  }

  private static Value integer(long value) {
    return Value.newBuilder().setInteger(value).build();
  }

  private static Value number(double value) {
    return Value.newBuilder().setNumber(value).build();
  }

  private static Value text(String value) {
    return Value.newBuilder().setText(value).build();
  }
}
