/** Gives script authors' editors the game API. */
@NullMarked
package dev.throng.cli.script;

import org.jspecify.annotations.NullMarked;
