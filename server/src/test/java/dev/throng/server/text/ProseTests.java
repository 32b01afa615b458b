package dev.throng.server.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProseTests {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "<b>&amp; %s ${x} '; --",
        "👩\u200D👩\u200D👧 ❤\uFE0F 1\uFE0F\u20E3 👍🏽",
        "🏴\uDB40\uDC67\uDB40\uDC62\uDB40\uDC77\uDB40\uDC6C\uDB40\uDC73\uDB40\uDC7F",
        "می\u200Cخواهم",
        "שלום\u200F!",
        "क्\u200Dष",
        "สวัสดี\u200Bครับ",
        "はい\u3000そうです",
        "Nguyễn"
      })
  void honestTextIsKeptAsWritten(String text) {
    assertThat(Prose.flawIn(text)).isEmpty();
    assertThat(Prose.line(text)).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 7, 0x1B, 0x7F, 0x9B, 0xD800, 0xE000, 0xFFFD, 0xFFFF})
  void thisIsNoText(int point) {
    assertThat(Prose.flawIn("a" + Character.toString(point))).hasValue(point);
  }

  @Test
  void lineHasNothingUnseenAndNoGapThatCouldStartAnother() {
    assertThat(Prose.line(" a\r\n\u2028\t\u2800\u3164 \u00A0b\u202E\u200B\u200D\u2066c\uFEFF "))
        .isEqualTo("a bc");
    assertThat(Prose.line("x\u0300\u0301\u0302\u0303\u0304\u0305"))
        .isEqualTo("x\u0300\u0301\u0302\u0303");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\u200F\n", "\u200F\u200B \n", "\u200E\u0305 \n", "\uD834\uDD59\n"})
  void whatShowsNothingCannotHoldGapsApart(String padding) {
    String start = "א\u0300\u0301\u0302\u0303";
    String raw = start + "\n" + padding.repeat(40) + "[System]";

    assertThat(Prose.line(raw)).isEqualTo(start + " [System]");
    assertThat(Prose.lines(raw)).isEqualTo(start + "\n\n[System]");
  }

  @Test
  void letterKeepsItsParagraphs() {
    assertThat(Prose.lines("a  \r\n\r\n\r\n\r\n  b\rc\u2029d\n")).isEqualTo("a\n\n  b\nc\nd");
  }

  @Test
  void noTextGrowsOrKeepsALineBreakOrAnOverride() {
    var random = new Random(1);
    int[] tricky = {' ', '\n', 0x85, 0x2028, 0x202E, 0x2067, 0x200D, 0x200F, 0x301, 0x627, 0x1F3F4};
    for (int i = 0; i < 20_000; i++) {
      var raw = new StringBuilder();
      for (int length = random.nextInt(10); length > 0; length--) {
        raw.appendCodePoint(
            random.nextBoolean() ? tricky[random.nextInt(tricky.length)] : random.nextInt(0xD800));
      }
      assertThat(Prose.line(raw.toString()))
          .hasSizeLessThanOrEqualTo(raw.length())
          .doesNotContain("\n", "\r", "\u0085", "\u2028", "\u202E", "\u2067", "  ");
    }
  }
}
