package dev.throng.client.core;

/**
 * <b>Unstable.</b> The sockets that a {@link ClientCore} asks for. Arrays are lent only for the
 * call, and no method may call back into the core before it returns.
 */
public interface Link {
  /**
   * Connects, and later calls {@link ClientCore#streamOpened} or {@link ClientCore#streamClosed}.
   */
  void openStream();

  /** Closes the stream and its datagram path. The core must hear no more of that stream. */
  void closeStream();

  /** Writes one whole frame to the stream. */
  void sendFrame(byte[] frame, int length);

  /** Starts to deliver this connection's datagrams, or returns false to stay on the stream. */
  boolean openDatagrams(int port, int connectionId);

  /** Sends one sealed datagram. */
  void sendDatagram(byte[] datagram, int length);
}
