package dev.throng.server.proxy;

import dev.throng.server.settings.AddressRange;
import dev.throng.server.settings.ProxySettings;
import dev.throng.server.settings.ProxySettings.Header;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The proxies that are believed on one port. */
public final class Proxies {
  public static final String FORWARDED_FOR = "X-Forwarded-For";
  public static final String BAD_FORWARDED_FOR =
      "The proxy's " + FORWARDED_FOR + " is not an IP address.";
  public static final Proxies NONE = new Proxies(List.of(), Header.NONE);

  private static final Pattern WITH_PORT = Pattern.compile("([\\d.]+|\\[.+]):\\d+");

  private final List<AddressRange> trusted;
  private final Header header;

  private Proxies(List<AddressRange> trusted, Header header) {
    this.trusted = header == Header.NONE ? List.of() : trusted;
    this.header = header;
  }

  public static Proxies ofApi(ProxySettings settings) {
    return new Proxies(settings.ranges(), settings.api());
  }

  public static Proxies ofGame(ProxySettings settings) {
    return new Proxies(settings.ranges(), settings.game());
  }

  public boolean trusts(InetAddress address) {
    return trusted.stream().anyMatch(range -> range.contains(address));
  }

  /** Whether a connection from this peer must start with a header of the PROXY protocol. */
  public boolean sendsProtocol(InetAddress peer) {
    return header == Header.PROTOCOL && trusts(peer);
  }

  /**
   * The nearest hop that is not a trusted proxy; whatever lies before it, the client may have made
   * up. Empty if a trusted proxy named something that is no address.
   *
   * @param peer the other end of the connection, or what its PROXY header says
   * @param forwardedFor each {@code X-Forwarded-For} header, in order
   */
  public Optional<InetAddress> clientOf(InetAddress peer, List<String> forwardedFor) {
    Optional<InetAddress> client = Optional.of(peer);
    for (String line : forwardedFor.reversed()) {
      for (String hop : List.of(line.split(",", -1)).reversed()) {
        if (client.filter(this::trusts).isEmpty()) {
          return client;
        }
        client = parse(hop);
      }
    }
    return client;
  }

  /** Reads an address, perhaps with a port, and never asks DNS. */
  public static Optional<InetAddress> parse(String hop) {
    Matcher withPort = WITH_PORT.matcher(hop.strip());
    try {
      return Optional.of(
          InetAddress.ofLiteral(withPort.matches() ? withPort.group(1) : hop.strip()));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
