package dev.throng.cli.script;

import dev.throng.cli.node.Checkout;
import dev.throng.cli.node.GameArgument;
import dev.throng.content.GameFile;
import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code throng stubs}. */
@Command(
    name = "stubs",
    description = "Write the game API's types into a game, for Lua and Python editors.")
public final class StubsCommand implements Callable<Integer> {
  @Mixin GameArgument game = new GameArgument();
  @Spec CommandSpec spec = CommandSpec.create();

  /** The text of each stub, by its path in a game. Editors look there with no setting up. */
  public static Map<String, String> files() throws IOException {
    Map<String, String> files = new LinkedHashMap<>();
    for (String name : List.of("throng.lua", "throng.pyi")) {
      files.put("typings/" + name, Files.readString(Checkout.TYPINGS.resolve(name)));
    }
    return files;
  }

  @Override
  public Integer call() throws IOException, DocumentException {
    Path folder = GameArgument.folderOf(game.orSampleInCheckout());
    if (GameFile.FORMAT.findIn(folder).isEmpty()) {
      throw new IOException(folder + ": there is no game.yaml here; name the game's folder");
    }
    game.announceSample(spec.commandLine().getOut());
    for (Map.Entry<String, String> file : files().entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.resolveSibling(""));
      Files.writeString(path, file.getValue());
      spec.commandLine().getOut().println("Wrote " + path.normalize());
    }
    return ExitCode.OK;
  }
}
