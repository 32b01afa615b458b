package dev.throng.server.link;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;

/**
 * Where datagrams come from or go. It is one small object where the JDK's is four, which counts
 * when each is a trip to memory.
 *
 * @param high the first half of an IPv6 address, which for IPv4 is the mapped one
 * @param scope the interface of a link-local address, or 0
 */
public record Endpoint(long high, long low, int port, int scope) {
  private static final long MAPPED = 0xFFFFL << Integer.SIZE;

  public static Endpoint of(InetSocketAddress address) {
    var bytes = ByteBuffer.wrap(address.getAddress().getAddress());
    return address.getAddress() instanceof Inet6Address six
        ? new Endpoint(bytes.getLong(), bytes.getLong(), address.getPort(), six.getScopeId())
        : new Endpoint(0, lowOf(bytes.getInt()), address.getPort(), 0);
  }

  /** The second half of an IPv4 address's mapping. */
  public static long lowOf(int ipv4) {
    return MAPPED | Integer.toUnsignedLong(ipv4);
  }

  public InetSocketAddress toAddress() {
    byte[] bytes = ByteBuffer.allocate(2 * Long.BYTES).putLong(high).putLong(low).array();
    try {
      return new InetSocketAddress(
          scope == 0
              ? InetAddress.getByAddress(bytes)
              : Inet6Address.getByAddress(null, bytes, scope),
          port);
    } catch (UnknownHostException e) {
      throw new IllegalStateException(e);
    }
  }
}
