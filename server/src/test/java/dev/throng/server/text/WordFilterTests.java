package dev.throng.server.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordFilterTests {
  private static final WordFilter FILTER =
      new WordFilter(
          List.of(
              "ass",
              "hell",
              "idiot",
              "blast it",
              "dung*",
              "!dungeon*",
              "*toadspit*",
              "дурак",
              "ばか",
              "Scheiße"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          you IDIOT, you   | you *****, you
          İDİOT            | *****
          ıdıot            | *****
          ｉｄｉｏｔ       | *****
          idi\u043et       | *****
          ídíöt            | *****
          id1ot            | *****
          a$$              | ***
          i.d.i.o.t        | *********
          i d i o t        | * * * * *
          idioooot         | ********
          blast   it       | *****   **
          blastit          | *******
          dungheap         | ****heap
          xtoadspitx       | x********x
          ДУРАК            | *****
          お前はバカだ     | お前は**だ
          SCHEISSE         | ********
          """)
  void disguiseIsMasked(String text, String masked) {
    assertThat(FILTER.mask(text)).isEqualTo(masked);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a class assassin",
        "hello",
        "he'll go",
        "as soon as",
        "was 455",
        "the Dungeons",
        "はか",
        "blast item",
        "a blast. \uFFFC it",
        ""
      })
  void honestTextIsLeftAlone(String text) {
    assertThat(FILTER.mask(text)).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"BigIdiot", "idiot99", "x_idiot_x", "Id Iot", "Idi'ot"})
  void nameIsJudgedMoreStrictly(String name) {
    assertThat(FILTER.findInName(name)).contains("idiot");
  }

  /** If each of its spaces were read from end to end, this would take hours. */
  @Test
  void wideGapIsReadOnce() {
    String gap = " ".repeat(1_000_000);

    assertThat(FILTER.mask("a" + gap + "s s").replace(gap, "_")).isEqualTo("*_* *");
  }

  @Test
  void honestNamePasses() {
    assertThat(List.of("Cassandra", "Michelle", "Dungeoneer"))
        .allMatch(name -> FILTER.findInName(name).isEmpty());
  }
}
