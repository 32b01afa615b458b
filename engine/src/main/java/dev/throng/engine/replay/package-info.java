/** What it takes to run a world's ticks again, and to know that they ran the same. */
@NullMarked
package dev.throng.engine.replay;

import org.jspecify.annotations.NullMarked;
