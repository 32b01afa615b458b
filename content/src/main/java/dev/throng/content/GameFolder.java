package dev.throng.content;

import dev.throng.content.document.Binder;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Node;
import dev.throng.content.document.Parser;
import dev.throng.content.document.Place;
import dev.throng.engine.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a game folder. */
public final class GameFolder {
  private static final Pattern GAME_FILE = Pattern.compile("(?i)game\\.(ya?ml|json)");

  private GameFolder() {}

  /** Reads the game in a folder, given the folder or its {@code game.yaml}. */
  public static Game read(Path folder) throws DocumentException {
    Node.Mapping root = Parser.parseFile(Files.isRegularFile(folder) ? folder : gameFile(folder));
    refuseNewerFormat(root);
    return Binder.bind(root, GameFile.class).toGame();
  }

  private static Path gameFile(Path folder) throws DocumentException {
    Place place = new Place.InFile(folder, 0);
    if (!Files.isDirectory(folder)) {
      throw new DocumentException(place, "there is no such game folder");
    }
    List<Path> found;
    try (Stream<Path> files = Files.list(folder)) {
      found =
          files
              .map(Path::getFileName)
              .filter(name -> GAME_FILE.matcher(name.toString()).matches())
              .sorted()
              .toList();
    } catch (IOException e) {
      throw new DocumentException(place, "the game folder cannot be read: " + e);
    }
    return switch (found.size()) {
      case 0 -> throw new DocumentException(place, "the folder has no game.yaml");
      case 1 -> folder.resolve(found.getFirst());
      default -> throw new DocumentException(place, "keep only one of " + found);
    };
  }

  // Checked first, since a newer file's other faults would only be keys that we do not know yet.
  private static void refuseNewerFormat(Node.Mapping root) throws DocumentException {
    if (root.find("version").map(Node.Entry::value).orElse(null) instanceof Node.Scalar version
        && version.text().matches("[1-9]\\d{0,8}")
        && Integer.parseInt(version.text()) > GameFile.VERSION) {
      throw new DocumentException(
          version.place(),
          "this game is in format version %s, and this Throng reads version %d; upgrade Throng"
              .formatted(version.text(), GameFile.VERSION));
    }
  }
}
