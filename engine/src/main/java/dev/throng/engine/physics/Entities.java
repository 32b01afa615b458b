package dev.throng.engine.physics;

import dev.throng.protocol.movement.Body;
import org.jspecify.annotations.Nullable;

/** Those who are in a {@link Space}. */
public interface Entities {
  /** Every id is below this. */
  int idLimit();

  /** Null if no entity has the id. */
  @Nullable Body body(int id);
}
