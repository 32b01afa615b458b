package dev.throng.client.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DSYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.throng.protocol.files.PortablePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * What is known of a folder's files: a line of JSON for the version, then one for each note. A note
 * is added before its file appears, so a crash leaves no file unaccounted for. The TypeScript SDK
 * keeps the same format.
 */
final class Ledger {
  private static final int VERSION = 1;

  /**
   * A file that was seen to have a hash.
   *
   * @param ours false for one that was there already, which is therefore never removed
   */
  record Note(Entry entry, long modifiedMs, boolean ours) {
    private String line() {
      JsonObject json = new JsonObject();
      json.addProperty("path", entry.path());
      json.addProperty("size", entry.size());
      json.addProperty("sha256", entry.sha256());
      json.addProperty("modifiedMs", modifiedMs);
      json.addProperty("ours", ours);
      return json + "\n";
    }
  }

  private final Path file;
  private final Map<String, Note> notes = new TreeMap<>();

  /** Skips any line that is no note, as a crash may have torn the last. */
  Ledger(Path file) throws IOException {
    this.file = file;
    String text = Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    for (JsonObject line : text.lines().map(Manifest::fieldsOf).toList()) {
      if (Manifest.numberIn(line, "version") > VERSION) {
        throw new IOException(file + " was written by a newer client");
      }
      long modifiedMs = (long) Manifest.numberIn(line, "modifiedMs");
      boolean ours = new JsonPrimitive(true).equals(line.get("ours"));
      Entry.from(line)
          .filter(entry -> PortablePaths.fault(entry.path()).isEmpty())
          .ifPresent(entry -> notes.put(entry.path(), new Note(entry, modifiedMs, ours)));
    }
  }

  synchronized Optional<Note> find(String path) {
    return Optional.ofNullable(notes.get(path));
  }

  synchronized List<Note> all() {
    return List.copyOf(notes.values());
  }

  /** Forgets every other path, and writes the file afresh. It comes before any {@link #add}. */
  synchronized void keepOnly(Set<String> paths) throws IOException {
    notes.keySet().retainAll(paths);
    StringBuilder text = new StringBuilder("{\"version\":" + VERSION + "}\n");
    notes.values().forEach(note -> text.append(note.line()));
    Path next = file.resolveSibling(file.getFileName() + ".new");
    Files.writeString(next, text, CREATE, TRUNCATE_EXISTING, WRITE, DSYNC);
    Files.move(next, file, ATOMIC_MOVE);
  }

  synchronized void add(Note note) throws IOException {
    notes.put(note.entry().path(), note);
    Files.writeString(file, note.line(), APPEND);
  }
}
