package dev.throng.cli.game;

import dev.throng.cli.node.GameArgument;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.document.FileNames;
import dev.throng.content.document.Place;
import dev.throng.content.scenario.Result;
import dev.throng.content.scenario.Runner;
import dev.throng.content.scenario.Suite;
import dev.throng.engine.Game;
import dev.throng.server.game.Games;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code throng test}. */
@Command(
    name = "test",
    description = "Play the scenarios in a game's tests folder, on a fake clock.",
    footer =
        "%nThe exit status is 1 if a scenario fails, a file has a fault, or there is none to play.")
public final class TestCommand implements Callable<Integer> {
  @Mixin GameArgument game = new GameArgument();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Where the dice start. The same seed plays the same way. Default: 1.")
  long seed = 1;

  @Option(
      names = "--filter",
      paramLabel = "TEXT",
      description = "Play only the scenarios that have this in their name or their file's name.")
  String filter = "";

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() throws DocumentException, IOException {
    Path given = game.orSampleInCheckout();
    PrintWriter out = spec.commandLine().getOut();
    game.announceSample(out);
    Game loaded = Games.load(given);
    List<Suite.Case> cases = chosen(GameArgument.folderOf(given), loaded);
    var runner = new Runner(loaded);
    int failed = 0;
    for (Suite.Case test : cases) {
      Result result = runner.run(test, seed);
      failed += result.failure() == null ? 0 : 1;
      report(out, test, result);
    }
    out.printf("%n%d passed, %d failed, with the seed %d%n", cases.size() - failed, failed, seed);
    return failed == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private List<Suite.Case> chosen(Path folder, Game loaded) throws DocumentException {
    Suite suite = Suite.read(folder, loaded);
    if (!suite.faults().isEmpty()) {
      throw new DocumentException(suite.faults());
    }
    String wanted = FileNames.fold(filter);
    List<Suite.Case> cases =
        suite.cases().stream()
            .filter(
                test ->
                    FileNames.fold(test.scenario().name()).contains(wanted)
                        || FileNames.fold(FileNames.nameOf(test.file())).contains(wanted))
            .toList();
    if (cases.isEmpty()) {
      throw new DocumentException(
          new Place.InFile(folder.resolve("tests"), 0),
          suite.cases().isEmpty()
              ? "there are no scenarios; docs/testing.md says how to write one"
              : "no scenario has %s in its name or its file's".formatted(Fault.quote(filter)));
    }
    return cases;
  }

  private static void report(PrintWriter out, Suite.Case test, Result result) {
    Fault failure = result.failure();
    out.printf(
        "%s  %s (%d s of play)%n",
        failure == null ? "ok  " : "FAIL", test.scenario().name(), result.played().toSeconds());
    if (failure != null) {
      out.println("      " + failure);
      if (result.hiddenState()) {
        out.println(
            "      It passes if scripts are never started afresh, so one keeps something outside"
                + " variables, properties and timers. A reload would lose that.");
      }
      result.log().forEach(line -> out.println("      " + new Fault(new Place.Named("log"), line)));
    }
    out.flush();
  }
}
