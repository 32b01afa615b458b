package dev.throng.engine;

import dev.throng.protocol.movement.Position;

/** Something that a tick leaves for the outside to do or to know. */
public sealed interface Output {
  record Joined(long characterId, int entityId, Position position, int facing) implements Output {}

  /** The character could not join, as every entity id is in use or resting. */
  record NoRoom(long characterId) implements Output {}

  /** State to write behind the game. */
  record Save(long characterId, Position position, int facing) implements Output {}

  /** The character is gone, and its last {@link Save} came before this. */
  record Left(long characterId) implements Output {}
}
