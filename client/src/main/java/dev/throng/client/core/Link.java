package dev.throng.client.core;

/**
 * <b>Unstable.</b> What a {@link ClientCore} asks of the world outside. Arrays are lent only for
 * the call, and no method may call back into the core before it returns.
 */
public interface Link {
  /** One connection. A core has at most two, and ignores news of one that it has closed. */
  interface Stream {
    /** Writes one whole frame. */
    void sendFrame(byte[] frame, int length);

    /** Starts to deliver datagrams from this stream's host, or returns false to do without. */
    boolean openDatagrams(int port, int connectionId);

    /** Sends one sealed datagram. */
    void sendDatagram(byte[] datagram, int length);

    /** Closes the stream and its datagram path. */
    void close();
  }

  /**
   * Connects, and later calls {@link ClientCore#streamOpened} or {@link ClientCore#streamClosed}.
   */
  Stream openStream(Address to);

  /** Whether {@link #renewTicket} is worth calling. */
  boolean canRenew();

  /** Asks for another ticket, and later calls {@link ClientCore#renewed}. */
  void renewTicket();
}
