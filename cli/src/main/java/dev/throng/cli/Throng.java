package dev.throng.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.cli.admin.AdminCommand;
import dev.throng.cli.audit.AuditCommand;
import dev.throng.cli.bench.BenchCommand;
import dev.throng.cli.bots.BotsCommand;
import dev.throng.cli.game.CheckCommand;
import dev.throng.cli.game.NewCommand;
import dev.throng.cli.game.TestCommand;
import dev.throng.cli.map.MapCommand;
import dev.throng.cli.node.DevCommand;
import dev.throng.cli.node.ServeCommand;
import dev.throng.cli.replay.ReplayCommand;
import dev.throng.cli.script.StubsCommand;
import dev.throng.cli.soak.SoakCommand;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The root command. Every subcommand inherits {@code --help} and {@link Failures} from it. */
@Command(
    name = "throng",
    description = "An authoritative server for online RPGs.",
    synopsisSubcommandLabel = "COMMAND",
    commandListHeading = "%nCommands:%n",
    footer = "%nStart with 'throng dev'. Each command has its own --help.",
    versionProvider = Throng.Version.class,
    subcommands = {
      NewCommand.class,
      CheckCommand.class,
      StubsCommand.class,
      TestCommand.class,
      DevCommand.class,
      ServeCommand.class,
      AdminCommand.class,
      AuditCommand.class,
      SoakCommand.class,
      ReplayCommand.class,
      BotsCommand.class,
      BenchCommand.class,
      MapCommand.class
    })
public final class Throng {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      order = Integer.MAX_VALUE,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Throng() {}

  public static void main(String[] args) {
    // Or one TLS 1.2 connection could ask for handshakes without end. The JDK reads this only once.
    System.setProperty("jdk.tls.rejectClientInitiatedRenegotiation", "true");
    System.setErr(new QuietErrors(System.err));
    System.exit(commandLine().execute(args));
  }

  /** The whole command line, ready to {@link CommandLine#execute execute}. */
  public static CommandLine commandLine() {
    return new CommandLine(new Throng())
        .setExpandAtFiles(false) // A path or a password may start with @.
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(26)
        .setParameterExceptionHandler(Failures::misuse)
        .setExecutionExceptionHandler(Failures::failure);
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
      try (InputStream in =
          Objects.requireNonNull(Throng.class.getResourceAsStream("version.txt"))) {
        return new String[] {"Throng " + new String(in.readAllBytes(), UTF_8).strip()};
      }
    }
  }
}
