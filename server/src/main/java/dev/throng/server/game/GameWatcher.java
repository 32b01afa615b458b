package dev.throng.server.game;

import static dev.throng.content.document.FileNames.nameOf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Notices when a game's files have changed and come to rest. It compares listings, since the
 * system's own notices miss new folders, and never come through many mounts of containers. So how
 * an editor went about a save does not matter, only what it left. One thread uses it.
 */
public final class GameWatcher {
  /** How often to {@link #poll}, and so how long a burst of saves must pause to count as over. */
  public static final Duration INTERVAL = Duration.ofMillis(200);

  static final int MOST_ENTRIES = 20_000;

  private static final Logger LOG = LoggerFactory.getLogger(GameWatcher.class);
  private static final Pattern FOLDERS = Pattern.compile("(?i)maps|rules|scripts|plugins|words");
  private static final Pattern FILES =
      Pattern.compile("(?is).*\\.(ya?ml|json|lua|py|jar|txt|level|gltf|glb|obj)");

  /** Hidden files, editors' locks and drafts, and what tools leave behind. */
  private static final Pattern LITTER = Pattern.compile("(?s)[.#~].*|__MACOSX|__pycache__");

  /** A larger file is judged by its stamp alone. */
  private static final long MOST_READ_BYTES = 4 << 20;

  /** The step of the coarsest disk's clock, within which a second save may keep the stamp. */
  private static final Duration GRAIN = Duration.ofSeconds(2);

  private record Stamp(long size, Instant modified, @Nullable Object fileKey) {}

  /** A file as it was last read. It is settled if no later save can have the same stamp. */
  private record Seen(Stamp stamp, Object content, boolean settled) {}

  private final Path folder;
  private final InstantSource clock;
  private Map<Path, Seen> seen = Map.of();
  private Map<Path, Object> latest;
  private Map<Path, Object> reported;
  private boolean warned;

  /** Make it before the game is read, so that no save falls between the two. */
  public GameWatcher(Path folder, InstantSource clock) {
    this.folder = folder;
    this.clock = clock;
    latest = scan();
    reported = latest;
  }

  /** Whether the files are as at the last call, and not as they were when it last said so. */
  public boolean poll() {
    Map<Path, Object> before = latest;
    latest = scan();
    if (!latest.equals(before) || latest.equals(reported)) {
      return false;
    }
    reported = latest;
    return true;
  }

  private Map<Path, Object> scan() {
    var walk = new Walk();
    try {
      Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walk);
    } catch (IOException e) {
      throw new UncheckedIOException(e); // The walk swallows every failure.
    }
    seen = walk.found;
    Map<Path, Object> contents = new HashMap<>();
    seen.forEach((file, state) -> contents.put(file, state.content()));
    return contents;
  }

  private Seen look(Path file, BasicFileAttributes attributes) {
    Instant modified = attributes.lastModifiedTime().toInstant();
    var stamp = new Stamp(attributes.size(), modified, attributes.fileKey());
    Seen earlier = seen.get(file);
    if (earlier != null && earlier.settled() && earlier.stamp().equals(stamp)) {
      return earlier;
    } else if (stamp.size() > MOST_READ_BYTES) {
      return new Seen(stamp, stamp, true);
    }
    boolean settled = Duration.between(modified, clock.instant()).abs().compareTo(GRAIN) > 0;
    try {
      var sum = new CRC32C();
      sum.update(Files.readAllBytes(file));
      return new Seen(stamp, sum.getValue(), settled);
    } catch (IOException e) {
      return new Seen(stamp, stamp, false); // If it stays so, the reload will say why.
    }
  }

  private final class Walk extends SimpleFileVisitor<Path> {
    final Map<Path, Seen> found = new HashMap<>();
    private int entries;

    @Override
    public FileVisitResult preVisitDirectory(Path path, BasicFileAttributes attributes) {
      if (path.equals(folder)) {
        return FileVisitResult.CONTINUE;
      }
      String top = folder.relativize(path).getName(0).toString();
      return FOLDERS.matcher(top).matches() && !LITTER.matcher(nameOf(path)).matches()
          ? counted()
          : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
      String name = nameOf(path);
      if (attributes.isRegularFile()
          && FILES.matcher(name).matches()
          && !LITTER.matcher(name).matches()) {
        found.put(path, look(path, attributes));
      }
      return counted();
    }

    /** It has just gone, may not be read, or is a link to a folder above it. */
    @Override
    public FileVisitResult visitFileFailed(Path path, IOException failure) {
      return counted();
    }

    @Override
    public FileVisitResult postVisitDirectory(Path path, @Nullable IOException failure) {
      return FileVisitResult.CONTINUE;
    }

    private FileVisitResult counted() {
      if (++entries <= MOST_ENTRIES) {
        return FileVisitResult.CONTINUE;
      }
      if (!warned) {
        warned = true;
        LOG.warn("Only the first {} files of the game are watched for changes", MOST_ENTRIES);
      }
      return FileVisitResult.TERMINATE;
    }
  }
}
