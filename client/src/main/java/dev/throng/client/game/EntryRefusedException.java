package dev.throng.client.game;

import java.io.IOException;

/** The game ended before the character had entered. */
public final class EntryRefusedException extends IOException {
  private static final long serialVersionUID = 1;

  private final transient GameEnd end;

  EntryRefusedException(GameEnd end) {
    super(end.message());
    this.end = end;
  }

  public GameEnd end() {
    return end;
  }
}
