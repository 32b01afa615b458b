package dev.throng.engine.combat;

import dev.throng.protocol.movement.Position;
import org.jspecify.annotations.Nullable;

/**
 * An ability, and what its user has chosen for it.
 *
 * @param target a serial, or 0
 * @param lagTicks how far in the past its user sees others
 * @param fromClient whether the user has to face what is aimed at, and to stand still first
 */
record Intent(
    String ability, long target, @Nullable Position point, int lagTicks, boolean fromClient) {}
