package dev.throng.server.http;

import io.javalin.http.Context;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds whose address a request counts against. */
public final class Callers {
  private static final Pattern WITH_PORT = Pattern.compile("([\\d.]+|\\[.+]):\\d+");

  private final List<Range> trustedProxies;

  private record Range(InetAddress base, int bits) {
    static Range parse(String cidr) {
      String[] parts = cidr.split("/", 2);
      InetAddress base = InetAddress.ofLiteral(parts[0]);
      int width = base.getAddress().length * Byte.SIZE;
      return new Range(
          base, parts.length == 1 ? width : Math.min(width, Integer.parseInt(parts[1])));
    }

    boolean contains(InetAddress address) {
      byte[] ours = base.getAddress();
      byte[] theirs = address.getAddress();
      if (ours.length != theirs.length) {
        return false;
      }
      for (int bit = 0; bit < bits; bit++) {
        if (((ours[bit / 8] ^ theirs[bit / 8]) & (0x80 >> (bit % 8))) != 0) {
          return false;
        }
      }
      return true;
    }
  }

  public Callers(List<String> trustedProxies) {
    this.trustedProxies = trustedProxies.stream().map(Range::parse).toList();
  }

  public String addressOf(Context request) {
    return addressOf(
        request.req().getRemoteAddr(),
        Collections.list(request.req().getHeaders("X-Forwarded-For")));
  }

  /**
   * The nearest hop that is not a trusted proxy; whatever lies before it, the caller may have made
   * up. An IPv6 caller is its /64, since it can use any address in that.
   *
   * @param forwardedFor each {@code X-Forwarded-For} header, in order
   */
  public String addressOf(String peer, List<String> forwardedFor) {
    InetAddress caller = parse(peer).orElseThrow();
    for (String hop : List.of(String.join(",", forwardedFor).split(",", -1)).reversed()) {
      Optional<InetAddress> earlier = isTrusted(caller) ? parse(hop) : Optional.empty();
      if (earlier.isEmpty()) {
        break;
      }
      caller = earlier.get();
    }
    return caller instanceof Inet6Address
        ? HexFormat.of().formatHex(caller.getAddress(), 0, 8)
        : caller.getHostAddress();
  }

  private boolean isTrusted(InetAddress address) {
    return trustedProxies.stream().anyMatch(range -> range.contains(address));
  }

  private static Optional<InetAddress> parse(String hop) {
    Matcher withPort = WITH_PORT.matcher(hop.strip());
    try {
      return Optional.of(
          InetAddress.ofLiteral(withPort.matches() ? withPort.group(1) : hop.strip()));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
