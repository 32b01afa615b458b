package dev.throng.cli.node;

import dev.throng.server.ops.Status;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a node tells its probes in each phase of its life. */
final class Probes implements Status {
  private record Phase(BooleanSupplier live, Supplier<List<String>> obstacles) {}

  private volatile Phase phase = passing("the node is starting");

  void openingDatabase() {
    phase = passing("the node is starting, and waits for the database");
  }

  void running(BooleanSupplier live, Supplier<List<String>> obstacles) {
    phase = new Phase(live, obstacles);
  }

  void stopping() {
    phase = passing("the node is stopping");
  }

  @Override
  public List<String> whyUnhealthy() {
    return phase.live().getAsBoolean() ? List.of() : List.of("a zone or the game port is stuck");
  }

  @Override
  public List<String> whyNotReady() {
    return Stream.concat(whyUnhealthy().stream(), phase.obstacles().get().stream()).toList();
  }

  // Healthy, or a supervisor would kill the node in the middle of a migration or of its last saves.
  private static Phase passing(String reason) {
    return new Phase(() -> true, () -> List.of(reason));
  }
}
