package dev.throng.protocol.wire;

import java.security.GeneralSecurityException;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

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
  public static final int OVERHEAD_BYTES = HEADER_BYTES + 16;
  public static final int MAX_DATAGRAM_BYTES = 1_200;
  public static final int MAX_PAYLOAD_BYTES = MAX_DATAGRAM_BYTES - OVERHEAD_BYTES;

  /** What {@link #open} gives for a datagram that has been seen before or is too old to tell. */
  public static final int REPLAYED = -1;

  /** What {@link #open} gives for a datagram that the peer did not seal. */
  public static final int FORGED = -2;

  private static final int TAG_BITS = 128;
  private static final long SEQUENCES = 1L << 32;

  private final int connectionId;
  private final SecretKeySpec sealingKey;
  private final SecretKeySpec openingKey;
  // One cipher for each key, since a cipher expands its key anew whenever the key changes.
  private final Cipher sealer = newCipher();
  private final Cipher opener = newCipher();
  private final ReplayWindow window = new ReplayWindow();
  private final byte[] nonce = new byte[12];
  private long nextSequence;

  public DatagramCipher(int connectionId, byte[] sealingKey, byte[] openingKey) {
    this(connectionId, sealingKey, openingKey, 0);
  }

  /** A cipher whose first datagram has the given sequence number. */
  public DatagramCipher(int connectionId, byte[] sealingKey, byte[] openingKey, long sequence) {
    this.connectionId = connectionId;
    this.sealingKey = new SecretKeySpec(sealingKey, "AES");
    this.openingKey = new SecretKeySpec(openingKey, "AES");
    this.nextSequence = sequence;
  }

  /** The connection that a datagram of at least {@link #HEADER_BYTES} claims to belong to. */
  public static int connectionIdOf(byte[] datagram, int offset) {
    return Bytes.i32(datagram, offset);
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
    Bytes.put32(nonce, 0, connectionId);
    Bytes.put32(nonce, 4, (int) nextSequence++);
    System.arraycopy(nonce, 0, datagram, at, HEADER_BYTES);
    try {
      sealer.init(Cipher.ENCRYPT_MODE, sealingKey, new GCMParameterSpec(TAG_BITS, nonce));
      return HEADER_BYTES + sealer.doFinal(payload, offset, length, datagram, at + HEADER_BYTES);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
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
    long sequence = Integer.toUnsignedLong(Bytes.i32(datagram, offset + 4));
    if (!window.isFresh(sequence)) {
      return REPLAYED;
    }
    System.arraycopy(datagram, offset, nonce, 0, HEADER_BYTES);
    try {
      opener.init(Cipher.DECRYPT_MODE, openingKey, new GCMParameterSpec(TAG_BITS, nonce));
      int size = opener.doFinal(datagram, offset + HEADER_BYTES, length - HEADER_BYTES, payload);
      // Only now, or one forged datagram could push the window past every real one.
      window.accept(sequence);
      return size;
    } catch (AEADBadTagException e) {
      return FORGED;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Cipher newCipher() {
    try {
      return Cipher.getInstance("AES/GCM/NoPadding");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
