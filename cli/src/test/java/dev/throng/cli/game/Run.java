package dev.throng.cli.game;

import dev.throng.cli.Throng;
import java.io.PrintWriter;
import java.io.StringWriter;

/** How a command ended, and all that it printed. */
public record Run(int status, String output) {
  public static Run throng(String... arguments) {
    var text = new StringWriter();
    var writer = new PrintWriter(text);
    int status = Throng.commandLine().setOut(writer).setErr(writer).execute(arguments);
    return new Run(status, text.toString());
  }
}
