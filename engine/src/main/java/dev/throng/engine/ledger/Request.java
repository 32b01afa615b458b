package dev.throng.engine.ledger;

import dev.throng.engine.Actor;

/** A player's action, which is answered once. */
public record Request(Actor player, int number) {
  /** Stands for a player's deed that has had its answer, or needs none. */
  public static Request unasked(Actor player) {
    return new Request(player, 0);
  }
}
