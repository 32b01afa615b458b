package dev.throng.protocol.wire;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** The JDK's cipher: one for each key, since it expands a key anew whenever the key changes. */
final class JdkGcm implements Gcm {
  private final SecretKeySpec key;
  private final Cipher cipher;

  JdkGcm(byte[] key) {
    this.key = new SecretKeySpec(key, "AES");
    try {
      cipher = Cipher.getInstance("AES/GCM/NoPadding");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void seal(long nonce, byte[] plain, int offset, int length, byte[] sealed, int at) {
    try {
      cipher.init(Cipher.ENCRYPT_MODE, key, parameters(nonce));
      cipher.doFinal(plain, offset, length, sealed, at);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public boolean open(long nonce, byte[] sealed, int offset, int length, byte[] plain) {
    try {
      cipher.init(Cipher.DECRYPT_MODE, key, parameters(nonce));
      cipher.doFinal(sealed, offset, length + TAG_BYTES, plain);
      return true;
    } catch (AEADBadTagException e) {
      return false;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  private static GCMParameterSpec parameters(long nonce) {
    var bytes = ByteBuffer.allocate(NONCE_BYTES).order(ByteOrder.LITTLE_ENDIAN).putLong(nonce);
    return new GCMParameterSpec(TAG_BYTES * Byte.SIZE, bytes.array());
  }
}
