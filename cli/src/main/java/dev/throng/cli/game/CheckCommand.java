package dev.throng.cli.game;

import dev.throng.cli.node.GameArgument;
import dev.throng.content.GameFolder;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.document.Place;
import dev.throng.server.files.ClientFolder;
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
    List<Fault> faults = new ArrayList<>();
    try {
      GameFolder.read(given);
    } catch (DocumentException e) {
      faults.addAll(e.faults());
    }
    Path folder = GameArgument.folderOf(given);
    if (Files.isDirectory(folder)) {
      for (ClientFolder.Problem problem : ClientFolder.problems(folder)) {
        faults.add(
            new Fault(
                new Place.InFile(problem.file(), 0),
                "clients cannot download this, since %s; rename, replace or remove it"
                    .formatted(problem.reason())));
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
