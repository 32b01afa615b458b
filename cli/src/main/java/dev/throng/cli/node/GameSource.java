package dev.throng.cli.node;

import dev.throng.content.document.DocumentException;
import dev.throng.engine.Game;
import dev.throng.server.game.GameWatcher;
import dev.throng.server.game.Games;
import dev.throng.server.settings.Settings;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A game as it was first read, and where to read it again.
 *
 * @param given its folder or its {@code game.yaml}
 * @param watcher null if saving a file is not to reload it
 */
record GameSource(Path given, Game game, @Nullable GameWatcher watcher) {
  /** Watches the folder if the settings say so, or say nothing and {@code watchUsually} is true. */
  static GameSource read(Path given, Settings settings, boolean watchUsually)
      throws DocumentException {
    GameWatcher watcher =
        Objects.requireNonNullElse(settings.reload().watch(), watchUsually)
            ? new GameWatcher(GameArgument.folderOf(given), InstantSource.system())
            : null;
    return new GameSource(given, Games.load(given), watcher);
  }

  Path folder() {
    return GameArgument.folderOf(given);
  }
}
