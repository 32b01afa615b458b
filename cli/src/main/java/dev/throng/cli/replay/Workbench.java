package dev.throng.cli.replay;

import dev.throng.content.document.DocumentException;
import dev.throng.engine.Game;
import dev.throng.engine.Sources;
import dev.throng.server.game.Games;
import dev.throng.server.game.SourceFiles;
import dev.throng.server.recording.Replay;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a recording's games from a temporary folder. */
final class Workbench implements Replay.Library, AutoCloseable {
  private final Path folder =
      Files.createTempDirectory("throng-replay").toAbsolutePath().normalize();
  private final @Nullable Path original;
  private int made;

  Workbench(@Nullable Path original) throws IOException {
    this.original = original;
  }

  @Override
  public Game read(Sources sources) throws IOException {
    Path game = folder.resolve(Integer.toString(++made));
    SourceFiles.write(sources, game, original);
    try {
      return Games.load(game);
    } catch (DocumentException e) {
      String faults = String.valueOf(e.getMessage()).replace(game + File.separator, "");
      String hint =
          original == null
              ? "\nlevels that are large, or outside maps, are not recorded; name their game with --game"
              : "";
      throw new IOException("the recorded game cannot be read:\n" + faults + hint, e);
    }
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
