/**
 * A game's rules as its author writes them, in metres, degrees and lengths of time. They never
 * change, so any thread may read them; a reload brings new ones. State refers to them by id alone.
 */
@NullMarked
package dev.throng.engine.rules;

import org.jspecify.annotations.NullMarked;
