package dev.throng.content;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordFileTests {
  private TestFolder folder;

  @BeforeEach
  void start(@TempDir Path root) throws Exception {
    folder = new TestFolder(root).withMap("");
  }

  @Test
  void filesAddToTheRulesOwnList() throws Exception {
    folder.write("rules/a.yaml", "{version: 1, text: {words: [one]}}");
    folder.write("words/a.txt", "# Mild.\ntwo*  # and its like\n\n\u00A0!twofold\n");
    folder.write("words/B.TXT", "no\n1.0\nc#");
    folder.write("words/LICENSE", "Free, for all.");

    assertThat(words()).containsExactlyInAnyOrder("one", "two*", "!twofold", "no", "1.0", "c#");
  }

  @Test
  void fileFromWindowsReadsLikeAnyOther() throws Exception {
    String text = "\uFEFFScheiße\r\nblast it\r\n";
    Files.writeString(folder.write("words/a.txt", ""), text, UTF_8);
    Files.writeString(folder.write("words/b.txt", ""), text, UTF_16LE);

    assertThat(words()).containsExactly("Scheiße", "blast it", "Scheiße", "blast it");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a,b", "a;3", "a\t3", "\"a\"", "!*", "a\033"})
  void lineThatCouldNeverMatchIsAFault(String line) throws Exception {
    folder.write("words/a.txt", "fine\n" + line + "\n" + line);

    assertThat(folder.faults()).singleElement().asString().startsWith("words/a.txt:2: this line");
  }

  @ParameterizedTest
  @ValueSource(strings = {"words.txt", "words/a.csv"})
  void listThatWouldNotBeReadIsAFault(String path) throws Exception {
    folder.write(path, "word");

    assertThat(folder.faults()).singleElement().asString().startsWith(path + ": this is not read");
  }

  private List<String> words() throws Exception {
    return GameFolder.read(folder.root()).rules().text().words();
  }
}
