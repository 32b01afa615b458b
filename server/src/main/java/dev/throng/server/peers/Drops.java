package dev.throng.server.peers;

import io.micrometer.core.instrument.MeterRegistry;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts the messages that are dropped, and logs each reason at most once a minute. */
final class Drops {
  private static final Logger LOG = LoggerFactory.getLogger(Drops.class);
  private static final long QUIET_MS = 60_000;

  private final InstantSource clock;
  private final MeterRegistry meters;
  private final Map<Reason, Long> quietUntilMs = new EnumMap<>(Reason.class);

  enum Reason {
    FORGED,
    STALE,
    REPLAYED,
    UNREADABLE,
    TOO_LARGE
  }

  Drops(InstantSource clock, MeterRegistry meters) {
    this.clock = clock;
    this.meters = meters;
  }

  synchronized void count(Reason reason, String why) {
    String tag = reason.name().toLowerCase(Locale.ROOT);
    meters.counter("throng.peers.dropped", "reason", tag).increment();
    if (clock.millis() >= quietUntilMs.getOrDefault(reason, Long.MIN_VALUE)) {
      quietUntilMs.put(reason, clock.millis() + QUIET_MS);
      LOG.warn("A message between nodes was dropped: {}", why);
    }
  }
}
