package dev.throng.protocol.wire;

/**
 * AES-128-GCM under one key, with no associated data. A nonce is the eight little-endian bytes of a
 * long and four zeros.
 */
sealed interface Gcm permits JdkGcm, OpenSslGcm {
  int NONCE_BYTES = 12;
  int TAG_BYTES = 16;

  static Gcm fastest(byte[] key) {
    return OpenSslGcm.isAvailable() ? new OpenSslGcm(key) : new JdkGcm(key);
  }

  /** Writes the ciphertext and then the tag. */
  void seal(long nonce, byte[] plain, int offset, int length, byte[] sealed, int at);

  /**
   * Writes the plaintext to the start of an array, and says whether the tag was right.
   *
   * @param length of the plaintext, so without the tag that follows
   */
  boolean open(long nonce, byte[] sealed, int offset, int length, byte[] plain);
}
