package dev.throng.server.shared;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;

/**
 * A cache whose values only those who have the secret can read or write. A value that was forged,
 * or copied from another key, is not there. Counters are not sealed.
 */
public final class SealedCache implements SharedCache {
  private static final SecureRandom RANDOM = new SecureRandom();

  private final SharedCache cache;
  private final byte[] secret;

  public SealedCache(SharedCache cache, byte[] secret) {
    this.cache = cache;
    this.secret = secret.clone();
  }

  @Override
  public void put(String key, String value, Duration lifetime) {
    byte[] nonce = new byte[Seal.NONCE_BYTES];
    RANDOM.nextBytes(nonce);
    byte[] sealed = sealOf(key).close(nonce, value.getBytes(UTF_8));
    cache.put(key, Base64.getEncoder().encodeToString(sealed), lifetime);
  }

  @Override
  public Optional<String> peek(String key) {
    return cache.peek(key).flatMap(stored -> open(key, stored));
  }

  @Override
  public Optional<String> take(String key) {
    return cache.take(key).flatMap(stored -> open(key, stored));
  }

  @Override
  public Count increment(String key, Duration window) {
    return cache.increment(key, window);
  }

  @Override
  public Count count(String key) {
    return cache.count(key);
  }

  private Optional<String> open(String key, String stored) {
    byte[] sealed;
    try {
      sealed = Base64.getDecoder().decode(stored);
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
    return sealOf(key).open(sealed, Seal.NONCE_BYTES).map(plain -> new String(plain, UTF_8));
  }

  private Seal sealOf(String key) {
    return new Seal(secret, "throng cache 1 " + key);
  }
}
