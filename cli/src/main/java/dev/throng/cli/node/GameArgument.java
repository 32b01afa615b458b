package dev.throng.cli.node;

import dev.throng.content.GameFile;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.FileNames;
import dev.throng.content.document.Place;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** Which game {@code check}, {@code test}, {@code dev} and {@code serve} mean. */
public final class GameArgument {
  @Parameters(
      arity = "0..1",
      paramLabel = "GAME",
      description =
          "A game folder, or the name of one in games/. Default: the game that this folder is in,"
              + " or else the sample")
  @Nullable Path given;

  /** The game's folder or its {@code game.yaml}. */
  Path orSample() throws DocumentException {
    return own().orElse(Checkout.SAMPLE_GAME);
  }

  /** The same, but a studio's build that runs in the wrong folder must not pass on the sample. */
  public Path orSampleInCheckout() throws DocumentException, IOException {
    if (own().isEmpty() && !Checkout.holds(here())) {
      throw new DocumentException(
          new Place.InFile(here(), 0),
          "no game.yaml is in this folder or above it; name the game's folder");
    }
    return orSample();
  }

  /** Says so if the game is the sample for want of another. */
  public void announceSample(PrintWriter out) throws DocumentException {
    if (own().isEmpty()) {
      out.println("Using the sample game, since no game.yaml is in this folder or above it.");
      out.flush();
    }
  }

  /** The game's folder, also if it was given as its {@code game.yaml}. */
  public static Path folderOf(Path game) {
    return Files.isRegularFile(game) ? game.resolveSibling(".") : game;
  }

  private Optional<Path> own() throws DocumentException {
    if (given != null) {
      return Optional.of(Checkout.findGame(FileNames.existing(given)));
    }
    for (Path folder = here(); folder != null; folder = folder.getParent()) {
      if (Files.isReadable(folder) && GameFile.FORMAT.findIn(folder).isPresent()) {
        return Optional.of(folder.equals(here()) ? Path.of(".") : folder);
      }
    }
    return Optional.empty();
  }

  private static Path here() {
    return Path.of("").toAbsolutePath();
  }
}
