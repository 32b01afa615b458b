package dev.throng.server.game;

import com.google.protobuf.ByteString;
import dev.throng.engine.Sources;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Copies the files that decide how a game plays into memory, and back out. */
public final class SourceFiles {
  /** Settings and keys may lie in a game folder too, and must stay out of recordings. */
  private static final Pattern RULING =
      Pattern.compile(
          "(?is)game\\.(ya?ml|json)|(rules|scripts|plugins)(/.*)?|maps/[^/]*/map\\.(ya?ml|json)");

  private static final int MOST_GEOMETRY_BYTES = 16 << 20;
  private static final int MOST_RULING_BYTES = 256 << 20;
  private static final int DEEPEST = 16;

  private SourceFiles() {}

  /** Takes rules, scripts, plugins and maps, but of the maps' geometry only the first 16 MB. */
  static Sources read(Path game) throws IOException {
    var files = new TreeMap<String, ByteString>();
    long geometryRoom = MOST_GEOMETRY_BYTES;
    long rulingRoom = MOST_RULING_BYTES;
    for (String name :
        namesIn(game, top -> top.equalsIgnoreCase("maps") || RULING.matcher(top).matches())) {
      long size = Files.size(game.resolve(name));
      boolean rules = RULING.matcher(name).matches();
      if (size <= (rules ? rulingRoom : geometryRoom)) {
        rulingRoom -= rules ? size : 0;
        geometryRoom -= rules ? 0 : size;
        files.put(name, ByteString.copyFrom(Files.readAllBytes(game.resolve(name))));
      }
    }
    return new Sources(files);
  }

  /**
   * Makes a game folder.
   *
   * @param original if not null, where to find the geometry that the sources lack
   */
  public static void write(Sources sources, Path folder, @Nullable Path original)
      throws IOException {
    for (Map.Entry<String, ByteString> file : sources.files().entrySet()) {
      Files.write(placeFor(file.getKey(), folder), file.getValue().toByteArray());
    }
    if (original != null) {
      for (String name : namesIn(original, top -> !RULING.matcher(top).matches())) {
        if (!RULING.matcher(name).matches() && !sources.files().containsKey(name)) {
          Files.copy(original.resolve(name), placeFor(name, folder));
        }
      }
    }
  }

  private static Path placeFor(String name, Path folder) throws IOException {
    try {
      Path place = folder.resolve(name).normalize();
      if (place.startsWith(folder) && !place.equals(folder)) {
        Files.createDirectories(place.resolveSibling(""));
        return place;
      }
      throw new IOException("a recorded file's name leads out of its game folder");
    } catch (InvalidPathException e) {
      throw new IOException("a recorded file's name cannot be used on this system", e);
    }
  }

  /** The files at or under the entries of a folder that pass a test, but for hidden ones. */
  private static SortedSet<String> namesIn(Path game, Predicate<String> wanted) throws IOException {
    var names = new TreeSet<String>();
    collect(game, "", wanted, names, 0);
    return names;
  }

  private static void collect(
      Path folder, String prefix, Predicate<String> wanted, Set<String> names, int depth)
      throws IOException {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        String name = entry.getFileName().toString();
        if (name.startsWith(".") || !wanted.test(name) || !Files.isReadable(entry)) {
          continue;
        }
        if (Files.isRegularFile(entry)) {
          names.add(prefix + name);
        } else if (Files.isDirectory(entry) && depth < DEEPEST) {
          collect(entry, prefix + name + "/", _ -> true, names, depth + 1);
        }
      }
    }
  }
}
