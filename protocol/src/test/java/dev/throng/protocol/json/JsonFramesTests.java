package dev.throng.protocol.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Pong;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonFramesTests {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "null",
        "[]",
        "{}",
        "{\"ping\":",
        "{\"pung\":{}}",
        "{\"pong\":{}}",
        "{\"ping\":{},\"leave\":{}}",
        "{\"ping\":{\"clientTimeMs\":\"soon\"}}",
        "{\"move\":{\"steps\":[{\"x\":128}]}}",
        "{\"move\":{\"steps\":[{\"facing\":256}]}}",
        "{\"move\":{\"steps\":[null]}}",
        "{\"move\":{\"steps\":[{\"pace\":64}]}}",
        "{'ping':{}}",
        "{\"ping\":{/* \" */}}",
        "{\"cue\":{}}",
        "{\"move\":{\"wanted\":[65536]}}",
        "{\"move\":{\"steps\":[{}],\"report\":{}}}",
        "{\"move\":{\"report\":{\"x\":\"NaN\"}}}",
        "{\"move\":{\"report\":{\"x\":1e30}}}"
      })
  void refusesWhatNoClientMaySend(String json) {
    assertThatExceptionOfType(MalformedException.class).isThrownBy(() -> JsonFrames.toFrame(json));
  }

  @Test
  void refusesDeepNestingAndTooManySteps() {
    assertThatExceptionOfType(MalformedException.class)
        .isThrownBy(() -> JsonFrames.toFrame("[".repeat(8_000)))
        .withMessageContaining("nests");
    assertThatExceptionOfType(MalformedException.class)
        .isThrownBy(() -> JsonFrames.toFrame("{\"move\":{\"steps\":[" + "{},".repeat(64) + "{}]}}"))
        .withMessageContaining("65");
  }

  @Test
  void bracketsAndQuotesInPlayersTextStayText() throws MalformedException {
    byte[] frame =
        JsonFrames.toFrame(
            """
            {"action":{"gameMessage":{"fields":{"say":{"text":"\\"[[[[[[[[[{ it's #1 \\\\"}}}}}""");
    var fields = Frames.decode(frame, 0, frame.length).getAction().getGameMessage().getFieldsMap();
    assertThat(fields.get("say").getText()).isEqualTo("\"[[[[[[[[[{ it's #1 \\");
  }

  @Test
  void takesIdsAsNumbersOrStringsAndEitherSpellingOfNames() throws MalformedException {
    assertThat(JsonFrames.toFrame("{\"enter_game\":{\"character_id\":7}}"))
        .isEqualTo(JsonFrames.toFrame(" {\"enterGame\": {\"characterId\": \"7\"}}\r"));
  }

  @Test
  void slotZeroIsToldFromNoSlot() throws MalformedException {
    byte[] frame =
        JsonFrames.toFrame(
            """
            {"action":{"inventoryMove":{"from":{"slot":{"index":0},"id":9007199254740991},"to":{}}}}""");
    assertThat(JsonFrames.toJson(frame, 0, frame.length))
        .containsOnlyOnce("\"index\":0")
        .contains("\"id\":\"9007199254740991\"");
  }

  @Test
  void printsZerosOnOneLine() {
    byte[] frame = Frames.encode(Envelope.newBuilder().setPong(Pong.getDefaultInstance()).build());
    assertThat(JsonFrames.toJson(frame, 0, frame.length))
        .isEqualTo("{\"pong\":{\"clientTimeMs\":0.0,\"zoneTimeMs\":0.0}}");
  }
}
