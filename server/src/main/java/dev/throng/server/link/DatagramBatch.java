package dev.throng.server.link;

import dev.throng.protocol.wire.DatagramCipher;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Datagrams that have arrived together. One instance is filled again and again. */
public final class DatagramBatch {
  public static final int CAPACITY = 32;

  /** One more than the largest valid datagram, so that a longer one is still seen as too long. */
  public static final int MOST_BYTES = DatagramCipher.MAX_DATAGRAM_BYTES + 1;

  public final byte[] bytes = new byte[CAPACITY * MOST_BYTES];

  /** Where each starts, and then where the last ends. */
  public final int[] starts = new int[CAPACITY + 1];

  public int size;

  // The fields of each sender's endpoint.
  private final long[] highs = new long[CAPACITY];
  private final long[] lows = new long[CAPACITY];
  private final int[] ports = new int[CAPACITY];
  private final int[] scopes = new int[CAPACITY];

  /** Copies a datagram in. */
  public void add(ByteBuffer datagram, Endpoint sender) {
    int length = Math.min(datagram.remaining(), MOST_BYTES);
    datagram.get(bytes, starts[size], length);
    added(length, sender.high(), sender.low(), sender.port(), sender.scope());
  }

  /** Counts in a datagram that has been put at {@code starts[size]}. */
  public void added(int length, long high, long low, int port, int scope) {
    highs[size] = high;
    lows[size] = low;
    ports[size] = port;
    scopes[size] = scope;
    starts[size + 1] = starts[size] + length;
    size++;
  }

  public boolean isFrom(int index, @Nullable Endpoint sender) {
    return sender != null
        && lows[index] == sender.low()
        && ports[index] == sender.port()
        && highs[index] == sender.high()
        && scopes[index] == sender.scope();
  }

  public Endpoint sender(int index) {
    return new Endpoint(highs[index], lows[index], ports[index], scopes[index]);
  }
}
