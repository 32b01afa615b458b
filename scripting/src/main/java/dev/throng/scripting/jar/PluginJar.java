package dev.throng.scripting.jar;

import dev.throng.api.Plugin;
import dev.throng.api.ScriptException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** A jar in memory, so that replacing the file does nothing to the zones that run it. */
public final class PluginJar {
  private static final int MAX_UNPACKED_MIB = 256;
  private static final String SERVICES = "META-INF/services/" + Plugin.class.getName();

  private final String path;
  private final Map<String, byte[]> entries;

  private PluginJar(String path, Map<String, byte[]> entries) {
    this.path = path;
    this.entries = entries;
  }

  public static PluginJar unpack(String path, byte[] bytes) {
    Map<String, byte[]> entries = new HashMap<>();
    int roomBytes = MAX_UNPACKED_MIB << 20;
    try (var zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        byte[] content = zip.readNBytes(roomBytes + 1);
        roomBytes -= content.length;
        if (roomBytes < 0) {
          throw new ScriptException(
              "%s: it unpacks to more than %d MiB".formatted(path, MAX_UNPACKED_MIB));
        }
        entries.put(entry.getName(), content);
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new ScriptException(path + ": the jar is damaged, or is still being written", e);
    }
    if (entries.isEmpty()) {
      throw new ScriptException(path + ": this is not a jar");
    } else if (!entries.containsKey(SERVICES)) {
      throw new ScriptException(
          "%s: it has no %s to name its plugins; a library belongs inside the jar that uses it"
              .formatted(path, SERVICES));
    }
    return new PluginJar(path, entries);
  }

  String path() {
    return path;
  }

  byte @Nullable [] entry(String name) {
    return entries.get(name);
  }
}
