/** Finds a game's scripts and plugins. */
@NullMarked
package dev.throng.scripting;

import org.jspecify.annotations.NullMarked;
