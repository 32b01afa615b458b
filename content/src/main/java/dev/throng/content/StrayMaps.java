package dev.throng.content;

import static dev.throng.content.document.FileNames.fold;
import static dev.throng.content.document.FileNames.nameOf;

import dev.throng.content.document.Fault;
import dev.throng.content.document.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Notices what was meant as a map and is not one, or the game would run flat without a word. */
final class StrayMaps {
  private static final String DOCUMENT = "\\.(ya?ml|json)";

  private StrayMaps() {}

  /** For something beside {@code game.yaml}. */
  static Optional<Fault> inGame(Path entry, boolean gameHasMaps) {
    String name = fold(nameOf(entry));
    if (name.matches("map" + DOCUMENT)) {
      return fault(entry, "a map is not read from here; move it to maps/NAME/map.yaml");
    }
    if (!Files.isDirectory(entry)) {
      return name.equals(GameFolder.MAPS)
          ? fault(entry, "this must be a folder, with a folder in it for each map")
          : Optional.empty();
    }
    if (gameHasMaps || name.equals(GameFolder.MAPS) || name.equals("client")) {
      return Optional.empty();
    }
    return name.equals("map") || Files.exists(entry.resolve("map.yaml"))
        ? fault(entry, "maps are not read from here; each belongs at maps/NAME/map.yaml")
        : Optional.empty();
  }

  /** For something in {@code maps} that is not a folder. */
  static Optional<Fault> inMaps(Path entry) {
    if (Files.isSymbolicLink(entry) && !Files.exists(entry)) {
      return fault(entry, "this is a link to nothing");
    }
    String stem = nameOf(entry).replaceFirst("(?i)" + DOCUMENT + "$", "");
    if (stem.equals(nameOf(entry))) {
      return Optional.empty();
    }
    return fault(
        entry,
        "a map needs a folder of its own; move this to maps/%s/map.yaml"
            .formatted(fold(stem).equals("map") ? "NAME" : stem));
  }

  private static Optional<Fault> fault(Path entry, String problem) {
    return Optional.of(new Fault(new Place.InFile(entry, 0), problem));
  }
}
