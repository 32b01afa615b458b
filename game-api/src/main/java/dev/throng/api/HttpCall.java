package dev.throng.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A request to one of the hosts that the server's operator lists.
 *
 * @param host its name in the setting {@code fetch.hosts}, which has its address
 * @param path what to add to that address, such as {@code /codes/é}. The server escapes it.
 * @param query flags, numbers or text, by name. The server escapes them.
 * @param body up to 64 kB: text, which is sent as it is, or any other value, which is sent as JSON
 * @param method {@code GET}, {@code HEAD}, {@code POST}, {@code PUT}, {@code PATCH} or {@code
 *     DELETE}; without one, {@code POST} if there is a body and otherwise {@code GET}
 * @param headers up to 16, of printable ASCII
 */
public record HttpCall(
    String host,
    @Nullable String path,
    @Nullable Map<String, Object> query,
    @Nullable Object body,
    @Nullable String method,
    @Nullable Map<String, String> headers) {
  public static HttpCall get(String host, String path, Map<String, Object> query) {
    return new HttpCall(host, path, query, null, null, null);
  }

  public static HttpCall post(String host, String path, Object body) {
    return new HttpCall(host, path, null, body, null, null);
  }
}
