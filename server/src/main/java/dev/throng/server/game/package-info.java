/** Loads a game, and loads it again when it changes. */
@NullMarked
package dev.throng.server.game;

import org.jspecify.annotations.NullMarked;
