package dev.throng.server.move;

import dev.throng.server.zone.Address;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Has a zone's clients open their second streams, and waits for as long as more keep coming. */
final class Muster {
  private static final Duration BETWEEN_COUNTS = Duration.ofMillis(20);

  /** So many are asked at a time, which the other node hears out from even a single address. */
  private static final int WINDOW = 200;

  /** A far client needs about this long to connect and shake hands. */
  private static final int LULL_MS = 600;

  /** The other node takes many handshakes a step at a time, so the first ends late. */
  private static final int LULL_MS_FOR_EACH = 5;

  private static final int LONGEST_MS = 3_000;

  /** Each client adds this, as their handshakes take turns. */
  private static final int MS_FOR_EACH = 12;

  private final Tools tools;
  private final Outbound zone;
  private final Address address;
  private final Function<List<String>, CompletableFuture<Integer>> count;
  private final Set<String> asked = new HashSet<>();
  private final CompletableFuture<Boolean> done = new CompletableFuture<>();
  private final long beganAtMs;
  private long stirredAtMs;
  private int present;

  /** Those who were missing at the latest lull. They may yet come, but take up no room. */
  private int passedOver;

  /** The function has the other node expect some more sessions, and says how many it holds. */
  Muster(
      Tools tools,
      Outbound zone,
      Address address,
      Function<List<String>, CompletableFuture<Integer>> count) {
    this.tools = tools;
    this.zone = zone;
    this.address = address;
    this.count = count;
    beganAtMs = tools.nowMs();
    stirredAtMs = beganAtMs;
  }

  /** Says whether all have come. */
  CompletableFuture<Boolean> run() {
    call();
    return done;
  }

  private void call() {
    int room = Math.clamp(WINDOW - missing() + passedOver, 0, WINDOW);
    List<String> next =
        zone.players().stream().filter(token -> !asked.contains(token)).limit(room).toList();
    var _ =
        count
            .apply(next)
            .thenAccept(standing -> review(next, standing))
            .exceptionally(
                failure -> {
                  done.completeExceptionally(failure);
                  return null;
                });
  }

  private void review(List<String> expected, int standing) {
    long nowMs = tools.nowMs();
    zone.standBy(expected, address);
    asked.addAll(expected);
    if (standing > present || !expected.isEmpty()) {
      stirredAtMs = nowMs;
    }
    present = standing;
    boolean lull = nowMs - stirredAtMs >= LULL_MS + (long) LULL_MS_FOR_EACH * missing();
    passedOver = lull ? missing() : Math.min(passedOver, missing());

    if (((lull || missing() <= 0) && asked.containsAll(zone.players()))
        || nowMs - beganAtMs >= LONGEST_MS + (long) MS_FOR_EACH * asked.size()) {
      done.complete(present >= zone.players().size());
    } else {
      var _ = tools.after(BETWEEN_COUNTS).thenRun(this::call);
    }
  }

  private int missing() {
    return asked.size() - present;
  }
}
