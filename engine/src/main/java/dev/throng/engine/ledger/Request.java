package dev.throng.engine.ledger;

import dev.throng.engine.Actor;

/** A player's action, which is answered once. */
public record Request(Actor player, int number) {}
