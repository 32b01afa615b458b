package dev.throng.content.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.throng.engine.schema.Checks;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class DocumentTests {
  enum Size {
    SMALL,
    VERY_LARGE
  }

  record Inn(
      String name,
      int beds,
      double price,
      boolean open,
      Duration checkout,
      Size size,
      @Nullable Path sign,
      Cellar cellar,
      List<Guest> guests) {
    static final Inn DEFAULT =
        new Inn(
            "Inn", 4, 1, true, Duration.ofHours(1), Size.SMALL, null, new Cellar(1, 2), List.of());

    Inn {
      new Checks().range("beds", beds, 1, 100_000).range("price", price, 0, 1e6).done();
    }
  }

  /** Stops at its first problem, as a record that knows nothing of {@link Checks} would. */
  record Cellar(int barrels, int bottles) {
    Cellar {
      if (barrels < 0) {
        throw new IllegalArgumentException("barrels must not be negative");
      }
      if (bottles < 0) {
        throw new IllegalArgumentException("bottles must not be negative");
      }
    }
  }

  record Guest(String name, @Nullable String title) {}

  @TempDir Path folder;

  @Test
  void readsEveryTypeAndKeepsDefaultsForTheRest() throws Exception {
    Inn inn =
        read(
            """
            name: The Boar
            price: 2.5
            checkout: 90m
            size: very-large
            sign: art/boar.png
            cellar:
              bottles: 32_000
            guests:
              - &first {name: Ada}
              - *first
            """);

    Guest ada = new Guest("Ada", null);
    assertThat(inn)
        .isEqualTo(
            new Inn(
                "The Boar",
                4,
                2.5,
                true,
                Duration.ofMinutes(90),
                Size.VERY_LARGE,
                folder.resolve("art/boar.png"),
                new Cellar(1, 32_000),
                List.of(ada, ada)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "# nothing\n", "---\n", "{}", "cellar:\n  # barrels: 3\n", "sign: ~"})
  void nothingSaidMeansTheDefaults(String text) throws Exception {
    assertThat(read(text)).isEqualTo(Inn.DEFAULT);
  }

  @Test
  void reportsEveryFaultAtOnceInTheOrderOfTheFile() {
    assertThat(
            faults(
                """
                nmae: The Boar
                beds: 0
                price: -1
                open: maybe
                size: smal
                bottles: 3
                cellar:
                  barrels: -1
                  bottles: -2
                guests:
                  - title: Sir
                beds: 5
                """))
        .containsExactly(
            "1: unknown key \"nmae\"; the nearest valid name is name",
            "2: beds must be from 1 to 100000, not 0",
            "3: price must be from 0 to 1000000, not -1",
            "4: open must be true or false, not \"maybe\"",
            "5: size must be one of small, very-large, not \"smal\"; the nearest valid name is small",
            "6: unknown key \"bottles\"; it belongs further in, as cellar.bottles",
            "8: cellar.barrels must not be negative",
            "9: cellar.bottles must not be negative",
            "11: guests[0].name is missing",
            "12: beds is already set at inn.yaml:2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"no", "1e3", "010", "1.10", "0x1F", "12:30", "2024-01-02", ".nan"})
  void textStaysAsItWasWritten(String text) throws Exception {
    assertThat(read("name: " + text).name()).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"1e3,1000", "'\"12\"',12", "+7,7", "8.0,8", "1_000,1000"})
  void readsNumbersThatHaveOneMeaning(String text, int beds) throws Exception {
    assertThat(read("beds: " + text).beds()).isEqualTo(beds);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          beds: 010            | leading zero
          beds: 1.000          | must be a whole number
          beds: 1,000          | must be a whole number
          beds: 1.5            | must be a whole number
          beds: 0x10           | must be a whole number
          beds: 4294967297     | too large
          beds: 1e999999999    | must be a whole number
          beds:                | has no value
          beds: [1]            | must be a single value
          price: .nan          | must be a number
          price: 2,5           | must be a number
          checkout: 5          | with a unit
          checkout: 5M         | with a unit
          checkout: 0.5ms      | with a unit
          name: null           | has no value
          sign:                | has no value
          name: !secret        | tags are not supported
          name: !!int 3        | tags are not supported
          sign: &secret        | anchor has no value
          name: *secret        | alias has no anchor
          name: {a}            | must be a single value
          cellar: 3            | must hold keys: barrels, bottles
          guests: Ada          | must be a list
          cellar.barrels: 3    | a key of its own
          <<: {beds: 3}        | merge keys are not supported
          [a]: 3               | a key must be a plain name
          - beds               | expected YAML or JSON keys
          """)
  void refusesWhatCouldBeMisread(String line, String problem) {
    assertThat(faults(line)).singleElement().asString().startsWith("1: ").contains(problem);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void readsAnyUnicodeEncodingAndLineEnd(String encoding) throws Exception {
    String text = "name: Café 🍺\nbeds: 9\n";
    for (String mark : List.of("", "\uFEFF")) {
      for (String lineEnd : List.of("\n", "\r\n", "\r")) {
        byte[] saved = (mark + text.replace("\n", lineEnd)).getBytes(Charset.forName(encoding));
        assertThat(read(saved)).extracting(Inn::name, Inn::beds).containsExactly("Café 🍺", 9);
      }
    }
  }

  @Test
  void legacyEncodingIsHarmlessInACommentAndRefusedInAValue() throws Exception {
    assertThat(read("# Café\nbeds: 9".getBytes(ISO_8859_1)).beds()).isEqualTo(9);
    assertThat(faults("beds: 9\nname: Café".getBytes(ISO_8859_1)))
        .containsExactly("2: name has bytes that are not UTF-8; save the file as UTF-8");
  }

  @Test
  void readsJsonHoweverItIsLaidOut() throws Exception {
    String compact = "{\"name\":\"a\\/b \\ud83c\\udf7a\",\"cellar\":{\"barrels\":3},\"sign\":null}";
    String tabbed = compact.replace("{", "{\n\t\t").replace(",", ",\n\t").replace(":", "\t:\t");

    assertThat(read(compact).name()).isEqualTo("a/b 🍺");
    assertThat(read(tabbed)).isEqualTo(read(compact));
  }

  @Test
  void syntaxErrorGivesItsLineAndKeepsTheLineItselfPrivate() {
    assertThat(faults("beds: 1\nname: \"hunter2\nopen: true\n"))
        .singleElement()
        .asString()
        .contains("syntax error", "starts on line 2")
        .doesNotContain("hunter2");
    assertThat(faults("cellar:\n\tbarrels: 1"))
        .containsExactly("2: syntax error: a tab is used where YAML needs spaces");
    assertThat(faults("beds: 1\nname: a\u0007"))
        .containsExactly("2: the control character U+0007 is not allowed");
    assertThat(faults("beds: 1\n---\nbeds: 2"))
        .containsExactly("2: a second document starts here; a file holds only one");
  }

  @Test
  void refusesAnAliasBomb() {
    StringBuilder bomb = new StringBuilder("a0: &a0 [x, x]\n");
    for (int i = 1; i < 60; i++) {
      bomb.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
    }
    assertThat(faults(bomb.toString())).singleElement().asString().contains("more than 200000");
    assertThat(faults("guests: &self [*self]")).singleElement().asString().contains("no anchor");
  }

  @Test
  void refusesWhatIsTooDeepOrTooLarge() {
    assertThat(faults("name: " + "[".repeat(100_000)))
        .containsExactly("1: values are nested more than 32 deep");
    assertThat(faults("#".repeat(TextFile.MAX_BYTES + 1)))
        .containsExactly(" the file is larger than the limit of 1 MiB");
  }

  @Test
  void aKeyCannotAddALineToTheReport() {
    assertThat(faults("\"a\\nb\": 1")).singleElement().asString().contains("\"a?b\"");
  }

  @Test
  void damagedTextIsReadOrRefusedButNeverCrashes() throws IOException {
    byte[] sound =
        "name: \"a\\u0041\"\nbeds: 3\ncellar: {barrels: 1}\nguests:\n  - &g\n    name: |\n      x\n  - *g\n"
            .getBytes(UTF_8);
    String trouble = "\0\t\n !\"#%&'*,-:>?@[\\]`{|}0eUx\377";
    Random random = new Random(7);
    int refused = 0;
    for (int i = 0; i < 3_000; i++) {
      byte[] damaged = sound.clone();
      for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
        damaged[random.nextInt(damaged.length)] =
            (byte) trouble.charAt(random.nextInt(trouble.length()));
      }
      try {
        read(damaged);
      } catch (DocumentException e) {
        assertThat(e.getMessage()).startsWith(folder.toString());
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 2_999);
  }

  @Test
  void textPastedFromAWebPageIsReadOrExplained() throws Exception {
    String plain = "beds: 2\ncellar:\n  barrels: 3\nguests:\n  - name: Ann\n";

    assertThat(read(plain.replace(' ', (char) 0xA0))).isEqualTo(read(plain));
    assertThat(faults("```yaml\n" + plain + "```\n"))
        .containsExactly("1: syntax error: this is a Markdown fence; delete the line");
    assertThat(faults("// The inn\n" + plain).getFirst()).endsWith("starts with #, not //");
  }

  private Inn read(String text) throws IOException, DocumentException {
    return read(text.getBytes(UTF_8));
  }

  private Inn read(byte[] bytes) throws IOException, DocumentException {
    return Binder.bind(Parser.parseFile(Files.write(folder.resolve("inn.yaml"), bytes)), Inn.class);
  }

  private List<String> faults(String text) {
    return faults(text.getBytes(UTF_8));
  }

  /** Each line of the report, without the file's name at its start. */
  private List<String> faults(byte[] bytes) {
    DocumentException refusal = catchThrowableOfType(DocumentException.class, () -> read(bytes));
    assertThat(refusal).as("a refusal").isNotNull();
    return refusal
        .getMessage()
        .replace(folder + "/", "")
        .lines()
        .map(line -> line.substring("inn.yaml:".length()))
        .toList();
  }
}
