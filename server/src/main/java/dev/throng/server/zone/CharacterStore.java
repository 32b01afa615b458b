package dev.throng.server.zone;

import dev.throng.engine.Identity;
import dev.throng.engine.Stored;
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
   * empty if the character is gone. It fails if the character cannot be read whole, and within a
   * bound if the database cannot be reached.
   */
  CompletableFuture<Optional<Claim>> claim(long characterId);

  /**
   * Writes the state soon, retrying through outages. A newer state replaces one that still waits,
   * and takes over its commit.
   */
  void save(Save save, Listener listener);

  /** Hears, on any thread, what becomes of the saves that are made under one claim. */
  interface Listener {
    /** The save with this commit number, or a later one, is durable. It may be said twice. */
    void committed(long commit);

    /** A save will never be written, so the character must not play on. */
    void lost(Loss why);
  }

  /** Why a save is given up. */
  enum Loss {
    /** The character has passed to a later epoch, or is gone. */
    FENCED,
    /** Its state is too large or too deep to store. */
    UNFIT
  }

  /**
   * A character and the right to write it.
   *
   * @param position null for one that has never been saved
   */
  record Claim(
      long characterId,
      long epoch,
      Identity identity,
      @Nullable Position position,
      int facing,
      int level,
      Stored state) {
    public String name() {
      return identity.name();
    }
  }

  /**
   * All that play changes in a character.
   *
   * @param commit 0 if it is written behind the game; otherwise it goes ahead of other characters'
   *     saves, and the listener is told when it is durable
   */
  record Save(
      long characterId,
      long epoch,
      Position position,
      int facing,
      int level,
      Stored state,
      long commit) {}
}
