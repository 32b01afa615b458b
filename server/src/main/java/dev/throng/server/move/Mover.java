package dev.throng.server.move;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.server.cluster.Member;
import dev.throng.server.cluster.Placer;
import dev.throng.server.zone.ZoneId;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds a node for a zone, and tries a few times to move it there. */
final class Mover {
  /** In place of a node's id. */
  static final long ANYWHERE = 0;

  private static final Logger LOG = LoggerFactory.getLogger(Mover.class);
  private static final int ATTEMPTS = 3;
  private static final Duration BETWEEN_ATTEMPTS = Duration.ofMillis(300);

  private final Tools tools;
  private final Timer pauses;
  private long attempts;

  Mover(Tools tools) {
    this.tools = tools;
    pauses =
        Timer.builder("throng.move.pause")
            .description(
                "From a zone's last tick here until its clients were playing on another node")
            .serviceLevelObjectives(
                IntStream.of(100, 250, 500, 1_000, 2_000, 5_000)
                    .mapToObj(Duration::ofMillis)
                    .toArray(Duration[]::new))
            .register(tools.means().meters());
    Arrays.stream(Outcome.Result.values()).forEach(this::counter);
  }

  /** It goes by the roll as it stands, and always completes. */
  CompletableFuture<Outcome> move(ZoneId zone, long node) {
    return attempt(zone, node, new ArrayList<>())
        .thenApply(
            outcome -> {
              LOG.info("The zone {}", outcome);
              return outcome;
            });
  }

  private CompletableFuture<Outcome> attempt(ZoneId zone, long node, List<Long> tried) {
    Member target = choose(zone, node, tried).orElse(null);
    if (target == null) {
      String why =
          node == ANYWHERE ? "no other node takes zones of " : "that node takes no zones of ";
      return completedFuture(
          Outcome.of(zone, Outcome.Result.STAYED, why + "the realm " + zone.realm()));
    }
    tried.add(target.id());
    return tools
        .premises()
        .sendOff(zone)
        .thenCompose(
            found ->
                found
                    .map(
                        outbound ->
                            new Departure(
                                    tools,
                                    zone,
                                    outbound,
                                    target,
                                    tools.means().peers().self() + ":" + ++attempts)
                                .run()
                                .thenCompose(outcome -> review(zone, node, tried, outcome)))
                    .orElseGet(
                        () ->
                            completedFuture(
                                Outcome.of(
                                    zone, Outcome.Result.CLOSED, "it is no longer on this node"))));
  }

  private CompletableFuture<Outcome> review(
      ZoneId zone, long node, List<Long> tried, Outcome outcome) {
    counter(outcome.result()).increment();
    if (outcome.result() == Outcome.Result.MOVED) {
      pauses.record(Duration.ofMillis(outcome.pauseMs()));
    }
    if (outcome.result() != Outcome.Result.STAYED || tried.size() == ATTEMPTS) {
      return completedFuture(outcome);
    }
    LOG.info("The zone {}. It will be tried again", outcome);
    // With no database, a move could only freeze the zone.
    return tools
        .after(BETWEEN_ATTEMPTS)
        .thenCompose(_ -> tools.aside(tools.membership().roll()::refresh))
        .thenCompose(_ -> attempt(zone, node, tried))
        .exceptionally(_ -> outcome);
  }

  private Optional<Member> choose(ZoneId zone, long node, List<Long> tried) {
    Placer placer = tools.membership().placer();
    Predicate<Member> fits =
        member ->
            member.id() != tools.membership().node() && (node == ANYWHERE || member.id() == node);
    return placer
        .choose(zone.realm(), fits.and(member -> !tried.contains(member.id())))
        .or(() -> placer.choose(zone.realm(), fits));
  }

  private Counter counter(Outcome.Result result) {
    return tools
        .means()
        .meters()
        .counter("throng.moves", "result", result.name().toLowerCase(Locale.ROOT));
  }
}
