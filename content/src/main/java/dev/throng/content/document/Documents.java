package dev.throng.content.document;

import static dev.throng.content.document.FileNames.fold;
import static dev.throng.content.document.FileNames.nameOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The YAML and JSON files in one of a game's folders and below it, in the same order on every
 * system. Other files, such as notes, are passed over.
 *
 * @param faults about what was meant to be among them and cannot be
 */
public record Documents(List<Path> files, List<Fault> faults) {
  private static final String EXTENSION = "\\.(ya?ml|json)";
  private static final int MAX_FILES = 10_000;
  private static final int MAX_DEPTH = 8;

  /** Given the folder's name in lower case. It need not exist. */
  public static Documents in(Path game, String folder) {
    var found = new Documents(new ArrayList<>(), new ArrayList<>());
    Set<Path> visited = new HashSet<>();
    for (Path entry : found.list(game)) {
      String name = fold(nameOf(entry));
      if (name.equals(folder) && Files.isDirectory(entry)) {
        found.search(entry, 0, visited);
      } else if (name.equals(folder)) {
        found.refuse(entry, "this must be a folder of YAML files");
      } else if (name.matches(folder + EXTENSION)) {
        found.refuse(entry, "this is not read from here; move it into a folder named " + folder);
      }
    }
    return found;
  }

  private void search(Path folder, int depth, Set<Path> visited) {
    if (depth > MAX_DEPTH) {
      refuse(folder, "folders are nested more than " + MAX_DEPTH + " deep");
      return;
    }
    if (!visited.add(real(folder))) {
      refuse(folder, "this is a link to a folder that has been read already");
      return;
    }
    for (Path entry : list(folder)) {
      String name = fold(nameOf(entry));
      if (Files.isDirectory(entry)) {
        search(entry, depth + 1, visited);
      } else if (name.matches("(?s).*" + EXTENSION + "\\.txt")) {
        // Notepad adds .txt, and Explorer hides it.
        refuse(entry, "this is not read, as its name ends in .txt; rename it");
      } else if (name.matches("(?s).*" + EXTENSION)) {
        if (files.size() == MAX_FILES) {
          refuse(folder, "there are more than " + MAX_FILES + " files");
          return;
        }
        files.add(entry);
      }
    }
  }

  private List<Path> list(Path folder) {
    try {
      return FileNames.listAuthored(folder).stream()
          .sorted(Comparator.comparing(entry -> fold(nameOf(entry))))
          .toList();
    } catch (DocumentException e) {
      faults.addAll(e.faults());
      return List.of();
    }
  }

  private static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      return folder; // Listing it says what is wrong.
    }
  }

  private void refuse(Path entry, String problem) {
    faults.add(new Fault(new Place.InFile(entry, 0), problem));
  }
}
