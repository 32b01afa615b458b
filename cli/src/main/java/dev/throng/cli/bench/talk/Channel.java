package dev.throng.cli.bench.talk;

import java.util.Locale;

/** Where the players of the benchmark talk. */
public enum Channel {
  NEARBY,
  PARTY,
  GUILD,
  WHISPER,
  WORLD;

  private final String id = name().toLowerCase(Locale.ROOT);

  @Override
  public String toString() {
    return id;
  }
}
