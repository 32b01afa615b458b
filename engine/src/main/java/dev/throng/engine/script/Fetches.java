package dev.throng.engine.script;

import dev.throng.api.HttpCall;
import dev.throng.api.ScriptException;
import dev.throng.engine.plugin.Text;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.variables.Draft;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks a script's HTTP request, so that nothing in it can pass for more than it is. */
final class Fetches {
  private static final int LARGEST_BODY = 64_000;
  private static final int LONGEST_TEXT = 1_000;
  private static final int MOST_FIELDS = 16;
  private static final List<String> METHODS =
      List.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE");

  private static final Pattern HEADER_NAME = Pattern.compile("[A-Za-z0-9_-]{1,64}");
  private static final Pattern HEADER_VALUE = Pattern.compile("[ -~]*");

  /** Those that say where a request goes, or where it ends. */
  private static final Pattern RESERVED_HEADER =
      Pattern.compile(
          "host|connection|content-length|transfer-encoding|te|trailer|upgrade|expect|keep-alive"
              + "|accept-encoding|http2-settings|proxy-.*");

  /** A step up, also in the forms that some servers make one of. */
  private static final Pattern DOT_SEGMENT = Pattern.compile("[/\\\\]\\.\\.?([/\\\\;]|$)");

  private Fetches() {}

  static Ask.Fetch check(@Nullable HttpCall request, Draft draft) {
    if (request == null) {
      throw new ScriptException("the request is missing");
    }
    Object body = draft.copyIn("a request's body", request.body(), LARGEST_BODY);
    return new Ask.Fetch(
        Text.name("a request's host", request.host()),
        method(request.method(), body != null),
        path(Objects.requireNonNullElse(request.path(), "")),
        query(fields("query", request.query())),
        headers(fields("headers", request.headers())),
        body);
  }

  private static String method(@Nullable String given, boolean hasBody) {
    String method = given == null ? (hasBody ? "POST" : "GET") : given.toUpperCase(Locale.ROOT);
    if (!METHODS.contains(method)) {
      throw new ScriptException(
          "a request's method must be one of %s, not %s"
              .formatted(String.join(", ", METHODS), Text.quote(given)));
    } else if (hasBody && (method.equals("GET") || method.equals("HEAD"))) {
      throw new ScriptException("a " + method + " request has no body; use its query");
    }
    return method;
  }

  private static String path(String path) {
    Text.storable("a request's path", path, LONGEST_TEXT);
    if (!path.isEmpty() && !path.startsWith("/")) {
      throw new ScriptException("a request's path must start with /, unlike " + Text.quote(path));
    } else if (DOT_SEGMENT.matcher(path).find()) {
      throw new ScriptException("a request's path must not have . or .. in it as a step");
    }
    return path;
  }

  private static SortedMap<String, String> query(Map<String, ?> fields) {
    var query = new TreeMap<String, String>();
    fields.forEach(
        (name, value) -> {
          String what = "the query's " + Text.name("a name in a query", name);
          if (!(value instanceof String || value instanceof Number || value instanceof Boolean)) {
            throw new ScriptException(what + " must be a flag, a number or text");
          }
          query.put(name, Text.storable(what, value.toString(), LONGEST_TEXT));
        });
    return query;
  }

  private static SortedMap<String, String> headers(Map<String, String> fields) {
    var headers = new TreeMap<String, String>();
    fields.forEach(
        (given, value) -> {
          String name = Text.name("a header's name", given).toLowerCase(Locale.ROOT);
          if (!HEADER_NAME.matcher(name).matches() || RESERVED_HEADER.matcher(name).matches()) {
            throw new ScriptException("a script cannot send a header called " + Text.quote(given));
          }
          String what = "the header " + name;
          if (!HEADER_VALUE.matcher(Text.storable(what, value, LONGEST_TEXT)).matches()) {
            throw new ScriptException(what + " must be one line of printable ASCII");
          }
          headers.put(name, value);
        });
    return headers;
  }

  private static <T> Map<String, T> fields(String what, @Nullable Map<String, T> fields) {
    if (fields != null && fields.size() > MOST_FIELDS) {
      throw new ScriptException(
          "a request's %s may have at most %d names".formatted(what, MOST_FIELDS));
    }
    return Objects.requireNonNullElse(fields, Map.of());
  }
}
