package dev.throng.server.zone;

import dev.throng.protocol.movement.Position;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Where characters last. Calls come from any thread and never block, and those for one character
 * take effect in the order in which they were made.
 */
public interface CharacterStore {
  /**
   * Raises the character's epoch, which shuts out every earlier writer, and reads it. The result is
   * empty if the character is gone, and fails within a bound if the database cannot be reached.
   */
  CompletableFuture<Optional<Claim>> claim(long characterId);

  /**
   * Writes the state soon, retrying through outages. A newer state replaces one that still waits.
   *
   * @param onFenced runs, on any thread, if the character has passed to a later epoch or is gone
   */
  void save(Save save, Runnable onFenced);

  /**
   * A character and the right to write it.
   *
   * @param position null for one that has never been saved
   */
  record Claim(
      long characterId, long epoch, String name, @Nullable Position position, int facing) {}

  /** What is written behind the game. */
  record Save(long characterId, long epoch, Position position, int facing) {}
}
