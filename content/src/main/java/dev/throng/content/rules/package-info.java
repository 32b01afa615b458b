/** Reads and checks a game's rules. */
@NullMarked
package dev.throng.content.rules;

import org.jspecify.annotations.NullMarked;
