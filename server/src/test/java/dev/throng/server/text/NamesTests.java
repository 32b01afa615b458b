package dev.throng.server.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTests {
  @ParameterizedTest
  @CsvSource({
    "Alice, ALICE",
    "Alice, AIice",
    "Alice, AIiCe",
    "Alice, ALlCE",
    "Alice, A1ice",
    "Alice, \u0391lice",
    "Alice, Alıce",
    "Alice, Ali\u0307ce",
    "İpek, ipek",
    "محمد, مـحمد",
    "Alice, 𝐀𝐥𝐢𝐜𝐞",
    "Bob, ВОВ",
    "Bob, B0B",
    "Modern, Modem",
    "Straße, STRASSE",
    "Zo\u00eb, Zoe\u0308",
    "ΟΔΥΣΣΕΥΣ, οδυσσευς",
    "Mary Ann, Mary \u3000Ann",
    "علی\u200cرضا, علیرضا"
  })
  void theseClash(String one, String other) {
    assertThat(keys(one)).containsAnyElementsOf(keys(other));
  }

  @ParameterizedTest
  @CsvSource({"Lia, Ila", "Ali, All", "Zoe, Zoë", "Анна, Anna", "太郎, 次郎", "Mary Ann, MaryAnn"})
  void theseDoNot(String one, String other) {
    assertThat(keys(one)).doesNotContainAnyElementsOf(keys(other));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Дмитрий",
        "李",
        "𠮷田",
        "ルーク・スカイ",
        "김민준",
        "محمد",
        "علی\u200cرضا",
        "דוד",
        "प्रिया",
        "สมศักดิ์",
        "Nguyễn Văn",
        "İpek",
        "O'Neil-Smith Jr.",
        "x_7"
      })
  void honestNameIsKeptAsWritten(String name) {
    assertThat(Names.asCharacter(name)).contains(name);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " ",
        "\u200b",
        "\u3164",
        "a\0b",
        "a\nb",
        "a\u2028b",
        "\033[2Jx",
        "a\ud800",
        "a\ufffd",
        "a\ue000",
        "<b>x</b>",
        "[System]",
        "GM: hi",
        "Bot#1",
        "Bot＃1",
        "a😀",
        "-a",
        "\u0301a",
        "x\u0300\u0301\u0302\u0303\u0304",
        "123456789012345678901234567890123",
        "ﷺﷺ"
      })
  void thisIsNoName(String name) {
    assertThat(Names.asCharacter(name)).isEmpty();
  }

  /** Keys are stored, so an upgrade of ICU that changes them needs a migration. */
  @Test
  void keysAreStableInAnyLocale() {
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(keys("Iris"))
          .containsExactlyInAnyOrder("fold1:iris", "look1:lris", "look1:iris", "look1:lRlS");
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void cleanedNameIsCleanAndItsKeysFitAnIndex() {
    Random random = new Random(1);
    int[] tricky = {' ', 0x200C, 0x200D, 0x301, 0x627, 0x640, 0x3000, 'a', 0x1100, 0x1161, 0xFE8D};
    for (int i = 0; i < 20_000; i++) {
      StringBuilder raw = new StringBuilder();
      for (int length = 4 + random.nextInt(6); length > 0; length--) {
        raw.appendCodePoint(
            random.nextBoolean()
                ? tricky[random.nextInt(tricky.length)]
                : random.nextInt(0x1_0000));
      }
      Names.asAccount(raw.toString())
          .ifPresent(name -> assertThat(Names.asAccount(name)).as(raw.toString()).contains(name));
    }
    assertThat(Names.keys(Names.asAccount("쀏".repeat(64)).orElseThrow()))
        .allMatch(key -> key.length() * 3 < 2_700);
  }

  private static Set<String> keys(String name) {
    return Names.keys(Names.asCharacter(name).orElseThrow());
  }
}
