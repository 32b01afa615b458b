/** Plays a game with no network, database or clock, on the caller's thread. */
@NullMarked
package dev.throng.content.rehearsal;

import org.jspecify.annotations.NullMarked;
