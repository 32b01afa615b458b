package dev.throng.server.files;

import dev.throng.protocol.files.PortablePaths;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One walk through a game's {@code client} folder. Requests are only ever looked up in what it
 * found, so no text from a request reaches the file system.
 */
public final class ClientFolder {
  static final int MAX_NAMES = 100_000;

  private static final String DANGLING = "it is a link to nothing";

  /** Something in the folder that is not served. */
  public record Problem(Path file, String reason) {}

  private final SortedMap<String, Path> files = new TreeMap<>();
  private final List<Problem> problems = new ArrayList<>();
  private final Set<Path> openFolders = new HashSet<>();
  private final Set<String> unreadPaths = new HashSet<>();
  private final int mostNames;
  private @Nullable Problem absence;
  private boolean entered;
  private int names;

  private ClientFolder(int mostNames) {
    this.mostNames = mostNames;
  }

  /** What the files role would leave out of a game, besides hidden files. It hashes nothing. */
  public static List<Problem> problems(Path game) {
    return walk(game, MAX_NAMES).leftOut();
  }

  static ClientFolder walk(Path game, int mostNames) {
    ClientFolder walk = new ClientFolder(mostNames);
    try {
      // In any case, as on the disk where it may have been made; "client" itself sorts last.
      List<Path> named =
          list(game).stream().filter(entry -> nameOf(entry).equalsIgnoreCase("client")).toList();
      List<Path> folders = named.stream().filter(Files::isDirectory).toList();
      if (!folders.isEmpty()) {
        Path root = folders.getLast().toRealPath();
        walk.enter(root, root, "");
        walk.entered = true;
      } else if (named.isEmpty()) {
        walk.absence = new Problem(game.resolve("client"), "it has gone");
      } else {
        Path other = named.getLast();
        walk.problems.add(
            new Problem(other, Files.notExists(other) ? DANGLING : "it is not a folder"));
      }
    } catch (IOException e) {
      walk.problems.add(unreadable(game.resolve("client"), e));
    }
    return walk;
  }

  /** Each file's real place, by its path in the manifest. */
  SortedMap<String, Path> files() {
    return files;
  }

  List<Problem> leftOut() {
    return problems;
  }

  /** Whether the folder itself could be read. */
  boolean wasEntered() {
    return entered;
  }

  /** Present if the game has no such folder, which is a problem only if it had one. */
  Optional<Problem> absence() {
    return Optional.ofNullable(absence);
  }

  /** Whether the walk failed to see a path of the manifest, and so cannot say that it has gone. */
  boolean couldNotSee(String path) {
    for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
      if (unreadPaths.contains(path.substring(0, end))) {
        return true;
      }
    }
    return !entered;
  }

  static Problem unreadable(Path file, IOException cause) {
    return new Problem(
        file,
        cause instanceof AccessDeniedException
            ? "this user may not read it"
            : "it cannot be read: " + cause.getMessage());
  }

  private void enter(Path root, Path folder, String prefix) throws IOException {
    List<Path> entries = list(folder);
    openFolders.add(folder);
    Map<String, String> namesByFold = new HashMap<>();
    for (Path entry : entries) {
      if (isHidden(entry)) {
        continue;
      }
      if (++names > mostNames) {
        if (names == mostNames + 1) {
          problems.add(
              new Problem(
                  entry,
                  "it and all after it are past the limit of " + mostNames + " files and folders"));
        }
        break;
      }
      // macOS may keep an accent apart from its letter, where a game's code has them as one.
      String name = Normalizer.normalize(nameOf(entry), Normalizer.Form.NFC);
      String twin = namesByFold.putIfAbsent(PortablePaths.fold(name), name);
      try {
        Optional<String> fault =
            twin == null
                ? add(root, entry, prefix + name)
                : Optional.of("Windows or macOS would take it for " + prefix + twin);
        fault.ifPresent(reason -> problems.add(new Problem(entry, reason)));
      } catch (NoSuchFileException e) {
        if (Files.isSymbolicLink(entry)) {
          problems.add(new Problem(entry, DANGLING));
        } else {
          unreadPaths.add(prefix + name); // The whole folder may be moving.
        }
      } catch (IOException e) {
        unreadPaths.add(prefix + name);
        problems.add(unreadable(entry, e));
      }
    }
    openFolders.remove(folder);
  }

  /** Returns why the entry was not added. */
  private Optional<String> add(Path root, Path entry, String path) throws IOException {
    Optional<String> fault = PortablePaths.fault(path);
    if (fault.isPresent()) {
      return fault;
    }
    Path real = entry.toRealPath();
    if (!real.startsWith(root)) {
      return Optional.of("it is a link that leaves the folder");
    }
    for (Path name : root.relativize(real)) {
      if (isHidden(name)) {
        return Optional.of("it is a link to something hidden");
      }
    }
    if (Files.isRegularFile(real)) {
      files.put(path, real);
    } else if (openFolders.contains(real)) {
      return Optional.of("it is a link to a folder that holds it");
    } else if (Files.isDirectory(real)) {
      enter(root, real, path + "/");
    } else if (Files.exists(real)) {
      return Optional.of("it is neither a file nor a folder");
    }
    return Optional.empty();
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static boolean isHidden(Path entry) {
    return nameOf(entry).startsWith(".");
  }

  private static String nameOf(Path entry) {
    return String.valueOf(entry.getFileName());
  }
}
