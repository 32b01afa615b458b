package dev.throng.server.zone;

import dev.throng.protocol.message.NodeAddress;
import dev.throng.server.settings.Settings;
import java.net.InetAddress;
import java.util.Objects;

/**
 * Where clients find a node's game port.
 *
 * @param host empty for the host by which the client reached whoever tells it this
 * @param tlsName the name on its certificate; empty for the host
 */
public record Address(String host, int port, boolean tls, String tlsName) {
  /** With no advertised host, a node that is bound to one address is found there. */
  public static Address of(Settings settings, int boundPort) {
    InetAddress bound = settings.bindAddress();
    String tlsName = settings.tlsName();
    boolean tls = settings.tls().isOn() || !tlsName.isEmpty();
    // A certificate is for the name by which the client came, unless there is a name for it.
    boolean anyHost =
        bound.isAnyLocalAddress()
            || bound.getHostAddress().equals("127.0.0.1")
            || (tls && tlsName.isEmpty());
    return new Address(
        Objects.requireNonNullElse(
            settings.advertisedHost(), anyHost ? "" : bound.getHostAddress()),
        Objects.requireNonNullElse(settings.advertisedPort(), boundPort),
        tls,
        tlsName);
  }

  public NodeAddress toMessage() {
    return NodeAddress.newBuilder()
        .setHost(host)
        .setPort(port)
        .setTls(tls)
        .setTlsName(tlsName)
        .build();
  }
}
