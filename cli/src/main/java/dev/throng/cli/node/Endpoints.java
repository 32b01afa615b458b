package dev.throng.cli.node;

import java.net.InetAddress;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * Where a running node is reached from its own machine. No URL has a path.
 *
 * @param api null if it serves no HTTP to players
 * @param game the host and port, as in {@code //127.0.0.1:7777}; null if it has no zone role
 */
public record Endpoints(@Nullable URI api, @Nullable URI game, URI admin, URI ops) {
  /**
   * The URL of a listener.
   *
   * @param scheme with its colon, or empty
   */
  static URI url(String scheme, InetAddress bound, int port) {
    String host =
        (bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound).getHostAddress();
    return URI.create(scheme + "//" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port);
  }
}
