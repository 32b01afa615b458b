package dev.throng.server.move;

import dev.throng.engine.Input;
import dev.throng.server.zone.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** A node's zone role, as moves see it. Call it, and all that it gives, on its {@link #thread}. */
public interface Premises {
  Executor thread();

  /** The fullest first. */
  List<ZoneId> zones();

  /**
   * Begins a move once any other is over and the zone is open. It is empty if the zone has gone.
   */
  CompletableFuture<Optional<Outbound>> sendOff(ZoneId zone);

  /** Starts a zone that waits for its world, or throws a {@link Setback}. */
  Inbound expect(ZoneId zone);

  /** Takes what has reached a zone's last node too late. */
  void receive(ZoneId zone, List<Input> inputs, List<Courier.Ending> endings);
}
