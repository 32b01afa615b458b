package dev.throng.cli.map;

import java.io.Console;
import java.io.PrintWriter;
import java.util.Optional;

/**
 * Shows how far a command is. A terminal's bar is redrawn, and a log gets a line for each quarter.
 */
final class ProgressBar implements AutoCloseable {
  private static final int WIDTH = 30;

  private final PrintWriter out;
  private final String label;
  private final boolean terminal;
  private int shown = -1;

  ProgressBar(PrintWriter out, String label, boolean terminal) {
    this.out = out;
    this.label = label;
    this.terminal = terminal;
  }

  ProgressBar(PrintWriter out, String label) {
    this(out, label, onTerminal());
  }

  private static boolean onTerminal() {
    return Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent()
        && !"dumb".equals(System.getenv("TERM"));
  }

  /** Takes 0 to 1 from any thread, and never goes back. */
  synchronized void show(double fraction) {
    int step = terminal ? 1 : 25;
    int percent = Math.clamp((long) (fraction * 100), 0, 100) / step * step;
    if (percent > shown) {
      shown = percent;
      int full = percent * WIDTH / 100;
      String bar =
          "%s [%s%s] %3d%%".formatted(label, "#".repeat(full), "-".repeat(WIDTH - full), percent);
      out.print(terminal ? "\r" + bar : bar + System.lineSeparator());
      out.flush();
    }
  }

  /** Ends the bar's line, so that what follows has its own. */
  @Override
  public synchronized void close() {
    if (terminal && shown >= 0) {
      out.println();
      out.flush();
    }
  }
}
