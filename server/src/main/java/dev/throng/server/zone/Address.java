package dev.throng.server.zone;

import dev.throng.protocol.message.NodeAddress;

/**
 * Where clients find a node's game port.
 *
 * @param host empty for the host by which the client reached whoever tells it this
 * @param tlsName the name on its certificate; empty for the host
 */
public record Address(String host, int port, boolean tls, String tlsName) {
  public NodeAddress toMessage() {
    return NodeAddress.newBuilder()
        .setHost(host)
        .setPort(port)
        .setTls(tls)
        .setTlsName(tlsName)
        .build();
  }
}
