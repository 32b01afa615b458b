package dev.throng.server.game;

import dev.throng.content.GameFolder;
import dev.throng.content.document.DocumentException;
import dev.throng.engine.Game;
import dev.throng.scripting.GameScripts;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a whole game: its content and its scripts. */
public final class Games {
  private Games() {}

  /** Given the folder or its {@code game.yaml}. No script runs until {@code Hooks.of} the game. */
  public static Game load(Path given) throws DocumentException {
    Game game = GameFolder.read(given);
    Path folder = Files.isDirectory(given) ? given : given.resolveSibling("");
    return game.withScripts(GameScripts.read(folder));
  }
}
