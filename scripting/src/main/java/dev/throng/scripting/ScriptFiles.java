package dev.throng.scripting;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.api.ScriptException;
import dev.throng.scripting.binding.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a game's code so that every system finds the same files, in the same order. */
final class ScriptFiles {
  static final int MAX_FILES = 2_000;
  static final int MAX_SCRIPT_MIB = 1;
  static final int MAX_SCRIPTS_MIB = 16;
  private static final int MAX_JARS_MIB = 64;
  private static final int MAX_DEPTH = 16;

  /** Hidden files, editors' locks and backups, and what Python and archivers leave. */
  private static final Pattern DROPPING = Pattern.compile("(?s)[.#~].*|.*~|__pycache__|__MACOSX");

  private record Found(String path, Path file) {}

  private final Path game;

  ScriptFiles(Path game) {
    this.game = game;
  }

  /** The scripts with an extension such as {@code .lua}. */
  List<Source> scripts(String extension) {
    List<Source> sources = new ArrayList<>();
    read(find("scripts", extension, true), MAX_SCRIPT_MIB, MAX_SCRIPTS_MIB)
        .forEach((path, bytes) -> sources.add(new Source(path, decode(path, bytes))));
    return List.copyOf(sources);
  }

  /** The bytes of each jar, by path. */
  Map<String, byte[]> jars() {
    return read(find("plugins", ".jar", false), MAX_JARS_MIB, MAX_JARS_MIB);
  }

  private List<Found> find(String folder, String extension, boolean nested) {
    SortedMap<String, Found> found = new TreeMap<>();
    for (Found entry : list(new Found("", game))) {
      if (fold(entry.path()).equals(folder) && Files.isDirectory(entry.file())) {
        collect(entry, extension, nested, found);
      }
    }
    return List.copyOf(found.values());
  }

  private static void collect(
      Found folder, String extension, boolean nested, Map<String, Found> found) {
    if (folder.path().chars().filter(c -> c == '/').count() >= MAX_DEPTH) {
      throw fault(
          folder, "folders nest more than %d deep; is a link circular?".formatted(MAX_DEPTH));
    }
    for (Found entry : list(folder)) {
      if (Files.isDirectory(entry.file())) {
        if (nested) {
          collect(entry, extension, true, found);
        }
      } else if (fold(entry.path()).endsWith(extension)) {
        Found twin = found.put(fold(entry.path()), entry);
        if (twin != null) {
          throw fault(
              entry, "on Windows and macOS this is %s; keep only one".formatted(twin.path()));
        } else if (found.size() > MAX_FILES) {
          throw fault(entry, "a game may have at most %d %s files".formatted(MAX_FILES, extension));
        }
      }
    }
  }

  private static List<Found> list(Found folder) {
    String prefix = folder.path().isEmpty() ? "" : folder.path() + "/";
    try (Stream<Path> entries = Files.list(folder.file())) {
      return entries
          .sorted()
          .filter(file -> !DROPPING.matcher(nameOf(file)).matches())
          .map(file -> new Found(prefix + nameOf(file), file))
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw unreadable(folder, e);
    }
  }

  private static Map<String, byte[]> read(List<Found> files, int eachMib, int allMib) {
    Map<String, byte[]> contents = new LinkedHashMap<>();
    long totalBytes = 0;
    for (Found found : files) {
      byte[] bytes = read(found, (eachMib << 20) + 1);
      totalBytes += bytes.length;
      if (bytes.length > eachMib << 20) {
        throw fault(found, "the file is larger than %d MiB".formatted(eachMib));
      } else if (totalBytes > (long) allMib << 20) {
        throw fault(found, "files of this kind come to more than %d MiB".formatted(allMib));
      }
      contents.put(found.path(), bytes);
    }
    return contents;
  }

  private static byte[] read(Found found, int mostBytes) {
    // Opening a pipe would wait for ever.
    if (!Files.isRegularFile(found.file())) {
      throw fault(found, "this is not a file, or is a link that leads nowhere");
    }
    try (InputStream in = Files.newInputStream(found.file())) {
      return in.readNBytes(mostBytes);
    } catch (IOException e) {
      throw unreadable(found, e);
    }
  }

  private static String decode(String path, byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
    CharBuffer decoded = CharBuffer.allocate(bytes.length);
    boolean broken =
        (mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8)
            .newDecoder()
            .decode(ByteBuffer.wrap(bytes), decoded, true)
            .isError();
    String text = decoded.flip().toString().replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
    int nul = text.indexOf(0);
    if (broken || nul >= 0) {
      long line =
          1 + text.chars().limit(nul < 0 ? text.length() : nul).filter(c -> c == '\n').count();
      throw new ScriptException(
          "%s:%d: this is not UTF-8; save the file as UTF-8".formatted(path, line));
    }
    return text;
  }

  private static String nameOf(Path file) {
    return Normalizer.normalize(String.valueOf(file.getFileName()), Normalizer.Form.NFC);
  }

  private static String fold(String path) {
    return path.toLowerCase(Locale.ROOT);
  }

  private static ScriptException unreadable(Found found, Exception cause) {
    return fault(
        found,
        switch (cause) {
          case AccessDeniedException _ -> "this user may not read it";
          case NoSuchFileException _ -> "there is no such file or folder";
          default -> "it cannot be read: " + cause.getMessage();
        });
  }

  private static ScriptException fault(Found found, String problem) {
    return new ScriptException(
        (found.path().isEmpty() ? found.file().toString() : found.path()) + ": " + problem);
  }
}
