package dev.throng.content.rules;

import dev.throng.content.document.Binder;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Parser;
import dev.throng.engine.rules.Rulebook;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a game's {@code rules} folder. */
public final class RulesReader {
  private RulesReader() {}

  public static Rulebook read(Path game) throws DocumentException {
    Path file = game.resolve("rules").resolve("rules.yaml");
    return Files.exists(file)
        ? Binder.bind(Parser.parseFile(file), Rulebook.class)
        : Rulebook.DEFAULT;
  }
}
