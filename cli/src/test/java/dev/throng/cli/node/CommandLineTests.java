package dev.throng.cli.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.Throng;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** What a user reads when a command does not start. */
class CommandLineTests {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private record Run(int status, String output) {}

  @TempDir Path folder;

  @Test
  void everyCommandExplainsEveryArgument() {
    assertThat(Throng.commandLine().getSubcommands()).containsKeys("dev", "serve");
    for (CommandLine command : Throng.commandLine().getSubcommands().values()) {
      Run help = run(command.getCommandName(), "--help");
      assertThat(help.status()).isZero();
      assertThat(help.output()).startsWith("Usage: throng " + command.getCommandName());
      assertThat(command.getCommandSpec().args())
          .allSatisfy(
              argument -> assertThat(argument.description()).as("%s", argument).isNotEmpty());
    }
    assertThat(run("--version").output()).matches("Throng \\d+\\.\\d+\\.\\d+\\S*\n");
    assertThat(run().output()).contains("Commands:", "dev", "serve");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          serv                                 | 2 | Did you mean: throng serve
          dev --port-ofset 1                   | 2 | --port-offset
          serve                                | 2 | serve needs --database URL
          serve --database mysql://db/throng   | 1 | --database: database must look like postgres:
          serve --bind 0.0.0.0                 | 1 | --bind: bind is off loopback
          serve --role api                     | 1 | --role: roles has only one of api and zone
          serve --role zone --role files       | 1 | give --redis URL
          serve --role file                    | 1 | files
          serve --role api,zone                | 2 | serve needs --database URL
          serve absent --role files            | 1 | absent: there is no such game folder
          serve --tls-key key.pem              | 1 | --tls-key: tls.key needs tls.certificate too
          dev --port-offset 60000              | 1 | --port-offset: api.port must be from 0 to 65535
          dev --config absent.yaml             | 1 | absent.yaml: there is no such file
          dev --set stopTimeout=6s             | 1 | stopTimeout must be from 7s
          dev absent                           | 1 | absent: there is no such game folder
          dev --set api.port=7 --set ops.port=7 | 1 | api.port and ops.port are both 7
          """)
  void mistakeIsNamed(String line, int status, String message) {
    Run run = run(line.split(" ", -1));

    assertThat(run.output()).startsWith("throng: ").contains(message);
    assertThat(run.status()).isEqualTo(status);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "serve --databse=postgres://me:hunter2@db/game",
        "serve meadow --databse postgres://me:hunter2@hunter2'@db/game",
        "serve --databse=jdbc:postgresql://db:5432/game?password=hunter2@hunter2&user=me",
        "serve --sett=adminToken=hunter2",
        "dev postgres://me:hunter2@db/game"
      })
  void misplacedSecretIsMasked(String line) {
    assertThat(run(line.split(" ", -1)).output()).contains("***").doesNotContain("hunter2");
  }

  @Test
  void testsSeeNoneOfTheDevelopersVariables() {
    assertThat(System.getenv().keySet()).noneMatch(name -> name.startsWith("THRONG_"));
    assertThat(new ProcessBuilder().environment().keySet())
        .noneMatch(name -> name.startsWith("THRONG_"));
  }

  @Test
  void takenPortIsOneLineBeforeAnythingIsWritten() throws Exception {
    try (ServerSocket taken = new ServerSocket(0, 1, LOOPBACK)) {
      int port = taken.getLocalPort();
      assertOnlyLine(
          "port " + port + " (api.port) on 127.0.0.1 is in use",
          "dev",
          "--set=api.port=" + (port - 5),
          "--port-offset=5");
    }
    assertThat(folder.resolve(".throng")).doesNotExist();
  }

  @Test
  void portTakenOnlyForUdpIsOneLine() throws Exception {
    try (DatagramSocket taken = new DatagramSocket(0, LOOPBACK)) {
      int port = taken.getLocalPort();
      assertOnlyLine(
          port + " (game.port) on 127.0.0.1 is in use", "dev", "--set=game.port=" + port);
    }
  }

  @Test
  void unreachableDatabaseIsOneLineWithoutItsPassword() throws Exception {
    try (Socket deaf = new Socket()) {
      deaf.bind(new InetSocketAddress(LOOPBACK, 0));
      String where = "127.0.0.1:" + deaf.getLocalPort() + "/game";
      Files.writeString(folder.resolve("my.yaml"), "database: postgres://me:hunter2@" + where);

      assertThat(
              assertOnlyLine(
                  "cannot connect to the database " + where,
                  "serve",
                  "--config=my.yaml",
                  "--set=databaseWait=0s"))
          .doesNotContain("hunter2");
    }
  }

  // In a process of its own, where a library's log would show too.
  private String assertOnlyLine(String message, String... arguments) throws Exception {
    try (ThrongProcess throng = ThrongProcess.start(folder, arguments)) {
      assertThat(throng.exitStatus()).isEqualTo(1);
      assertThat(throng.log()).hasLineCount(1).startsWith("throng: ").contains(message);
      return throng.log();
    }
  }

  private static Run run(String... arguments) {
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output);
    int status =
        Throng.commandLine()
            .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
            .setOut(writer)
            .setErr(writer)
            .execute(arguments);
    return new Run(status, output.toString());
  }
}
