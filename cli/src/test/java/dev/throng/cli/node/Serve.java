package dev.throng.cli.node;

import dev.throng.cli.Throng;
import dev.throng.content.document.DocumentException;
import dev.throng.server.settings.Settings;
import java.util.List;
import java.util.Map;

/** What {@code throng serve} makes of a command line and an environment. */
public final class Serve {
  private Serve() {}

  public static Settings settingsOf(List<String> arguments, Map<String, String> environment)
      throws DocumentException {
    var parsed = Throng.commandLine().parseArgs(arguments.toArray(String[]::new));
    var serve = (ServeCommand) parsed.subcommand().commandSpec().userObject();
    serve.options.environment = environment;
    return serve.settings();
  }
}
