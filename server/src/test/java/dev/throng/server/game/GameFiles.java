package dev.throng.server.game;

import dev.throng.content.document.DocumentException;
import dev.throng.engine.Game;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A game's folder, which a test writes and rewrites. */
public final class GameFiles {
  private final Path folder;

  public GameFiles(Path folder) {
    this.folder = folder;
    yaml("game.yaml", "name: Test");
  }

  /** Writes a document, and supplies its version. */
  public GameFiles yaml(String file, String keys) {
    return write(file, "version: 1\n" + keys + "\n");
  }

  public GameFiles rules(String keys) {
    return yaml("rules/rules.yaml", keys);
  }

  public GameFiles write(String file, String text) {
    try {
      Files.createDirectories(folder.resolve(file).getParent());
      Files.writeString(folder.resolve(file), text);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Game load() {
    try {
      return Games.load(folder);
    } catch (DocumentException e) {
      throw new AssertionError(e);
    }
  }
}
