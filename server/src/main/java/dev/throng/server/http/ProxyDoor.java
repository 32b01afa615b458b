package dev.throng.server.http;

import dev.throng.server.proxy.Proxies;
import dev.throng.server.proxy.Refusals;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.ProxyConnectionFactory;

/**
 * Demands a PROXY header of the proxies that send one, and looks for none from anybody else. Left
 * alone, Jetty would take a header from anyone, and do without.
 */
final class ProxyDoor extends ProxyConnectionFactory {
  private final Proxies proxies;
  private final ConnectionFactory next;
  private final Refusals refusals;

  ProxyDoor(Proxies proxies, ConnectionFactory next, Refusals refusals) {
    super(next.getProtocol());
    this.proxies = proxies;
    this.next = next;
    this.refusals = refusals;
  }

  @Override
  public Connection newConnection(Connector connector, EndPoint endPoint) {
    return endPoint.getRemoteSocketAddress() instanceof InetSocketAddress peer
            && proxies.sendsProtocol(peer.getAddress())
        ? super.newConnection(connector, endPoint)
        : next.newConnection(connector, endPoint);
  }

  /** Jetty calls this when the first bytes are no header. */
  @Override
  protected void nextProtocol(Connector connector, EndPoint endPoint, ByteBuffer buffer) {
    refusals.count(Refusals.Reason.BAD_HEADER);
    endPoint.close();
  }
}
