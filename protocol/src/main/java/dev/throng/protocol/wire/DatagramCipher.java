package dev.throng.protocol.wire;

/**
 * Seals and opens one connection's datagrams with AES-128-GCM.
 *
 * <pre>
 * u32 connection id | u32 sequence | ciphertext | 16-byte tag
 * </pre>
 *
 * <p>The nonce is the eight header bytes and four zeros, so the tag covers the header too.
 */
public final class DatagramCipher {
  public static final int KEY_BYTES = 16;
  public static final int HEADER_BYTES = 8;
  public static final int OVERHEAD_BYTES = HEADER_BYTES + Gcm.TAG_BYTES;
  public static final int MAX_DATAGRAM_BYTES = 1_200;
  public static final int MAX_PAYLOAD_BYTES = MAX_DATAGRAM_BYTES - OVERHEAD_BYTES;

  /** What {@link #open} gives for a datagram that has been seen before or is too old to tell. */
  public static final int REPLAYED = -1;

  /** What {@link #open} gives for a datagram that the peer did not seal. */
  public static final int FORGED = -2;

  private static final long SEQUENCES = 1L << 32;

  private final int connectionId;
  private final Gcm sealer;
  private final Gcm opener;
  private final ReplayWindow window = new ReplayWindow();
  private long nextSequence;

  public DatagramCipher(int connectionId, byte[] sealingKey, byte[] openingKey) {
    this(connectionId, sealingKey, openingKey, 0);
  }

  /** A cipher whose first datagram has the given sequence number. */
  public DatagramCipher(int connectionId, byte[] sealingKey, byte[] openingKey, long sequence) {
    this.connectionId = connectionId;
    if (sealingKey.length != KEY_BYTES || openingKey.length != KEY_BYTES) {
      throw new IllegalArgumentException("a key must be " + KEY_BYTES + " bytes");
    }
    this.sealer = Gcm.fastest(sealingKey);
    this.opener = Gcm.fastest(openingKey);
    this.nextSequence = sequence;
  }

  /** The connection that a datagram of at least {@link #HEADER_BYTES} claims to belong to. */
  public static int connectionIdOf(byte[] datagram, int offset) {
    return Bytes.i32(datagram, offset);
  }

  /** Reads the cipher's state, only to bring it into the processor's cache. */
  public int prefetch() {
    return (window.isFresh(0) ? 1 : 0)
        + (sealer instanceof JdkGcm ? 1 : 0)
        + (opener instanceof JdkGcm ? 1 : 0);
  }

  public int connectionId() {
    return connectionId;
  }

  /** How many more datagrams can be sealed. Sequences never wrap, as a nonce must never repeat. */
  public long sequencesLeft() {
    return SEQUENCES - nextSequence;
  }

  /** Writes a datagram, {@link #OVERHEAD_BYTES} longer than its payload, and returns its size. */
  public int seal(byte[] payload, int offset, int length, byte[] datagram, int at) {
    if (length > MAX_PAYLOAD_BYTES || sequencesLeft() == 0) {
      throw new IllegalStateException("the payload is too large or the key is spent");
    }
    long header = Integer.toUnsignedLong(connectionId) | nextSequence++ << Integer.SIZE;
    sealer.seal(header, payload, offset, length, datagram, Bytes.put64(datagram, at, header));
    return length + OVERHEAD_BYTES;
  }

  /**
   * Writes the payload to the start of an array of {@link #MAX_PAYLOAD_BYTES} or more.
   *
   * @return its length, {@link #REPLAYED} or {@link #FORGED}
   */
  public int open(byte[] datagram, int offset, int length, byte[] payload) {
    if (length < OVERHEAD_BYTES || length > MAX_DATAGRAM_BYTES) {
      return FORGED;
    }
    long header = Bytes.i64(datagram, offset);
    long sequence = header >>> Integer.SIZE;
    if (!window.isFresh(sequence)) {
      return REPLAYED;
    }
    int size = length - OVERHEAD_BYTES;
    if (!opener.open(header, datagram, offset + HEADER_BYTES, size, payload)) {
      return FORGED;
    }
    // Only now, or one forged datagram could push the window past every real one.
    window.accept(sequence);
    return size;
  }
}
