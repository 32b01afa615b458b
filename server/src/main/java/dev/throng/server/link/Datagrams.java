package dev.throng.server.link;

import java.net.InetSocketAddress;

/** The game's UDP socket. */
public interface Datagrams {
  int port();

  /**
   * Queues datagrams that lie back to back, each but the last of the largest size. The bytes are
   * lent only for the call.
   *
   * @return false if the socket is too far behind to take them
   */
  boolean write(InetSocketAddress to, byte[] datagrams, int length);

  void flush();
}
