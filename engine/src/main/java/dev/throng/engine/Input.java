package dev.throng.engine;

import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import org.jspecify.annotations.Nullable;

/** Something that reaches a world from outside. One that names a missing entity does nothing. */
public sealed interface Input {
  /**
   * A character arrives.
   *
   * @param position where it was; if null, or if nobody can stand there, it gets a spawn point
   */
  record Join(long characterId, String name, @Nullable Position position, int facing)
      implements Input {}

  /** An input for an entity that is in the world. */
  sealed interface ForEntity extends Input {
    int entityId();
  }

  record Leave(int entityId) implements ForEntity {}

  /**
   * A player's steps that the world has not been given before.
   *
   * @param lastNumber the serial of the last one
   */
  @SuppressWarnings("ArrayRecordComponent") // One for each packet: boxing would show in profiles.
  record Steps(int entityId, int lastNumber, int[] steps) implements ForEntity {}

  /** Where a player says that it is, in validated mode. */
  record Reported(int entityId, Report report) implements ForEntity {}

  /** Stands an entity on the floor under a point, if there is one. */
  record Teleport(int entityId, Position to) implements ForEntity {}

  record Hide(int entityId, boolean hidden) implements ForEntity {}
}
