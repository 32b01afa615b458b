package dev.throng.server.shared;

import java.time.Duration;
import java.util.Optional;

/**
 * Values and counters that expire, and that may be lost sooner. Each call is atomic, touches one
 * key, and is one Redis command or transaction. Calls may block for a round trip.
 */
public interface SharedCache {
  /** {@code SET key value PX}. */
  void put(String key, String value, Duration lifetime);

  /** {@code GET}. */
  Optional<String> peek(String key);

  /** {@code GETDEL}: of all who race for a value, one gets it. */
  Optional<String> take(String key);

  /** {@code INCR}, and {@code PEXPIRE NX}: the window opens with the first count. */
  Count increment(String key, Duration window);

  /** {@code GET} and {@code PTTL}: zero, with no time left, if the window is not open. */
  Count count(String key);

  /** A counter, and the time until it returns to zero. */
  record Count(long value, Duration timeLeft) {}
}
