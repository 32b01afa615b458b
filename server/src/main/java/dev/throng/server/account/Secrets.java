package dev.throng.server.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Makes and compares secrets. Each is 256 bits, written as 43 URL-safe characters. */
final class Secrets {
  static final String FORM = "[\\w-]{43}";

  private static final SecureRandom RANDOM = new SecureRandom();
  private static final Base64.Encoder TEXT = Base64.getUrlEncoder().withoutPadding();

  private Secrets() {}

  static byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    RANDOM.nextBytes(bytes);
    return bytes;
  }

  static String random() {
    return TEXT.encodeToString(randomBytes(32));
  }

  /** A secret that only one who has both the others can make. */
  static String derive(String secret, String salt) {
    try {
      Mac mac = Mac.getInstance("HmacSHA256");
      mac.init(new SecretKeySpec(salt.getBytes(UTF_8), "HmacSHA256"));
      return TEXT.encodeToString(mac.doFinal(secret.getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("every JDK has HmacSHA256", e);
    }
  }

  /** What is stored in a secret's place. */
  static String digest(String secret) {
    return derive(secret, "throng digest 1");
  }

  static boolean matches(String secret, String digest) {
    return MessageDigest.isEqual(digest(secret).getBytes(UTF_8), digest.getBytes(UTF_8));
  }
}
