/**
 * The game as a deterministic function of its inputs. There is no clock, thread, socket or unseeded
 * randomness here; a {@code World} belongs to whichever thread is ticking it.
 */
package dev.throng.engine;
