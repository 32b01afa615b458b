package dev.throng.client.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.stream.Collectors.toSet;

import dev.throng.client.files.Ledger.Note;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Files in a folder that may also hold the player's own. One sync has it at a time. */
final class Folder implements AutoCloseable {
  /** No manifest can name it, as it starts with a dot. */
  private static final String STATE = ".throng-files";

  private static final Pattern DRAFT_NAME = Pattern.compile("[0-9a-f]{64}");

  /** Asked before the lock's file is opened, since closing any channel to it frees the lock. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path root;
  private final Path drafts;
  private final FileChannel lock;
  private final Ledger ledger;

  private Folder(Path root) throws IOException {
    this.root = root;
    Path state = root.resolve(STATE);
    refuseLink(state);
    try (DirectoryStream<Path> all = Files.newDirectoryStream(Files.createDirectories(state))) {
      for (Path entry : all) {
        refuseLink(entry);
      }
    }
    drafts = Files.createDirectories(state.resolve("drafts"));
    lock = FileChannel.open(state.resolve("lock"), CREATE, WRITE);
    try {
      if (lock.tryLock() == null) {
        throw inUse(root);
      }
      ledger = new Ledger(state.resolve("ledger"));
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  static Folder open(Path folder) throws IOException {
    Path root = Files.createDirectories(folder).toRealPath();
    if (!HELD.add(root)) {
      throw inUse(root);
    }
    try {
      return new Folder(root);
    } catch (IOException | RuntimeException e) {
      HELD.remove(root);
      throw e;
    }
  }

  /** Removes what syncs put here that the manifest has dropped, and returns those paths. */
  List<String> prune(List<Entry> manifest) throws IOException {
    Set<String> listed = manifest.stream().map(Entry::path).collect(toSet());
    List<String> removed = new ArrayList<>();
    for (Note note : ledger.all()) {
      String path = note.entry().path();
      // One that the player has changed is the player's now.
      if (!listed.contains(path) && note.ours() && matches(note.entry())) {
        remove(fileOf(note.entry()));
        removed.add(path);
      }
    }
    ledger.keepOnly(listed);

    Set<Path> current = manifest.stream().map(this::draftOf).collect(toSet());
    try (DirectoryStream<Path> all = Files.newDirectoryStream(drafts)) {
      for (Path draft : all) {
        boolean stale = isLink(draft) || (Files.isRegularFile(draft) && !current.contains(draft));
        if (stale && DRAFT_NAME.matcher(String.valueOf(draft.getFileName())).matches()) {
          Files.delete(draft);
        }
      }
    }
    return removed;
  }

  boolean has(Entry entry) throws IOException {
    if (!matches(entry)) {
      return false;
    }
    if (!isNoted(entry)) {
      boolean ours = ledger.find(entry.path()).filter(Note::ours).isPresent();
      ledger.add(new Note(entry, modifiedMs(fileOf(entry)), ours));
    }
    return true;
  }

  Draft draft(Entry entry) throws IOException {
    for (Path folder : foldersAbove(fileOf(entry))) {
      refuseLink(folder);
    }
    return new Draft(draftOf(entry));
  }

  /** Makes a verified draft visible, all at once. */
  void publish(Entry entry, Draft draft) throws IOException {
    Path sealed = draft.seal();
    Path file = fileOf(entry);
    Files.createDirectories(file.resolveSibling(""));
    ledger.add(new Note(entry, modifiedMs(sealed), true));
    Files.move(sealed, file, ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    try {
      lock.close();
    } finally {
      HELD.remove(root);
    }
  }

  /** Reads the file only if its time is not as the ledger has it. */
  private boolean matches(Entry entry) throws IOException {
    Path file = fileOf(entry);
    return Files.isRegularFile(file, NOFOLLOW_LINKS)
        && foldersAbove(file).stream().noneMatch(Folder::isLink)
        && Files.size(file) == entry.size()
        && (isNoted(entry) || Sha256.of(file).equals(entry.sha256()));
  }

  private boolean isNoted(Entry entry) throws IOException {
    long modifiedMs = modifiedMs(fileOf(entry));
    return ledger
        .find(entry.path())
        .filter(note -> note.entry().equals(entry) && note.modifiedMs() == modifiedMs)
        .isPresent();
  }

  private void remove(Path file) throws IOException {
    Files.delete(file);
    for (Path folder : foldersAbove(file)) {
      try {
        Files.delete(folder);
      } catch (DirectoryNotEmptyException stillInUse) {
        return;
      }
    }
  }

  /** A link could lead out of the folder. */
  private static void refuseLink(Path path) throws IOException {
    if (isLink(path)) {
      throw new IOException(path + " is a link, which is not followed");
    }
  }

  /** To Java, a junction on Windows is no symbolic link but something "other". */
  private static boolean isLink(Path path) {
    try {
      var found = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
      return found.isSymbolicLink() || found.isOther();
    } catch (IOException nothingThere) {
      return false;
    }
  }

  /** The nearest first, and without the root. */
  private List<Path> foldersAbove(Path file) {
    return Stream.iterate(file, at -> !at.equals(root), Path::getParent).skip(1).toList();
  }

  private Path fileOf(Entry entry) throws IOException {
    try {
      return root.resolve(entry.path());
    } catch (InvalidPathException e) {
      throw new IOException(entry.path() + " cannot be named here; run Java in a UTF-8 locale", e);
    }
  }

  private Path draftOf(Entry entry) {
    return drafts.resolve(Sha256.of(entry.sha256() + "/" + entry.path()));
  }

  private static long modifiedMs(Path file) throws IOException {
    return Files.getLastModifiedTime(file).toMillis();
  }

  private static SyncException inUse(Path root) {
    return new SyncException("FOLDER_IN_USE", "Another download holds " + root + ".");
  }
}
