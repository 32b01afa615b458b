package dev.throng.engine;

import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that reaches a world from outside. One that names a missing entity does nothing. */
public sealed interface Input {
  /** Someone is to be put down, once the ground there has loaded. */
  sealed interface Arrival extends Input {}

  /**
   * A character arrives.
   *
   * @param position where it was; if null, or if nobody can stand there, it gets a spawn point
   */
  record Join(long characterId, String name, @Nullable Position position, int facing)
      implements Arrival {}

  /**
   * Stands an entity on the floor at a point, if there is one, and gives an {@link Output.Answer}.
   */
  record Teleport(long request, int entityId, Position to) implements Arrival {}

  record Travel(int entityId, Spawn to) implements Arrival {}

  /** Takes an entity back to where it last stood firmly, or else to the spawn point. */
  record Rescue(int entityId) implements Arrival {}

  /** The answer to {@link Output.LoadChunk}. The chunk is null if it could not be made. */
  record ChunkLoaded(ChunkKey key, @Nullable Chunk chunk) implements Input {}

  /** What earlier runs of the zone have stored. It comes first. */
  record Restore(List<ObjectChange> changes) implements Input {}

  /** Changes an object, and gives an {@link Output.Answer}. */
  record Edit(long request, ObjectEdit edit) implements Input {}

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

  record Hide(int entityId, boolean hidden) implements ForEntity {}
}
