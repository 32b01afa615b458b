package dev.throng.engine.combat;

import dev.throng.protocol.movement.Position;

/**
 * An ability that has left its user, and no longer depends on them.
 *
 * @param origin where their chest was
 */
record Release(String ability, Side side, Power power, Position origin, int facing, int lagTicks) {}
