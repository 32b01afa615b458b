package dev.throng.server.social.chat;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** What chat counts. */
final class Meters {
  final Counter deliveries;
  final Counter behind;
  final Counter tooFast;
  final Counter unaddressed;
  final Counter evictions;

  private final MeterRegistry registry;
  private final Map<String, Counter> linesByChannel = new HashMap<>();

  Meters(MeterRegistry registry) {
    this.registry = registry;
    deliveries = registry.counter("throng.chat.deliveries");
    behind = registry.counter("throng.chat.dropped", "reason", "behind");
    tooFast = registry.counter("throng.chat.dropped", "reason", "too_fast");
    unaddressed = registry.counter("throng.chat.dropped", "reason", "no_audience");
    evictions = registry.counter("throng.chat.history.evictions");
  }

  void said(String channel) {
    linesByChannel
        .computeIfAbsent(channel, _ -> registry.counter("throng.chat.lines", "channel", channel))
        .increment();
  }

  void gauge(String name, Supplier<Number> level) {
    Gauge.builder("throng.chat." + name, level).register(registry);
  }
}
