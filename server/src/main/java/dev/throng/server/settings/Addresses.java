package dev.throng.server.settings;

import java.net.InetAddress;
import java.util.Optional;

/** Reads addresses without asking DNS, so that checking settings never waits on the network. */
final class Addresses {
  static final String LOOPBACK = "127.0.0.1";
  static final String EXPECTED = "must be an IP address, such as 127.0.0.1, or 0.0.0.0 for all";

  private Addresses() {}

  static Optional<InetAddress> parse(String text) {
    String literal = text.equalsIgnoreCase("localhost") ? LOOPBACK : text;
    // The JDK would also take "8080" or "10.1" for an address.
    if (!literal.contains(":") && !literal.matches("((0|[1-9]\\d*)\\.){3}(0|[1-9]\\d*)")) {
      return Optional.empty();
    }
    try {
      return Optional.of(InetAddress.ofLiteral(literal));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  static boolean isHost(String text) {
    return text.matches("[\\w.-]{1,253}") || parse(text).isPresent();
  }
}
