package dev.throng.server.store.lane;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.throng.engine.goods.Transfer;
import dev.throng.server.store.lane.Verdict.Fate;
import dev.throng.server.zone.CharacterStore.Commit;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** What the lane counts. The money is for its thread alone. */
final class LaneMeters {
  /** A game names its currencies, and reloads can add more. Beyond this many, they are lumped. */
  static final int MOST_FLOWS = 500;

  private record Flow(String meter, String currency, String reason) {}

  final Counter savesReplaced;
  final Counter savesConfirmed;
  final Counter claimsAnswered;
  final Counter claimsHeld;
  final Counter claimsFailed;
  final Counter carefulBatches;
  final Counter failures;

  private final MeterRegistry registry;
  private final Timer batches;
  private final Map<Fate, Counter> saves = new EnumMap<>(Fate.class);
  private final Map<Fate, Counter> commits = new EnumMap<>(Fate.class);
  private final Map<Flow, Counter> flows = new HashMap<>();

  LaneMeters(MeterRegistry registry, Backlog backlog) {
    this.registry = registry;
    savesReplaced = registry.counter("throng.store.saves", "result", "replaced");
    savesConfirmed = registry.counter("throng.store.commits");
    claimsAnswered = registry.counter("throng.store.claims", "result", "answered");
    claimsHeld = registry.counter("throng.store.claims", "result", "held");
    claimsFailed = registry.counter("throng.store.claims", "result", "failed");
    carefulBatches = registry.counter("throng.store.careful.batches");
    failures = registry.counter("throng.store.failures");
    batches = registry.timer("throng.store.batch");
    for (Fate fate : List.of(Fate.WRITTEN, Fate.FENCED, Fate.UNFIT, Fate.STALE, Fate.FORGOTTEN)) {
      saves.put(fate, results("throng.store.saves", fate));
    }
    for (Fate fate : Fate.values()) {
      if (!fate.waits()) {
        commits.put(fate, results("throng.store.goods.commits", fate));
      }
    }
    Gauge.builder("throng.store.waiting.saves", backlog, Backlog::saves).register(registry);
    Gauge.builder("throng.store.waiting.commits", backlog, Backlog::commits).register(registry);
    Gauge.builder("throng.store.waiting.releases", backlog, Backlog::releases).register(registry);
  }

  void batchTook(long nanos) {
    batches.record(nanos, NANOSECONDS);
  }

  void countSave(Fate fate) {
    Objects.requireNonNull(saves.get(fate)).increment();
  }

  void countCommit(Commit write, Fate fate) {
    Objects.requireNonNull(commits.get(fate)).increment();
    if (fate == Fate.WRITTEN) {
      for (Transfer line : write.commit().transfers()) {
        boolean minted = line.from() == Transfer.NOBODY;
        if ((minted || line.to() == Transfer.NOBODY) && write.currencies().contains(line.item())) {
          String meter = minted ? "throng.currency.minted" : "throng.currency.burned";
          counterOf(new Flow(meter, line.item(), line.reason())).increment((double) line.count());
        }
      }
    }
  }

  private Counter counterOf(Flow flow) {
    boolean lumped = flows.size() >= MOST_FLOWS && !flows.containsKey(flow);
    return flows.computeIfAbsent(
        lumped ? new Flow(flow.meter(), "(other)", "(other)") : flow,
        key -> registry.counter(key.meter(), "currency", key.currency(), "reason", key.reason()));
  }

  private Counter results(String name, Fate fate) {
    return registry.counter(name, "result", fate.name().toLowerCase(Locale.ROOT));
  }
}
