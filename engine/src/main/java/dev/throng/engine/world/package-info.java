/** Puts the parts of the game together, and says in what order they take their turns. */
@NullMarked
package dev.throng.engine.world;

import org.jspecify.annotations.NullMarked;
