package dev.throng.engine;

import dev.throng.engine.goods.Estate;
import dev.throng.protocol.message.EntityDescriptor;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One side of the game, such as combat. Its fields are its state, and a checkpoint takes all that
 * are not {@code transient}. They name entities by serial and rules by id, never by reference.
 */
public interface Part {
  /** What its share of a character is stored and printed under. */
  String name();

  /** Learns what a player owns, before any part admits it. */
  default void receive(Actor player, Estate estate) {}

  /**
   * Takes in a player or an NPC.
   *
   * @param saved what {@link #save} last gave; empty for an NPC
   */
  default void admit(Actor actor, Stored saved) {}

  /** Sends a player what it must know, after every part has admitted it or taken a reload. */
  default void greet(Actor player) {}

  /** What to store of a player, as plain values that {@link Stored} takes. */
  default Map<String, ?> save(Actor player) {
    return Map.of();
  }

  /** Forgets someone who has gone, and has been saved if a player. */
  default void dismiss(Actor actor) {}

  default void hear(Happening happening) {}

  /** Answers a question about a player; null if it is another part's. */
  default @Nullable Object answer(Actor player, Question<?> question) {
    return null;
  }

  /** The same for a question about nobody. */
  default @Nullable Object answer(Question<?> question) {
    return null;
  }

  /** Sends what the tick has changed, once nothing more can happen in it. */
  default void report() {}

  /**
   * Works out its transient fields from the game and its state, and does nothing else. It is called
   * at the start, after a restore, and after a reload.
   */
  default void rewire() {}

  /** Fits its state to a game that has just replaced another. It follows {@link #rewire}. */
  default void reloaded() {}

  /** Adds what everyone may know of someone. It changes nothing. */
  default void describe(Actor actor, EntityDescriptor.Builder descriptor) {}

  /** Its state for one entity, to hash and to print; null if it has none. */
  default @Nullable Object inspect(Actor actor) {
    return null;
  }
}
