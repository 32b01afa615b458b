package dev.throng.cli.node;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files that come with Throng. The launcher says where they are. */
public final class Checkout {
  private static final Path HOME = Path.of(System.getProperty("throng.home", ""));
  private static final Path GAMES = HOME.resolve("games");

  public static final Path SCHEMAS = HOME.resolve("schemas");
  public static final Path TYPINGS = HOME.resolve("typings");
  public static final Path SAMPLE_GAME = GAMES.resolve("meadow");
  static final Path PLAY_CLIENT = HOME.resolve("web", "play", "dist");

  private Checkout() {}

  /** The path as given, unless nothing is there and it names a game that comes with Throng. */
  static Path findGame(Path given) {
    Path ours = GAMES.resolve(given);
    return !Files.exists(given) && Files.isDirectory(ours) ? ours : given;
  }

  static boolean holds(Path folder) throws IOException {
    return folder.toRealPath().startsWith(HOME.toRealPath());
  }
}
