/** The game API as the engine provides it. */
@NullMarked
package dev.throng.engine.script;

import org.jspecify.annotations.NullMarked;
