package dev.throng.cli.node;

import java.nio.file.Path;

/** The files that come with Throng. The launcher says where they are. */
final class Checkout {
  private static final Path HOME = Path.of(System.getProperty("throng.home", ""));

  static final Path SAMPLE_GAME = HOME.resolve("games", "meadow");
  static final Path PLAY_CLIENT = HOME.resolve("web", "play", "dist");

  private Checkout() {}
}
