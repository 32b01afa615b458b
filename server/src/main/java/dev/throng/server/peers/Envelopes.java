package dev.throng.server.peers;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.throng.server.peers.Drops.Reason;
import dev.throng.server.shared.Seal;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Seals letters, and opens each of those that others have sealed once.
 *
 * <pre>
 * version (1) | sender (16) | sent at, ms since 1970 (8) | zero (4) | number (8) | letter | tag
 * </pre>
 *
 * There is a key for each sender and channel, so an envelope opens nowhere else. A sender's address
 * is random and its numbers rise, so the number can be the nonce.
 */
final class Envelopes {
  static final Duration MAX_SKEW = Duration.ofSeconds(90);
  private static final byte VERSION = 1;
  private static final int ADDRESS_BYTES = 16;
  private static final int SENT_AT = 1 + ADDRESS_BYTES;
  private static final int HEADER_BYTES = SENT_AT + Long.BYTES + Seal.NONCE_BYTES;
  private static final int NUMBER_AT = HEADER_BYTES - Long.BYTES;
  static final int OVERHEAD_BYTES = HEADER_BYTES + Seal.TAG_BYTES;
  private static final SecureRandom RANDOM = new SecureRandom();

  private final byte[] secret;
  private final InstantSource clock;
  private final Drops drops;
  private final byte[] address = new byte[ADDRESS_BYTES];
  private final String self;
  private final AtomicLong numbers = new AtomicLong();

  /** Only holders of the secret get in, and by the time one is forgotten its letters are stale. */
  private final Cache<String, SeenNumbers> seen;

  record Opened(String sender, Letter letter) {}

  Envelopes(byte[] secret, InstantSource clock, Drops drops) {
    this.secret = secret.clone();
    this.clock = clock;
    this.drops = drops;
    RANDOM.nextBytes(address);
    self = HexFormat.of().formatHex(address);
    seen =
        Caffeine.newBuilder()
            .executor(Runnable::run)
            .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
            .expireAfterAccess(MAX_SKEW.multipliedBy(3))
            .build();
  }

  String self() {
    return self;
  }

  byte[] seal(String channel, Letter letter) {
    ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).put(VERSION).put(address);
    header.putLong(SENT_AT, clock.millis()).putLong(NUMBER_AT, numbers.getAndIncrement());
    return sealOf(self, channel).close(header.array(), letter.bytes());
  }

  /** Empty if it is dropped, or is this process's own come back. */
  Optional<Opened> open(String channel, byte[] envelope) {
    if (envelope.length < OVERHEAD_BYTES || envelope[0] != VERSION) {
      return drop(Reason.UNREADABLE, "it is not in a form that this build knows");
    }
    String sender = HexFormat.of().formatHex(envelope, 1, SENT_AT);
    if (sender.equals(self)) {
      return Optional.empty();
    }
    Optional<byte[]> plain = sealOf(sender, channel).open(envelope, HEADER_BYTES);
    if (plain.isEmpty()) {
      return drop(
          Reason.FORGED,
          "it is forged, or from a cluster with another database and the same Redis prefix");
    }
    ByteBuffer header = ByteBuffer.wrap(envelope);
    long ageMs = clock.millis() - header.getLong(SENT_AT);
    if (Math.abs(ageMs) > MAX_SKEW.toMillis()) {
      return drop(
          Reason.STALE,
          "peer %s dated it %d s %s this node's clock; clocks must agree to within %d s"
              .formatted(
                  sender,
                  Math.abs(ageMs) / 1_000,
                  ageMs > 0 ? "behind" : "ahead of",
                  MAX_SKEW.toSeconds()));
    }
    SeenNumbers earlier = seen.get(sender + channel, _ -> new SeenNumbers());
    if (!earlier.isFirstSight(header.getLong(NUMBER_AT), clock.millis())) {
      return drop(Reason.REPLAYED, "it has come from peer " + sender + " before");
    }
    return Letter.read(plain.get())
        .map(letter -> new Opened(sender, letter))
        .or(() -> drop(Reason.UNREADABLE, "it is of a kind that this build does not know"));
  }

  private Seal sealOf(String sender, String channel) {
    return new Seal(secret, "throng peers 1 " + sender + " " + channel);
  }

  private Optional<Opened> drop(Reason reason, String why) {
    drops.count(reason, why);
    return Optional.empty();
  }
}
