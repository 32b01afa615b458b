/**
 * What passes between a world and all that lies beyond its zone. A value, here as in a variable, is
 * a flag, a long, a finite double, text, or a list or sorted map of those, and nobody changes one.
 */
@NullMarked
package dev.throng.engine.remote;

import org.jspecify.annotations.NullMarked;
