package dev.throng.content.document;

import static dev.throng.content.document.Fault.quote;

import dev.throng.engine.schema.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Finds files as Windows and macOS would, on every system: either slash, any letter case, and
 * accents composed or not. So a folder that works on its author's laptop works on the server.
 */
public final class FileNames {
  private static final String SEPARATOR = "[/\\\\]";

  /** The message is the rest of a sentence that starts with the key that holds the reference. */
  public static final class Unresolved extends Exception {
    private static final long serialVersionUID = 1;

    private Unresolved(String problem) {
      super(problem, null, false, false);
    }
  }

  private FileNames() {}

  /** The file or folder that a relative reference means. */
  public static Path resolve(Path folder, String reference) throws Unresolved, DocumentException {
    if (reference.matches("(?s)([/\\\\]|\\p{Alpha}:).*")) {
      throw new Unresolved(
          "is the absolute path %s; copy the file into the game and name it from this folder"
              .formatted(quote(reference)));
    }
    Path found = folder;
    for (String part : reference.split(SEPARATOR, -1)) {
      found =
          switch (part) {
            case "", "." -> found;
            case ".." -> found.resolve(part);
            default -> child(found, part, reference);
          };
    }
    return found;
  }

  /** The most folders that a reference climbs above its own, at any point on its way. */
  public static int climb(String reference) {
    int height = 0;
    int highest = 0;
    for (String part : reference.split(SEPARATOR, -1)) {
      height +=
          switch (part) {
            case "", "." -> 0;
            case ".." -> 1;
            default -> -1;
          };
      highest = Math.max(highest, height);
    }
    return highest;
  }

  /** A path from a command line, or else the one whose accents are only composed differently. */
  public static Path existing(Path typed) {
    if (Files.exists(typed) || typed.getFileName() == null) {
      return typed;
    }
    Path parent = typed.getParent() == null ? Path.of("") : existing(typed.getParent());
    try {
      return list(parent).stream()
          .filter(entry -> nameOf(entry).equals(nameOf(typed)))
          .findFirst()
          .orElse(typed);
    } catch (DocumentException e) {
      return typed; // Whoever opens it says what is wrong.
    }
  }

  /** What is in a folder, in order. Anything but a folder holds nothing. */
  public static List<Path> list(Path folder) throws DocumentException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    Place place = new Place.InFile(folder, 0);
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (AccessDeniedException e) {
      throw new DocumentException(place, "this user may not read the folder");
    } catch (IOException | UncheckedIOException e) {
      throw new DocumentException(place, "the folder cannot be read: " + e.getMessage());
    }
  }

  /** The same, but for what tools leave behind. */
  public static List<Path> listAuthored(Path folder) throws DocumentException {
    return list(folder).stream()
        .filter(entry -> !nameOf(entry).matches("(?s)\\..*|__MACOSX"))
        .toList();
  }

  /** The last part of a path, with its accents composed. */
  public static String nameOf(Path path) {
    return composed(String.valueOf(path.getFileName()));
  }

  /** One spelling for all texts that look the same. */
  public static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** Equal for names that are the same file on Windows or macOS. */
  public static String fold(String name) {
    return composed(name).toLowerCase(Locale.ROOT);
  }

  private static Path child(Path folder, String name, String reference)
      throws Unresolved, DocumentException {
    List<Path> entries = list(folder);
    List<Path> alike =
        entries.stream().filter(entry -> fold(nameOf(entry)).equals(fold(name))).toList();
    if (alike.size() == 1) {
      return alike.getFirst();
    }
    if (alike.isEmpty()) {
      List<String> names = entries.stream().map(FileNames::nameOf).toList();
      throw new Unresolved(
          "is %s, but there is no such file%s"
              .formatted(quote(reference), Spelling.suggest(name, names)));
    }
    return alike.stream()
        .filter(entry -> String.valueOf(entry.getFileName()).equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new Unresolved(
                    "could mean any of %s; keep only one"
                        .formatted(alike.stream().map(Path::getFileName).toList())));
  }
}
