package dev.throng.client.files;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.throng.protocol.files.PortablePaths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads a manifest, and refuses all of it if any is wrong, so that nothing acts on a part. */
final class Manifest {
  private static final int VERSION = 1;
  private static final String MALFORMED = "is not in Throng's format";

  private Manifest() {}

  static List<Entry> parse(String text, String server) throws SyncException {
    JsonObject fields = fieldsOf(text);
    double version = numberIn(fields, "version");
    if (version > VERSION) {
      throw refusal(
          server, "has version " + fields.get("version") + ", which needs a newer client");
    }
    if (version != VERSION || !(fields.get("files") instanceof JsonArray files)) {
      throw refusal(server, MALFORMED);
    }
    List<Entry> entries = new ArrayList<>();
    for (JsonElement file : files) {
      entries.add(Entry.from(file).orElseThrow(() -> refusal(server, MALFORMED)));
    }
    checkPaths(entries, server);
    return entries;
  }

  /** A JSON object's fields; none if the text is something else. */
  static JsonObject fieldsOf(String text) {
    try {
      return JsonParser.parseString(text) instanceof JsonObject fields ? fields : new JsonObject();
    } catch (JsonParseException e) {
      return new JsonObject();
    }
  }

  /** NaN if there is no such number. */
  static double numberIn(JsonObject fields, String name) {
    return fields.get(name) instanceof JsonPrimitive value && value.isNumber()
        ? value.getAsDouble()
        : Double.NaN;
  }

  static SyncException refusal(String server, String fault) {
    return new SyncException("BAD_MANIFEST", "The manifest at " + server + " " + fault + ".");
  }

  private static void checkPaths(List<Entry> entries, String server) throws SyncException {
    Set<String> taken = new HashSet<>();
    for (Entry entry : entries) {
      if (PortablePaths.fault(entry.path()).isPresent()) {
        throw refusal(server, entry, "is not safe to write");
      }
      if (!taken.add(PortablePaths.fold(entry.path()))) {
        throw refusal(server, entry, "collides with another");
      }
    }
    for (Entry entry : entries) {
      String path = PortablePaths.fold(entry.path());
      for (int end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
        if (taken.contains(path.substring(0, end))) {
          throw refusal(server, entry, "collides with another");
        }
      }
    }
  }

  private static SyncException refusal(String server, Entry entry, String fault) {
    String start = entry.path().substring(0, Math.min(200, entry.path().length()));
    return refusal(server, "has the path " + new JsonPrimitive(start) + ", which " + fault);
  }
}
