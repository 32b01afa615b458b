package dev.throng.server.game;

import com.google.protobuf.ByteString;
import dev.throng.engine.Sources;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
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
  private static final String DOCUMENT = "\\.(ya?ml|json)";
  private static final Pattern FOLDERS = Pattern.compile("(?i)maps|rules|scripts|plugins|words");
  private static final Pattern GAME_FILE = Pattern.compile("(?i)game" + DOCUMENT);

  /** Only what the game reads. Settings and keys may lie among these, and must not be recorded. */
  private static final Pattern RULING =
      Pattern.compile(
          "(?is)(rules/.*|maps/[^/]*/map)"
              + DOCUMENT
              + "|scripts/.*\\.(lua|py)|plugins/[^/]*\\.jar|words/[^/]*\\.txt");

  private static final Pattern IN_MAPS = Pattern.compile("(?is)maps/.*");
  private static final Pattern LEVEL = Pattern.compile("(?is).*\\.(level|gltf|glb|bin|obj|mtl)");

  private static final int MOST_GEOMETRY_BYTES = 16 << 20;
  private static final int MOST_RULING_BYTES = 256 << 20;
  private static final int DEEPEST = 16;

  private SourceFiles() {}

  /**
   * Takes rules, scripts, plugins and maps, but of what else is in the maps' folders only 16 MB,
   * levels first. The game's own file is given the usual name, whatever it has.
   */
  static Sources read(Path gameFile) throws IOException {
    Path game = gameFile.resolveSibling("");
    SortedSet<String> all = namesIn(game, FOLDERS.asMatchPredicate());
    var files = new TreeMap<String, ByteString>();
    files.put(usualName(gameFile), ByteString.copyFrom(Files.readAllBytes(gameFile)));
    take(game, all.stream().filter(RULING.asMatchPredicate()).toList(), MOST_RULING_BYTES, files);
    List<String> geometry =
        all.stream()
            .filter(IN_MAPS.asMatchPredicate().and(RULING.asMatchPredicate().negate()))
            .sorted(Comparator.comparing(name -> !LEVEL.matcher(name).matches()))
            .toList();
    take(game, geometry, MOST_GEOMETRY_BYTES, files);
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
    if (original == null) {
      return;
    }
    Predicate<String> mayHoldLevels =
        top ->
            top.equalsIgnoreCase("maps")
                || !(FOLDERS.matcher(top).matches() || GAME_FILE.matcher(top).matches());
    for (String name : namesIn(original, mayHoldLevels)) {
      if (!RULING.matcher(name).matches()
          && !sources.files().containsKey(name)
          && !isOfAnotherMap(name, folder)) {
        Files.copy(original.resolve(name), placeFor(name, folder));
      }
    }
  }

  /** A map that has been added since would be a folder with no {@code map.yaml}. */
  private static boolean isOfAnotherMap(String name, Path folder) {
    Path path = Path.of(name);
    return IN_MAPS.matcher(name).matches()
        && path.getNameCount() > 2
        && !Files.isDirectory(folder.resolve(path.subpath(0, 2)));
  }

  private static String usualName(Path gameFile) {
    return gameFile.toString().toLowerCase(Locale.ROOT).endsWith(".json")
        ? "game.json"
        : "game.yaml";
  }

  private static void take(Path game, List<String> names, long room, Map<String, ByteString> files)
      throws IOException {
    long left = room;
    for (String name : names) {
      long size = Files.size(game.resolve(name));
      if (size <= left) {
        left -= size;
        files.put(name, ByteString.copyFrom(Files.readAllBytes(game.resolve(name))));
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
