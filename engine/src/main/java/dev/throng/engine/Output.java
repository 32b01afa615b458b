package dev.throng.engine;

import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.ChunkKey;

/** Something that a tick leaves for the outside to do or to know. */
public sealed interface Output {
  record Joined(long characterId, int entityId, Position position, int facing) implements Output {}

  /** The character could not join, as every entity id is taken or its ground did not come. */
  record NoRoom(long characterId) implements Output {}

  /** State to write behind the game. */
  record Save(long characterId, Position position, int facing) implements Output {}

  /** The character is gone, and its last {@link Save} came before this. */
  record Left(long characterId) implements Output {}

  /** To be answered, once, with {@link Input.ChunkLoaded}. */
  record LoadChunk(ChunkKey key) implements Output {}

  record SaveObject(ObjectChange change) implements Output {}

  /** A stored change does not fit the map as it now is. */
  record NotRestored(String object, Outcome why) implements Output {}

  /** How a numbered input turned out. What it gave to save came before this. */
  record Answer(long request, Outcome outcome) implements Output {}

  /** An entity was stuck there, which a designer may want to know. */
  record Rescued(int entityId, Position from) implements Output {}

  /** An entity has entered a trigger, or left it. */
  record Crossed(int entityId, String trigger, boolean inward) implements Output {}
}
