package dev.throng.server.shared;

import java.util.function.Consumer;

/**
 * Carries bytes to whoever listens on a channel just then. A message may be lost, and the sender is
 * not told. Nobody may change a message once it is given to the bus, and no listener may block.
 */
public interface Bus {
  int MAX_PUBLISHED_BYTES = 256 << 10;
  int MAX_SENT_BYTES = 128 << 20;

  /** Gives every listener a small message, after those published before it. Does not block. */
  void publish(String channel, byte[] message);

  /** Gives a channel's only listener a message, which others may overtake. Does not block. */
  void send(String channel, byte[] message);

  /** May block for a round trip. The subscription outlives any outage, even one under way. */
  Subscription subscribe(String channel, Consumer<byte[]> listener);

  /** Closing it ends the listening. */
  interface Subscription extends AutoCloseable {
    @Override
    void close();
  }
}
