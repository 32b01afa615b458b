package dev.throng.cli;

import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * Standard error, less one line. On rough ground recast4j prints it for each sliver that it drops
 * from a tile's heights. Nothing is wrong, and the library has no way to turn it off.
 */
final class QuietErrors extends PrintStream {
  QuietErrors(PrintStream errors) {
    super(errors, true, errors.charset());
  }

  @Override
  public void println(@Nullable String line) {
    if (line == null || !line.startsWith("Dangling! ")) {
      super.println(line);
    }
  }
}
