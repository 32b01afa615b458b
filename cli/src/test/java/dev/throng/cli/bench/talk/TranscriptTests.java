package dev.throng.cli.bench.talk;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.throng.cli.bench.load.Truth;
import dev.throng.client.play.Result;
import dev.throng.protocol.message.ChatLine;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The verdict on a server that is played by the test. Everyone stands on one spot. */
class TranscriptTests {
  private static final int SECONDS = 20;
  private static final Town TOWN = new Town(1_003);

  /** Does with a line what a server would. */
  private interface Server {
    void relay(Transcript.Draft line, List<Integer> audience);
  }

  private final Transcript transcript = new Transcript(TOWN, new Truth(TOWN.players()));

  @Test
  void promptServerHoldsAtTheStatedRates() {
    Deliveries heard = talk(SECONDS, (line, audience) -> deliver(line, audience, 100));

    var figures = new JsonObject();
    heard.addTo(figures, SECONDS);
    JsonObject world = figures.getAsJsonObject("channels").getAsJsonObject("world");
    assertThat(heard.failures(SECONDS)).isEmpty();
    assertThat(world.get("deliveries_s").getAsDouble() / TOWN.players()).isBetween(9.9, 10.1);
    assertThat(figures.get("delivery_p99_ms").getAsDouble()).isBetween(100.0, 101.0);
  }

  @Test
  void slowWhispersAreNotHiddenByTheWorld() {
    Deliveries heard =
        talk(
            SECONDS,
            (line, audience) ->
                deliver(line, audience, line.channel() == Channel.WHISPER ? 300 : 9));

    assertThat(heard.failures(SECONDS)).singleElement().asString().contains("p99 in whisper");
  }

  @Test
  void eachFaultIsNamed() {
    Deliveries heard =
        talk(
            SECONDS,
            (line, audience) -> {
              switch (line.number()) {
                case 0 -> {
                  transcript.heard(audience.getFirst(), copy(line.text()), 9);
                  deliver(line, audience.subList(1, audience.size()), 9);
                }
                case 1 -> transcript.answered(line, new Result("TOO_OFTEN", ""));
                case 2 -> deliver(line, audience.subList(1, audience.size()), 9);
                case 3 -> audience.forEach(hearer -> transcript.heard(hearer, masked(line), 9));
                default -> deliver(line, audience, 9);
              }
              if (line.number() == 4) {
                deliver(line, List.of(audience.getFirst()), 9);
              } else if (line.channel() == Channel.PARTY && audience.getLast() == 1_002) {
                deliver(line, List.of(0), 9);
              }
            });

    assertThat(heard.failures(SECONDS))
        .satisfiesExactly(
            why -> assertThat(why).isEqualTo("1 lines were refused: {TOO_OFTEN=1}"),
            why -> assertThat(why).isEqualTo("1 lines had no answer"),
            why -> assertThat(why).isEqualTo("1 deliveries were lost"),
            why -> assertThat(why).isEqualTo("1 deliveries were repeated"),
            why -> assertThat(why).contains("should not hear"),
            why -> assertThat(why).startsWith("1 deliveries had a word"));
  }

  @Test
  void runThatSaidTooLittleDoesNotHold() {
    Deliveries heard = talk(1, (line, audience) -> deliver(line, audience, 9));

    assertThat(heard.failures(SECONDS))
        .anyMatch(why -> why.endsWith("lines were said, where 1003 were due"))
        .anyMatch(why -> why.endsWith("deliveries were measured in whisper"));
  }

  private Deliveries talk(int seconds, Server server) {
    transcript.begin();
    for (int speaker = 0; speaker < Math.round(seconds * TOWN.linesPerSecond()); speaker++) {
      Transcript.Draft line = transcript.draft(speaker, 0);
      server.relay(line, audience(line, speaker).boxed().toList());
    }
    transcript.end();
    return transcript.finish();
  }

  /** The last party and the last guild have three more than the rest. */
  private static IntStream audience(Transcript.Draft line, int speaker) {
    IntStream all = IntStream.range(0, TOWN.players());
    return switch (line.channel()) {
      case NEARBY, WORLD -> all;
      case PARTY -> all.filter(it -> Math.min(it, 999) / 5 == Math.min(speaker, 999) / 5);
      case GUILD -> all.filter(it -> Math.min(it, 999) / 50 == Math.min(speaker, 999) / 50);
      case WHISPER -> IntStream.of(speaker, line.to());
    };
  }

  private void deliver(Transcript.Draft line, List<Integer> hearers, double atMs) {
    ChatLine copy = masked(line);
    hearers.forEach(hearer -> transcript.heard(hearer, copy, atMs));
    transcript.answered(line, new Result("ACCEPTED", ""));
  }

  private static ChatLine masked(Transcript.Draft line) {
    return copy(line.text().replaceAll("qu\\w+", "***"));
  }

  private static ChatLine copy(String text) {
    return ChatLine.newBuilder().setText(text).build();
  }
}
