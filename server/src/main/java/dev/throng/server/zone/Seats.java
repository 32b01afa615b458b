package dev.throng.server.zone;

import dev.throng.protocol.movement.Position;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Fence;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Which node holds each account's character. Calls come from any thread and never block. They take
 * effect in one order with the account's writes in the {@link CharacterStore}.
 */
public interface Seats {
  /**
   * Seats the account on a node, raises the epochs of the character and its family, which shuts out
   * every earlier writer, and reads both. It fails if the node is not enrolled, and within a bound
   * if the database cannot be reached.
   */
  CompletableFuture<Admission> claim(long node, long accountId, long characterId);

  /**
   * Frees the account's seat, if it is on this node. It is retried through outages, and completes
   * once it and all of the account's earlier writes are durable or refused.
   *
   * @param onward where the character is to enter next, if not where it was last saved
   */
  CompletableFuture<Void> release(long node, long accountId, @Nullable Onward onward);

  /** What came of a claim. */
  sealed interface Admission {}

  record Admitted(Claim claim) implements Admission {}

  /** The character does not exist, or cannot be read whole. */
  record Gone() implements Admission {}

  /** Another node that is enrolled has the account, under this claim. Nothing has changed. */
  record Held(long node, long characterId, long epoch) implements Admission {}

  /** It replaces the stored position, unless the character has been claimed since. */
  record Onward(Fence fence, Whereabouts whereabouts, Position position, int facing) {}
}
