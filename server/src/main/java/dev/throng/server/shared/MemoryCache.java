package dev.throng.server.shared;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import com.github.benmanes.caffeine.cache.RemovalCause;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.TimeUnit;

/** The cache of a cluster of one node. When it is full, the least used entries are dropped. */
public final class MemoryCache implements SharedCache {
  private static final int CAPACITY = 200_000;

  private final InstantSource clock;
  private final ConcurrentMap<String, Entry> entries;

  private record Entry(String value, Instant expiresAt) {}

  public MemoryCache(InstantSource clock, MeterRegistry meters) {
    this(CAPACITY, clock, meters);
  }

  MemoryCache(int capacity, InstantSource clock, MeterRegistry meters) {
    this.clock = clock;
    Counter evictions = meters.counter("throng.cache.evictions");
    entries =
        Caffeine.newBuilder()
            .maximumSize(capacity)
            .executor(Runnable::run)
            .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
            .expireAfter(Expiry.writing((String _, Entry entry) -> timeLeft(entry)))
            .evictionListener(
                (_, _, cause) -> {
                  if (cause == RemovalCause.SIZE) {
                    evictions.increment();
                  }
                })
            .build()
            .asMap();
    Gauge.builder("throng.cache.entries", entries, Map::size).register(meters);
  }

  @Override
  public void put(String key, String value, Duration lifetime) {
    entries.put(key, new Entry(value, clock.instant().plus(lifetime)));
  }

  @Override
  public Optional<String> peek(String key) {
    return Optional.ofNullable(entries.get(key)).map(Entry::value);
  }

  @Override
  public Optional<String> take(String key) {
    return Optional.ofNullable(entries.remove(key)).map(Entry::value);
  }

  @Override
  public Count increment(String key, Duration window) {
    Entry counter =
        entries.merge(
            key,
            new Entry("1", clock.instant().plus(window)),
            (old, _) -> new Entry(Long.toString(Long.parseLong(old.value()) + 1), old.expiresAt()));
    return asCount(Objects.requireNonNull(counter));
  }

  @Override
  public Count count(String key) {
    Entry counter = entries.get(key);
    return counter == null ? new Count(0, Duration.ZERO) : asCount(counter);
  }

  private Count asCount(Entry counter) {
    return new Count(Long.parseLong(counter.value()), timeLeft(counter));
  }

  private Duration timeLeft(Entry entry) {
    Duration left = Duration.between(clock.instant(), entry.expiresAt());
    return left.isNegative() ? Duration.ZERO : left;
  }
}
