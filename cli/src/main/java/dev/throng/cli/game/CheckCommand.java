package dev.throng.cli.game;

import dev.throng.api.ScriptException;
import dev.throng.cli.node.GameArgument;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.document.Place;
import dev.throng.content.scenario.Suite;
import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.server.files.ClientFolder;
import dev.throng.server.game.Games;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code throng check}. */
@Command(
    name = "check",
    description = "Report every fault in a game folder, with its file and line.",
    footer = "%nThe exit status is 1 if there are faults.")
public final class CheckCommand implements Callable<Integer> {
  @Mixin GameArgument game = new GameArgument();
  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() throws DocumentException, IOException {
    Path given = game.orSampleInCheckout();
    game.announceSample(spec.commandLine().getOut());
    Path folder = GameArgument.folderOf(given);
    List<String> faults = new ArrayList<>();
    // Scripts and tests name what the rules define, so they wait until those are sound.
    try {
      Game loaded = Games.load(given);
      Suite.read(folder, loaded).faults().forEach(fault -> faults.add(fault.toString()));
      Hooks.of(loaded).close();
    } catch (DocumentException e) {
      e.faults().forEach(fault -> faults.add(fault.toString()));
    } catch (ScriptException e) {
      faults.add(String.valueOf(e.getMessage()));
    }
    if (Files.isDirectory(folder)) {
      for (ClientFolder.Problem problem : ClientFolder.problems(folder)) {
        faults.add(
            new Fault(
                    new Place.InFile(problem.file(), 0),
                    "clients cannot download this, since %s; rename, replace or remove it"
                        .formatted(problem.reason()))
                .toString());
      }
    }
    if (faults.isEmpty()) {
      spec.commandLine().getOut().println(given + ": no faults");
      return ExitCode.OK;
    }
    // Not thrown, since an exception's message lists only the first hundred.
    PrintWriter err = spec.commandLine().getErr();
    faults.forEach(fault -> err.println("throng: " + fault));
    return ExitCode.SOFTWARE;
  }
}
