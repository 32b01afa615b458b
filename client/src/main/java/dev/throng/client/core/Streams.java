package dev.throng.client.core;

import dev.throng.client.core.Connection.Target;
import org.jspecify.annotations.Nullable;

/** A game's current connection and, while its zone is about to move, a second that stands by. */
final class Streams {
  private static final int ENTER_ATTEMPT_MS = 15_000;
  private static final int RESUME_ATTEMPT_MS = 5_000;

  /** Many games may share a thread, and their first snapshots should not wait for closes. */
  private static final int RETIREMENT_MS = 1_000;

  private final Link link;
  private @Nullable Connection current;
  private @Nullable Connection standby;
  private @Nullable Connection retired;

  Streams(Link link) {
    this.link = link;
  }

  @Nullable Connection current() {
    return current;
  }

  /** Null for a stream that has been given up. */
  @Nullable Connection of(Link.Stream stream) {
    if (current != null && current.stream.equals(stream)) {
      return current;
    }
    return standby != null && standby.stream.equals(stream) ? standby : null;
  }

  boolean hasStandby() {
    return standby != null;
  }

  boolean isStandby(Connection connection) {
    return connection.equals(standby);
  }

  boolean standsByAt(Address node) {
    return standby != null && standby.leadsTo(node);
  }

  /** There must be no current one. */
  void connect(Target target, double nowMs) {
    double deadlineMs = nowMs + (target.resumes() ? RESUME_ATTEMPT_MS : ENTER_ATTEMPT_MS);
    // Two streams to one node would each take the session from the other.
    if (standby != null && standby.leadsTo(target.address())) {
      if (target.resumes()) {
        standby.deadlineMs = deadlineMs;
        keepOnly(standby, nowMs);
        return;
      }
      closeStandby();
    }
    current = new Connection(target, link, deadlineMs);
  }

  void standBy(Address node, double deadlineMs) {
    if (!standsByAt(node)) {
      closeStandby();
      standby = new Connection(new Target(node, null), link, deadlineMs);
    }
  }

  void expire(double nowMs) {
    if (retired != null && nowMs >= retired.deadlineMs) {
      closeRetired();
    }
    if (standby != null && nowMs >= standby.deadlineMs) {
      closeStandby();
    }
  }

  /** Makes either of the two the current one, and gives up the other. */
  void keepOnly(Connection kept, double nowMs) {
    if (isStandby(kept)) {
      closeRetired();
      retired = current;
      if (retired != null) {
        retired.deadlineMs = nowMs + RETIREMENT_MS;
      }
      current = kept;
      standby = null;
    }
    closeStandby();
  }

  void closeAll() {
    closeCurrent();
    closeStandby();
    closeRetired();
  }

  private void closeRetired() {
    if (retired != null) {
      retired.stream.close();
      retired = null;
    }
  }

  void closeCurrent() {
    if (current != null) {
      current.stream.close();
      current = null;
    }
  }

  void closeStandby() {
    if (standby != null) {
      standby.stream.close();
      standby = null;
    }
  }
}
