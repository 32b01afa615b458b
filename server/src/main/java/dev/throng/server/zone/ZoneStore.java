package dev.throng.server.zone;

import dev.throng.engine.Stored;
import dev.throng.engine.map.ObjectChange;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Where the changes to persistent zones last. Calls come from any thread and never block, and those
 * for one zone take effect in the order in which they were made. Each is retried through outages.
 */
public interface ZoneStore {
  /**
   * Raises the zone's epoch, which shuts out every earlier writer, and reads its changes. The
   * result is empty, and nothing has changed, unless the node is enrolled and owns the zone.
   */
  CompletableFuture<Optional<Claim>> claim(ZoneId zone, long node);

  /**
   * Writes a change at once. A newer one for the same object replaces one that still waits, and
   * then both futures complete together. They may be one future, so a caller must not complete it,
   * and need listen to it only once.
   *
   * @return true once it is committed; false if the zone has passed to a later epoch. It fails if
   *     too many changes wait.
   */
  CompletableFuture<Boolean> save(ZoneId zone, long epoch, ObjectChange change);

  /** The same for all of a zone's variables. It also fails if they are too large to store. */
  CompletableFuture<Boolean> save(ZoneId zone, long epoch, Stored variables);

  /**
   * What is stored of a zone, and the right to write it.
   *
   * @param changes in order of name, and with no {@code Reverted}
   * @param parameters those that an instance was opened with
   */
  record Claim(long epoch, List<ObjectChange> changes, Stored variables, Stored parameters) {}
}
