package dev.throng.cli.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.throng.cli.node.Checkout;
import dev.throng.cli.script.StubsCommand;
import dev.throng.content.GameFile;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.FileNames;
import dev.throng.engine.schema.Checks;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code throng new}. */
@Command(name = "new", description = "Write a small game to start from.")
public final class NewCommand implements Callable<Integer> {
  private static final List<String> TEMPLATES =
      List.of(
          "maps/start/map.yaml",
          "rules/heroes.yaml",
          "rules/items.yaml",
          "rules/monsters.yaml",
          "scripts/tusks.lua",
          "tests/boars.yaml");

  @Parameters(
      paramLabel = "NAME",
      description = "The folder to write, which must be new or empty. The game is named after it.")
  Path folder = Path.of("");

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() throws IOException, DocumentException {
    String name = name();
    // A fresh repository has hidden files, and none of ours is one.
    if (FileNames.list(folder).stream().anyMatch(each -> !FileNames.nameOf(each).startsWith("."))) {
      throw new IOException(folder + ": the folder is not empty; choose another name");
    }
    for (Map.Entry<String, String> file : files(name).entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.resolveSibling(""));
      Files.writeString(path, file.getValue(), CREATE_NEW);
    }
    spec.commandLine()
        .getOut()
        .printf(
            "Wrote the game %s. Play it, and test it, with:%n%n  throng dev %s%n  throng test %<s%n",
            name, forShell(folder.toString()));
    return ExitCode.OK;
  }

  private String name() {
    String name = FileNames.nameOf(folder.toAbsolutePath().normalize());
    try {
      new Checks().label("NAME", name, GameFile.MAX_NAME_CHARS).done();
      return name;
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
  }

  /** All are read before any is written, so that a broken install leaves no half of a game. */
  private static Map<String, String> files(String name) throws IOException {
    Map<String, String> files = new LinkedHashMap<>();
    // A JSON string is a YAML string too, whatever is in it.
    files.put("game.yaml", template("game.yaml").replace("$NAME", new TextNode(name).toString()));
    for (String file : TEMPLATES) {
      files.put(file, template(file));
    }
    for (String format : List.of("game", "map", "rules", "tests", "settings")) {
      String file = format + ".schema.json";
      files.put("schemas/" + file, Files.readString(Checkout.SCHEMAS.resolve(file)));
    }
    files.putAll(StubsCommand.files());
    return files;
  }

  private static String template(String name) throws IOException {
    try (InputStream in =
        Objects.requireNonNull(NewCommand.class.getResourceAsStream("template/" + name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static String forShell(String word) {
    return word.matches("[\\p{L}\\w./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
