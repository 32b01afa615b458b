package dev.throng.server.link;

import dev.throng.protocol.wire.DatagramCipher;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;

/** Datagrams that have arrived together. One instance is filled again and again. */
public final class DatagramBatch {
  public static final int CAPACITY = 32;

  /** One more than the largest valid datagram, so that a longer one is still seen as too long. */
  private static final int MOST_BYTES = DatagramCipher.MAX_DATAGRAM_BYTES + 1;

  public final byte[] bytes = new byte[CAPACITY * MOST_BYTES];

  /** Where each starts, and then where the last ends. */
  public final int[] starts = new int[CAPACITY + 1];

  public final InetSocketAddress[] senders = new InetSocketAddress[CAPACITY];
  public int size;

  /** Copies a datagram in, and says whether there is room for another. */
  public boolean add(ByteBuffer datagram, InetSocketAddress sender) {
    int length = Math.min(datagram.remaining(), MOST_BYTES);
    datagram.get(bytes, starts[size], length);
    senders[size] = sender;
    starts[size + 1] = starts[size] + length;
    return ++size < CAPACITY;
  }
}
