package dev.throng.content.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A kind of file that has a folder of its own and a version.
 *
 * @param name such as "game", for {@code game.yaml}
 */
public record Format(String name, int version) {
  /** The folder's file, which may end in .yaml, .yml or .json, in any letter case. */
  public Optional<Path> findIn(Path folder) throws DocumentException {
    List<Path> found =
        FileNames.list(folder).stream()
            .filter(file -> FileNames.nameOf(file).matches("(?i)" + name + "\\.(ya?ml|json)"))
            .toList();
    if (found.size() > 1) {
      throw new DocumentException(
          new Place.InFile(folder, 0),
          "keep only one of " + found.stream().map(Path::getFileName).toList());
    }
    return found.stream().findFirst();
  }

  /** The same, for a folder that must have one. */
  public Path requireIn(Path folder) throws DocumentException {
    Optional<Path> found = findIn(folder);
    if (found.isPresent()) {
      return found.get();
    }
    // Notepad adds .txt, and Explorer hides it.
    String hint =
        FileNames.list(folder).stream()
            .map(FileNames::nameOf)
            .filter(other -> other.matches("(?i)" + name + "\\.(txt|ya?ml\\.txt)"))
            .map(other -> "; rename " + other)
            .findFirst()
            .orElse("");
    throw new DocumentException(
        new Place.InFile(folder, 0), "the folder has no " + name + ".yaml" + hint);
  }

  /** A newer version is refused at once, since its other faults would only be newer keys. */
  public Node.Mapping parse(Path file) throws DocumentException {
    Node.Mapping root = Parser.parseFile(file);
    if (root.find("version").map(Node.Entry::value).orElse(null) instanceof Node.Scalar given
        && given.text().matches("[1-9]\\d{0,8}")
        && Integer.parseInt(given.text()) > version) {
      throw new DocumentException(
          given.place(),
          "this %s is in format version %s, and this Throng reads version %d; upgrade Throng"
              .formatted(name, given.text(), version));
    }
    return root;
  }
}
