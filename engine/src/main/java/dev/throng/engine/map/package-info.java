/** A map as its author declares it, and its objects as a game changes them. */
@NullMarked
package dev.throng.engine.map;

import org.jspecify.annotations.NullMarked;
