package dev.throng.content.importer;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.document.FileNames;
import dev.throng.content.document.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the files that another refers to, as the system that wrote the reference would have. */
final class Resources {
  private final Source source;
  private final List<Path> folders;
  private final Map<String, Optional<Path>> found = new HashMap<>();
  private final Map<String, Fault> missing = new LinkedHashMap<>();

  private Resources(Source source, List<Path> given, List<Path> usual) throws DocumentException {
    for (Path folder : given) {
      if (!Files.isDirectory(folder)) {
        throw new DocumentException(
            new Place.Named("--resources"), "there is no such folder: " + folder);
      }
    }
    this.source = source;
    this.folders = Stream.concat(given.stream(), usual.stream()).toList();
  }

  /** Looks in the given folders, and then in the file's own. */
  static Resources beside(Source source, List<Path> given) throws DocumentException {
    return new Resources(source, given, List.of(source.folder()));
  }

  /** Looks in the folder above too, since Urho3D keeps Scenes beside Models and Textures. */
  static Resources around(Source source, List<Path> given) throws DocumentException {
    List<Path> usual = new ArrayList<>();
    if (given.isEmpty()) {
      usual.addAll(List.of(source.folder(), source.folder().resolve("..")));
    }
    return new Resources(source, given, usual);
  }

  Optional<Path> find(String reference) {
    return found.computeIfAbsent(reference, this::search);
  }

  /** Notes that a file which the import needs was not found. */
  void miss(String reference, int line) {
    String shown = reference.length() > 300 ? Fault.quote(reference) : '"' + reference + '"';
    missing.putIfAbsent(
        reference, new Fault(new Place.InFile(source.file(), line), shown + " was not found"));
  }

  /** Names every missing file at once. */
  void requireAll() throws DocumentException {
    if (!missing.isEmpty()) {
      List<Fault> faults = new ArrayList<>(missing.values());
      List<String> tried = folders.stream().map(f -> plain(f).toString()).toList();
      faults.add(
          new Fault(
              new Place.InFile(source.file(), 0),
              "looked in %s; to look elsewhere, import it with --resources DIR"
                  .formatted(String.join(" and ", tried))));
      throw new DocumentException(faults);
    }
  }

  private Optional<Path> search(String reference) {
    String path = reference.strip().replace('\\', '/').replaceAll("^\"|\"$", "");
    // An absolute path is one on the author's machine, so only its last name can mean anything.
    boolean absolute = path.matches("(?s)(/|[A-Za-z]+:).*");
    String relative = absolute ? path.substring(path.lastIndexOf('/') + 1) : path;
    return folders.stream()
        .flatMap(folder -> within(folder, relative).stream())
        .filter(this::isInAFolder)
        .findFirst();
  }

  /** Or a downloaded model could have any file of this machine baked into a level. */
  private boolean isInAFolder(Path file) {
    return folders.stream().anyMatch(folder -> plain(file).startsWith(plain(folder)));
  }

  private static Path plain(Path path) {
    return path.toAbsolutePath().normalize();
  }

  private static Optional<Path> within(Path folder, String relative) {
    try {
      return Optional.of(FileNames.resolve(folder, relative)).filter(Files::isRegularFile);
    } catch (FileNames.Unresolved | DocumentException e) {
      return Optional.empty();
    }
  }
}
