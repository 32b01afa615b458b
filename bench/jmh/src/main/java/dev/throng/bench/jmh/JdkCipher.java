package dev.throng.bench.jmh;

import static dev.throng.protocol.wire.DatagramCipher.HEADER_BYTES;

import dev.throng.protocol.wire.Bytes;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** The baseline: the same datagrams from the JDK's AES-GCM, with no window against replays. */
final class JdkCipher implements Datagram.End {
  private static final int NONCE_BYTES = 12;
  private static final int TAG_BITS = 128;

  private final int connectionId;
  private final SecretKeySpec sealingKey;
  private final SecretKeySpec openingKey;

  // One for each key, since a Cipher expands its key anew whenever it changes.
  private final Cipher sealer = Cipher.getInstance("AES/GCM/NoPadding");
  private final Cipher opener = Cipher.getInstance("AES/GCM/NoPadding");

  private final byte[] nonce = new byte[NONCE_BYTES];
  private int sequence;

  JdkCipher(int connectionId, byte[] sealingKey, byte[] openingKey)
      throws GeneralSecurityException {
    this.connectionId = connectionId;
    this.sealingKey = new SecretKeySpec(sealingKey, "AES");
    this.openingKey = new SecretKeySpec(openingKey, "AES");
  }

  @Override
  public int seal(byte[] payload, byte[] datagram) throws GeneralSecurityException {
    Bytes.put32(nonce, Bytes.put32(nonce, 0, connectionId), sequence++);
    System.arraycopy(nonce, 0, datagram, 0, HEADER_BYTES);
    sealer.init(Cipher.ENCRYPT_MODE, sealingKey, new GCMParameterSpec(TAG_BITS, nonce));
    return HEADER_BYTES + sealer.doFinal(payload, 0, payload.length, datagram, HEADER_BYTES);
  }

  @Override
  public int open(byte[] datagram, int length, byte[] payload) throws GeneralSecurityException {
    System.arraycopy(datagram, 0, nonce, 0, HEADER_BYTES);
    opener.init(Cipher.DECRYPT_MODE, openingKey, new GCMParameterSpec(TAG_BITS, nonce));
    return opener.doFinal(datagram, HEADER_BYTES, length - HEADER_BYTES, payload);
  }
}
