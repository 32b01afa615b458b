/**
 * Does to a player what the staff have ordered. Whether they may is for the server to say. It runs
 * in the tick.
 */
@NullMarked
package dev.throng.engine.staff;

import org.jspecify.annotations.NullMarked;
