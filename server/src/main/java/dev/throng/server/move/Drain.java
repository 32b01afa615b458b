package dev.throng.server.move;

import dev.throng.server.cluster.Directory;
import dev.throng.server.zone.ZoneId;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Moves every zone off a node that is closed, a few at a time. */
final class Drain {
  static final int AT_ONCE = 8;

  private final Tools tools;
  private final Mover mover;
  private final Set<ZoneId> begun = new HashSet<>();
  private final Map<ZoneId, Outcome> outcomes = new LinkedHashMap<>();
  private final CompletableFuture<List<Outcome>> report = new CompletableFuture<>();
  private CompletableFuture<?> pass = new CompletableFuture<>();

  Drain(Tools tools, Mover mover) {
    this.tools = tools;
    this.mover = mover;
  }

  /**
   * Gives the outcome of every zone, by the limit.
   *
   * @param thorough whether to wait for zones that other nodes send before they see that it is
   *     closed
   */
  CompletableFuture<List<Outcome>> run(Duration limit, boolean thorough) {
    var _ =
        tools.after(limit).thenRun(() -> finish("time ran out, though it may still be on its way"));
    CompletableFuture<?> last = look();
    if (thorough) {
      CompletableFuture<Void> known =
          tools.after(tools.membership().interval().multipliedBy(3).dividedBy(2));
      last = last.thenCompose(_ -> known).thenCompose(_ -> look());
    }
    var _ =
        last.whenComplete(
            (_, failure) ->
                finish(
                    failure != null
                        ? "the database does not answer"
                        : "the node has been opened again"));
    return report;
  }

  /** A renewal tells the others that the node is closed, and starts whatever they have given it. */
  private CompletableFuture<?> look() {
    return tools
        .aside(
            () -> {
              Directory.Survey survey = tools.membership().roll().refresh();
              tools.membership().renew();
              return survey;
            })
        .thenCompose(
            _ -> {
              pass = new CompletableFuture<>();
              advance();
              return pass;
            });
  }

  private void advance() {
    for (ZoneId zone : tools.premises().zones()) {
      if (report.isDone() || tools.membership().isOpen() || underWay() == AT_ONCE) {
        break;
      }
      if (begun.add(zone)) {
        var _ =
            mover
                .move(zone, Mover.ANYWHERE)
                .thenAcceptAsync(
                    outcome -> {
                      outcomes.put(zone, outcome);
                      advance();
                    },
                    tools.thread());
      }
    }
    if (underWay() == 0) {
      pass.complete(null);
    }
  }

  private int underWay() {
    return begun.size() - outcomes.size();
  }

  private void finish(String whyLeft) {
    if (!report.isDone()) {
      var all = new LinkedHashMap<>(outcomes);
      tools
          .premises()
          .zones()
          .forEach(zone -> all.putIfAbsent(zone, Outcome.of(zone, Outcome.Result.STAYED, whyLeft)));
      report.complete(List.copyOf(all.values()));
    }
  }
}
