package dev.throng.cli.agones;

import dev.throng.cli.agones.Sidecar.Report;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides what to tell the sidecar. Agones does not promise the state that it is asked for, so each
 * step starts from the state that it reports, and asks again if that is not the one wanted.
 */
final class Steward {
  private static final Logger LOG = LoggerFactory.getLogger(Steward.class);

  /** A Fleet at its largest makes no room, and yet its update has to end. */
  private static final Duration LONGEST_WAIT_FOR_ROOM = Duration.ofMinutes(5);

  private static final long NEVER = Long.MAX_VALUE;

  private final Sidecar sidecar;
  private final Duration idleAfter;
  private volatile @Nullable Tenant tenant;
  private volatile boolean stopping;
  private volatile boolean allocated;
  private long idleAtMs = Long.MIN_VALUE;
  private long nextSinceMs = NEVER;
  private boolean surplus;

  Steward(Sidecar sidecar, Duration idleAfter) {
    this.sidecar = sidecar;
    this.idleAfter = idleAfter;
  }

  void serve(Tenant started) {
    tenant = started;
  }

  /** From now on the node only says that it is healthy, so that it has its time to save. */
  void stopping() {
    stopping = true;
  }

  boolean isAllocated() {
    return allocated;
  }

  void step(long nowMs) throws IOException {
    Tenant node = tenant;
    if (node == null || stopping || node.isHealthy()) {
      sidecar.send(Report.HEALTH);
    }
    if (node == null || stopping) {
      return;
    }
    GameServer server = sidecar.read();
    allocated = server.state().equals("Allocated");
    if (server.surplus()) {
      makeWay(node, nowMs);
    }
    boolean occupied = node.isOccupied();
    if (occupied) {
      idleAtMs = nowMs + idleAfter.toMillis();
    }
    boolean needed = occupied || nowMs < idleAtMs;
    if (!server.doomed() && !stopping) {
      askFor(needed, server.state());
    }
  }

  /** Always by way of Ready, at which Agones starts to hold a server to its health. */
  private void askFor(boolean needed, String state) throws IOException {
    if (state.equals("Scheduled") || state.equals("Starting") || (allocated && !needed)) {
      sidecar.send(Report.READY);
    } else if (needed && (state.equals("Ready") || state.equals("Reserved"))) {
      sidecar.send(Report.ALLOCATE);
    }
  }

  private void makeWay(Tenant node, long nowMs) {
    if (!surplus) {
      surplus = true;
      LOG.info("The Fleet wants this node gone, and it will leave in its turn");
      node.becomeSurplus();
    }
    nextSinceMs = node.isNextToLeave() ? Math.min(nextSinceMs, nowMs) : NEVER;
    if (nextSinceMs != NEVER
        && (node.fitsElsewhere() || nowMs - nextSinceMs >= LONGEST_WAIT_FOR_ROOM.toMillis())) {
      stopping = true;
      node.leave();
    }
  }
}
