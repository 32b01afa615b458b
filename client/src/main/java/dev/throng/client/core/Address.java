package dev.throng.client.core;

import dev.throng.client.Ticket;
import dev.throng.protocol.message.NodeAddress;
import dev.throng.protocol.wire.MalformedException;

/**
 * <b>Unstable.</b> A node's game port.
 *
 * @param tlsName the name on its certificate; empty for the host
 */
public record Address(String host, int port, boolean tls, String tlsName) {
  static Address of(Ticket ticket) {
    return new Address(ticket.host(), ticket.port(), ticket.tls(), ticket.tlsName());
  }

  /** Where a redirect that came from here leads. One that names nothing leads here again. */
  Address follow(NodeAddress named) throws MalformedException {
    if (named.equals(NodeAddress.getDefaultInstance())) {
      return this;
    } else if (named.getPort() < 1 || named.getPort() > 0xFFFF) {
      throw new MalformedException("a node's address has an impossible port");
    }
    return follow(
        new Address(named.getHost(), named.getPort(), named.getTls(), named.getTlsName()));
  }

  /** A game that has had TLS keeps it, so a node that lacks it fails and is told no secret. */
  Address follow(Address named) {
    boolean here = named.host.isEmpty();
    return new Address(
        here ? host : named.host,
        named.port,
        tls || named.tls,
        here && named.tlsName.isEmpty() ? tlsName : named.tlsName);
  }

  boolean isSameNode(Address other) {
    return port == other.port && host.equalsIgnoreCase(other.host);
  }

  @Override
  public String toString() {
    return host + ":" + port;
  }
}
