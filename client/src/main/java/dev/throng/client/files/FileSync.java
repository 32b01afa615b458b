package dev.throng.client.files;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import org.jspecify.annotations.Nullable;

/**
 * Brings a folder up to date with a game's files. It is immutable: each option returns a copy.
 *
 * {@snippet :
 * FileSync.from(auth.fileServers("eu")).onProgress(bar::show).into(Path.of("assets"));
 * }
 */
public final class FileSync {
  /** How many manifests one sync will follow, when the game is updated under it. */
  private static final int MAX_MANIFESTS = 3;

  /** Counts only the files that have to be fetched. Done bytes fall if a file proves corrupt. */
  public record Progress(long doneBytes, long totalBytes, int doneFiles, int totalFiles) {}

  /**
   * What a sync did.
   *
   * @param paths every file that was wanted, all of which are now up to date
   */
  public record Result(List<String> paths, List<String> fetched, List<String> removed) {}

  private final List<String> servers;
  private final @Nullable SSLSocketFactory tls;
  private final Predicate<String> only;
  private final Consumer<Progress> onProgress;

  private FileSync(
      List<String> servers,
      @Nullable SSLSocketFactory tls,
      Predicate<String> only,
      Consumer<Progress> onProgress) {
    this.servers = servers;
    this.tls = tls;
    this.only = only;
    this.onProgress = onProgress;
  }

  /** Takes the servers in the order to try them, as {@code AuthClient.fileServers} gives them. */
  public static FileSync from(List<URI> servers) {
    List<String> bases = servers.stream().map(FileSync::baseOf).distinct().toList();
    return new FileSync(bases, null, _ -> true, _ -> {});
  }

  /** Trusts what the given context does, in place of the JDK's trust store. */
  public FileSync withTls(SSLContext context) {
    return new FileSync(servers, context.getSocketFactory(), only, onProgress);
  }

  /** Picks the paths to fetch. Others are neither updated nor removed, until they are dropped. */
  public FileSync only(Predicate<String> wanted) {
    return new FileSync(servers, tls, wanted, onProgress);
  }

  /** Sets what hears of progress. It is called on the sync's threads, one call at a time. */
  public FileSync onProgress(Consumer<Progress> action) {
    return new FileSync(servers, tls, only, action);
  }

  /**
   * Blocks until the folder is up to date. An interrupt stops it, and the next sync resumes.
   *
   * @throws SyncException if no server would do, or another sync has the folder
   * @throws IOException of another kind if the disk failed
   */
  public Result into(Path folder) throws IOException {
    Mirrors mirrors = new Mirrors(servers, tls);
    try (Folder target = Folder.open(folder)) {
      return Workers.run(1, () -> sync(mirrors, target));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while downloading to " + folder);
    }
  }

  private Result sync(Mirrors mirrors, Folder folder) throws IOException, InterruptedException {
    Set<String> fetched = ConcurrentHashMap.newKeySet();
    List<String> removed = new ArrayList<>();
    List<Entry> manifest = mirrors.manifest();
    for (int count = 1; ; count++) {
      // First, since a new file or folder may need the name of an old one.
      removed.addAll(folder.prune(manifest));
      List<Entry> wanted = manifest.stream().filter(entry -> only.test(entry.path())).toList();
      try {
        new Batch(missing(wanted, folder), mirrors, folder, onProgress).fetch(fetched::add);
        List<String> paths = wanted.stream().map(Entry::path).toList();
        return new Result(
            paths, paths.stream().filter(fetched::contains).toList(), List.copyOf(removed));
      } catch (SyncException e) {
        List<Entry> latest = count < MAX_MANIFESTS ? mirrors.manifest() : manifest;
        if (latest.equals(manifest)) {
          throw e;
        }
        manifest = latest;
      }
    }
  }

  private static List<Entry> missing(List<Entry> wanted, Folder folder)
      throws IOException, InterruptedException {
    List<Entry> missing = new ArrayList<>();
    for (Entry entry : wanted) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      if (!folder.has(entry)) {
        missing.add(entry);
      }
    }
    return missing;
  }

  private static String baseOf(URI server) {
    if (server.getHost() == null
        || !String.valueOf(server.getScheme()).matches("(?i)https?")
        || server.getRawUserInfo() != null
        || server.getRawQuery() != null
        || server.getRawFragment() != null) {
      throw new IllegalArgumentException("a file server must look like https://HOST/files");
    }
    return server.toString().replaceFirst("/+$", "");
  }
}
