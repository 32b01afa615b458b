package dev.throng.server.shared;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.shared.SharedCache.Count;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MemoryCacheTests {
  private static final Duration MINUTE = Duration.ofMinutes(1);

  private Instant now = Instant.parse("2030-01-01T00:00:00Z");
  private final MeterRegistry meters = new SimpleMeterRegistry();
  private final SharedCache cache = new MemoryCache(100, () -> now, meters);

  @Test
  void valueIsTakenOnceAndOnlyInTime() {
    cache.put("early", "1", MINUTE);
    cache.put("late", "2", MINUTE);

    now = now.plus(MINUTE).minusMillis(1);
    assertThat(cache.take("early")).contains("1");
    assertThat(cache.take("early")).isEmpty();
    now = now.plusMillis(1);
    assertThat(cache.take("late")).isEmpty();
  }

  @Test
  void windowRunsFromTheFirstCount() {
    cache.increment("key", MINUTE);
    now = now.plusSeconds(45);

    assertThat(cache.increment("key", MINUTE)).isEqualTo(new Count(2, Duration.ofSeconds(15)));
    now = now.plusSeconds(15);
    assertThat(cache.count("key")).isEqualTo(new Count(0, Duration.ZERO));
    assertThat(cache.increment("key", MINUTE)).isEqualTo(new Count(1, MINUTE));
  }

  @Test
  void countsFromManyThreadsAllLand() {
    IntStream.range(0, 10_000).parallel().forEach(_ -> cache.increment("key", MINUTE));

    assertThat(cache.count("key").value()).isEqualTo(10_000);
  }

  @Test
  void floodIsBoundedAndCounted() {
    IntStream.range(0, 1_000).forEach(i -> cache.put("key" + i, "value", MINUTE));

    assertThat(meters.get("throng.cache.entries").gauge().value()).isEqualTo(100);
    assertThat(meters.counter("throng.cache.evictions").count()).isEqualTo(900);
  }
}
