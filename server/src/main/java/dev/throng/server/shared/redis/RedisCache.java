package dev.throng.server.shared.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.server.shared.SharedCache;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Each entry is a string that expires, at {@code cache:KEY}. */
final class RedisCache implements SharedCache {
  private static final String PREFIX = "cache:";
  private static final String INCREMENT =
      """
      local count = redis.call('INCR', KEYS[1])
      if count == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
      return {count, redis.call('PTTL', KEYS[1])}
      """;
  private static final String COUNT =
      "return {tonumber(redis.call('GET', KEYS[1])) or 0, redis.call('PTTL', KEYS[1])}";

  private final Commands redis;

  RedisCache(Commands redis) {
    this.redis = redis;
  }

  @Override
  public void put(String key, String value, Duration lifetime) {
    redis.set(PREFIX + key, value.getBytes(UTF_8), lifetime);
  }

  @Override
  public Optional<String> peek(String key) {
    return redis.get(PREFIX + key).map(value -> new String(value, UTF_8));
  }

  @Override
  public Optional<String> take(String key) {
    return redis.take(PREFIX + key).map(value -> new String(value, UTF_8));
  }

  @Override
  public Count increment(String key, Duration window) {
    return asCount(redis.run(INCREMENT, List.of(PREFIX + key), List.of(window.toMillis())));
  }

  @Override
  public Count count(String key) {
    return asCount(redis.run(COUNT, List.of(PREFIX + key), List.of()));
  }

  private static Count asCount(List<Long> reply) {
    return new Count(reply.get(0), Duration.ofMillis(Math.max(0, reply.get(1))));
  }
}
