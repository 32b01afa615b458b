package dev.throng.cli.game;

import dev.throng.cli.node.Checkout;
import dev.throng.content.GameFile;
import dev.throng.content.GameFolder;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.document.FileNames;
import dev.throng.content.document.Place;
import dev.throng.server.files.ClientFolder;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code throng check}. */
@Command(
    name = "check",
    description = "Report every fault in a game folder, with its file and line.",
    footer = "%nThe exit status is 1 if there are faults.")
public final class CheckCommand implements Callable<Integer> {
  private static final Path HERE = Path.of(".");

  @Parameters(
      arity = "0..1",
      paramLabel = "GAME",
      description =
          "A game folder, or the name of one in games/. Default: this folder if it is a game, or"
              + " else meadow")
  @Nullable Path game;

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() throws DocumentException {
    Path given = FileNames.existing(game == null ? usualGame() : Checkout.findGame(game));
    List<Fault> faults = new ArrayList<>();
    try {
      GameFolder.read(given);
    } catch (DocumentException e) {
      faults.addAll(e.faults());
    }
    Path folder = Files.isRegularFile(given) ? given.resolveSibling(".") : given;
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

  private static Path usualGame() throws DocumentException {
    return GameFile.FORMAT.findIn(HERE).isPresent() ? HERE : Checkout.SAMPLE_GAME;
  }
}
