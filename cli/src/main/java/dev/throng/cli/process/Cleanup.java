package dev.throng.cli.process;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Runs an action once: on closing, or on Ctrl-C if that comes first. */
public final class Cleanup implements Closeable {
  private final Closeable action;
  private boolean done;

  public Cleanup(Closeable action) {
    this.action = action;
    Runtime.getRuntime().addShutdownHook(new Thread(this::closeUnchecked, "cleanup"));
  }

  @Override
  public synchronized void close() throws IOException {
    if (!done) {
      done = true;
      action.close();
    }
  }

  private void closeUnchecked() {
    try {
      close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
