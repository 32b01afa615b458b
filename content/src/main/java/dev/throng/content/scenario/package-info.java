/** Reads the scenarios in a game's {@code tests} folder, and plays them on the caller's thread. */
@NullMarked
package dev.throng.content.scenario;

import org.jspecify.annotations.NullMarked;
