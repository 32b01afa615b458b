package dev.throng.server.social;

import io.micrometer.core.instrument.Counter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Has one feature read its guests, in batches and one at a time, so the newest read wins. */
final class Reader {
  private static final Logger LOG = LoggerFactory.getLogger(Reader.class);
  private static final int MOST_IN_A_BATCH = 500;
  private static final int RETRY_MS = 1_000;

  private final Society society;
  private final Feature feature;
  private final Counter failures;

  /** Each with what completes once it has been read, or a read of it has failed. */
  private final Map<Guest, CompletableFuture<Void>> due = new LinkedHashMap<>();

  private boolean reading;
  private boolean failing;
  private long retryAtMs;

  Reader(Society society, Feature feature) {
    this.society = society;
    this.feature = feature;
    failures =
        society.means().meters().counter("throng.social.read.failures", "feature", feature.name());
  }

  CompletableFuture<Void> read(Guest guest) {
    if (due.isEmpty()) {
      society.thread().execute(this::advance);
    }
    return due.computeIfAbsent(guest, _ -> new CompletableFuture<>());
  }

  void forget(Guest guest) {
    Optional.ofNullable(due.remove(guest)).ifPresent(read -> read.complete(null));
  }

  void advance() {
    if (reading || due.isEmpty() || (failing && society.nowMs() < retryAtMs)) {
      return;
    }
    reading = true;
    List<Guest> batch = due.keySet().stream().limit(MOST_IN_A_BATCH).toList();
    List<CompletableFuture<Void>> awaited = batch.stream().map(due::remove).toList();
    var _ =
        society
            .aside(() -> feature.read(batch))
            .thenAccept(Runnable::run)
            .whenComplete(
                (_, failure) -> {
                  reading = false;
                  if (failure == null) {
                    failing = false;
                    batch.forEach(guest -> society.hasRead(feature, guest));
                  } else {
                    retry(batch, failure);
                  }
                  awaited.forEach(read -> read.complete(null));
                  advance();
                });
  }

  private void retry(List<Guest> batch, Throwable failure) {
    failures.increment();
    if (!failing) {
      LOG.warn("Players' {} could not be read, and will be tried again", feature.name(), failure);
    }
    failing = true;
    retryAtMs = society.nowMs() + RETRY_MS;
    for (Guest guest : batch) {
      if (!guest.left) {
        due.putIfAbsent(guest, new CompletableFuture<>());
      }
    }
  }
}
