/** What the engine checks of a game's code, and how it words that code's mistakes. */
@NullMarked
package dev.throng.engine.plugin;

import org.jspecify.annotations.NullMarked;
