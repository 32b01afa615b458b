/** {@code throng replay}, on the main thread. */
@NullMarked
package dev.throng.cli.replay;

import org.jspecify.annotations.NullMarked;
