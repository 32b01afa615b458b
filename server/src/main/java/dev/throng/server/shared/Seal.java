package dev.throng.server.shared;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Optional;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.KDF;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.HKDFParameterSpec;

/**
 * AES-256-GCM, under a key that HKDF derives from the cluster's secret for one purpose.
 *
 * <pre>
 * header, which ends with the nonce (12) | ciphertext | tag (16)
 * </pre>
 *
 * The header can be read by anyone, and changed by nobody.
 */
public final class Seal {
  public static final int NONCE_BYTES = 12;
  public static final int TAG_BYTES = 16;
  private static final int KEY_BYTES = 32;

  private final SecretKey key;

  public Seal(byte[] secret, String purpose) {
    try {
      key =
          KDF.getInstance("HKDF-SHA256")
              .deriveKey(
                  "AES",
                  HKDFParameterSpec.ofExtract()
                      .addIKM(secret)
                      .thenExpand(purpose.getBytes(UTF_8), KEY_BYTES));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  /** No nonce may be used twice for one purpose. */
  public byte[] close(byte[] header, byte[] plain) {
    byte[] sealed = Arrays.copyOf(header, header.length + plain.length + TAG_BYTES);
    try {
      cipher(Cipher.ENCRYPT_MODE, sealed, header.length)
          .doFinal(plain, 0, plain.length, sealed, header.length);
      return sealed;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Empty unless this seal closed just these bytes. */
  public Optional<byte[]> open(byte[] sealed, int headerBytes) {
    if (sealed.length < headerBytes + TAG_BYTES) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          cipher(Cipher.DECRYPT_MODE, sealed, headerBytes)
              .doFinal(sealed, headerBytes, sealed.length - headerBytes));
    } catch (AEADBadTagException _) {
      return Optional.empty();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  private Cipher cipher(int mode, byte[] sealed, int headerBytes) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(
        mode,
        key,
        new GCMParameterSpec(
            TAG_BYTES * Byte.SIZE, sealed, headerBytes - NONCE_BYTES, NONCE_BYTES));
    cipher.updateAAD(sealed, 0, headerBytes);
    return cipher;
  }
}
