package dev.throng.server.social.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.social.Checked;
import dev.throng.server.social.moderation.Arguments.Shape;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Commands and durations, as people type them. */
class TypingTests {
  @ParameterizedTest
  @ValueSource(strings = {"\"Mary Ann\" 1h said \"no\"", "  “Mary Ann”\u00a01h   said \"no\" "})
  void nameInQuotesIsOneWordAndTheReasonIsKeptAsWritten(String line) {
    assertThat(Arguments.split(line, Shape.prose(3, 3)))
        .contains(List.of("Mary Ann", "1h", "said \"no\""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Mary Ann", "\"Mary Ann", "\"Mary\"Ann"})
  void lineOfAnotherShapeIsRefused(String line) {
    assertThat(Arguments.split(line, Shape.words(1, 1))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "90s, PT90S",
    "1.5H, PT90M",
    "1d12h, PT36H",
    "2 weeks, P14D",
    "３０ｍ, PT30M",
    "Forever,"
  })
  void durationIsRead(String typed, Duration length) {
    assertThat(Typed.term(typed)).isEqualTo(new Checked.Passed<>(new Typed.Term(length)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "30", "1M", "0s", "-1h", "1h30", "1,5h", "3651d", "999999w"})
  void durationThatIsUnclearOrOutOfRangeIsRefused(String typed) {
    assertThat(Typed.term(typed)).isInstanceOf(Checked.Failed.class);
  }
}
