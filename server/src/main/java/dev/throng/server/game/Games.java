package dev.throng.server.game;

import dev.throng.content.GameFolder;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Place;
import dev.throng.engine.Game;
import dev.throng.engine.Sources;
import dev.throng.scripting.GameScripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads a whole game: its content, its scripts, and a copy of the files that they came from. */
public final class Games {
  private static final int TRIES = 5;

  private Games() {}

  /** Given the folder or its {@code game.yaml}. No script runs until {@code Hooks.of} the game. */
  public static Game load(Path given) throws DocumentException {
    Path folder = Files.isDirectory(given) ? given : given.resolveSibling("");
    for (int left = TRIES; left > 0; left--) {
      // A file that is saved meanwhile would give a mixture, which no recording could replay.
      Optional<Sources> before = sourcesOf(given);
      Game game = GameFolder.read(given).withScripts(GameScripts.read(folder));
      if (before.isPresent() && before.equals(sourcesOf(given))) {
        return game.withSources(before.get());
      }
    }
    throw new DocumentException(
        new Place.InFile(folder, 0), "the game's files keep changing, or cannot all be read");
  }

  private static Optional<Sources> sourcesOf(Path given) {
    try {
      return Optional.of(SourceFiles.read(GameFolder.fileOf(given)));
    } catch (IOException | DocumentException e) {
      return Optional.empty(); // Reading the game will say why, unless a file has only just gone.
    }
  }
}
