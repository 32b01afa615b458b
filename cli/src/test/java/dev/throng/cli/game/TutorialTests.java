package dev.throng.cli.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.node.TestNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Does what docs/tutorial.md tells its reader to, block by block. */
final class TutorialTests {
  private static final Path TUTORIAL =
      Path.of(System.getProperty("throng.home"), "docs/tutorial.md");
  private static final String GAME = "barrow";

  /** The line before a block of code, its language, and its text. */
  private static final Pattern BLOCK = Pattern.compile("(?s)([^\n]*)\n\n```(\\w+)\n(.*?)```");

  private static final Pattern FILE = Pattern.compile("`(" + GAME + "/[^`]+)`:$");

  @TempDir Path folder;
  private Run last = new Run(0, "");
  private boolean failureShown;

  @Test
  void everyStepWorksAndPrintsWhatItSays() throws Exception {
    String text = Files.readString(TUTORIAL);
    List<MatchResult> blocks = BLOCK.matcher(text).results().toList();
    assertThat(text.lines().filter(line -> line.startsWith("```"))).hasSize(2 * blocks.size());

    for (MatchResult block : blocks) {
      String before = block.group(1);
      String code = block.group(3);
      switch (block.group(2)) {
        case "sh" -> run(code);
        case "text" -> compare(code);
        case "diff" -> patch(fileIn(before), code);
        default -> Files.writeString(fileIn(before), code, StandardOpenOption.CREATE_NEW);
      }
    }

    assertThat(last.output()).endsWith(" 0 failed, with the seed 1\n");
  }

  private void run(String commands) throws Exception {
    for (String command : commands.lines().toList()) {
      assertThat(last.status() == 0 || failureShown).as(last.output()).isTrue();
      assertThat(command).startsWith("./throng ");
      String[] words = command.split(" +", -1);
      Path game = folder.resolve(words[2]);
      words[2] = game.toString();
      if (words[1].equals("dev")) {
        TestNode.start(game).close(); // The same node, on free ports and the tests' database.
      } else {
        last = Run.throng(Arrays.copyOfRange(words, 1, words.length));
        failureShown = false;
      }
    }
  }

  /** How long a fight takes is not the tutorial's point. */
  private void compare(String shown) {
    UnaryOperator<String> untimed = text -> text.replaceAll("\\d+ s of play", "");
    assertThat(untimed.apply(last.output().replace(folder + "/", "")))
        .isEqualTo(untimed.apply(shown));
    failureShown = true;
  }

  private static void patch(Path file, String diff) throws IOException {
    String text = Files.readString(file);
    String old = side(diff, '+');
    assertThat(text).containsOnlyOnce(old);
    Files.writeString(file, text.replace(old, side(diff, '-')));
  }

  private static String side(String diff, char without) {
    return diff.lines()
        .filter(line -> line.charAt(0) != without)
        .map(line -> line.substring(1) + "\n")
        .collect(Collectors.joining());
  }

  private Path fileIn(String line) {
    Matcher name = FILE.matcher(line);
    assertThat(name.find()).as("a file is named at the end of: %s", line).isTrue();
    return folder.resolve(name.group(1));
  }
}
