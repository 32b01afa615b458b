package dev.throng.server.link;

/** The game's UDP socket. */
public interface Datagrams {
  /** What one thread is about to send. */
  interface Outbox {
    /**
     * Queues datagrams that lie back to back, each but the last of the largest size. The bytes are
     * lent only for the call.
     */
    void write(Endpoint to, byte[] datagrams, int length);

    void flush();
  }

  int port();

  /**
   * Several may be in use at once.
   *
   * @param onFull is called for each write that is lost because the socket is too far behind
   */
  Outbox newOutbox(Runnable onFull);
}
