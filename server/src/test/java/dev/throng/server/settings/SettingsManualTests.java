package dev.throng.server.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.document.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds docs/settings.md to the code. */
class SettingsManualTests {
  private static final Pattern ROW =
      Pattern.compile("(?m)^\\| `([a-z][\\w.]*)` \\| (?:`(.*?)`|none) \\|");
  private static final Pattern EXAMPLE = Pattern.compile("(?s)```yaml\n(.*?)```");
  private static final Set<String> KEYS = new Shape(Settings.class).leaves().keySet();

  @Test
  void listsEverySettingOnce() throws IOException {
    assertThat(find(ROW).stream().map(row -> row.group(1)))
        .containsExactlyInAnyOrderElementsOf(KEYS);
  }

  @Test
  void givesTheTrueDefaults() throws Exception {
    for (MatchResult row : find(ROW)) {
      String value = row.group(2) == null ? "" : row.group(2);
      assertThat(new SettingsLoader().set("the manual", row.group(1), value).load())
          .as(row.group())
          .isEqualTo(Settings.DEFAULT);
    }
  }

  @Test
  void examplesLoad(@TempDir Path folder) throws Exception {
    assertThat(find(EXAMPLE)).isNotEmpty();
    for (MatchResult example : find(EXAMPLE)) {
      Path file = Files.writeString(folder.resolve("throng.yaml"), example.group(1));
      assertThat(new SettingsLoader().file(file).load()).isNotEqualTo(Settings.DEFAULT);
    }
  }

  @Test
  void noTwoSettingsShareAVariable() {
    assertThat(KEYS.stream().map(SettingsLoader::variableFor)).doesNotHaveDuplicates();
  }

  private static List<MatchResult> find(Pattern pattern) throws IOException {
    Path manual = Path.of(System.getProperty("throng.home"), "docs", "settings.md");
    return pattern.matcher(Files.readString(manual)).results().toList();
  }
}
