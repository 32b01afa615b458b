package dev.throng.client.game;

import dev.throng.client.core.Ending;
import java.io.IOException;

/** The game ended before the character had entered. */
public final class EntryRefusedException extends IOException {
  private static final long serialVersionUID = 1;

  private final transient Ending ending;

  EntryRefusedException(Ending ending) {
    super(ending.message());
    this.ending = ending;
  }

  public Ending ending() {
    return ending;
  }
}
