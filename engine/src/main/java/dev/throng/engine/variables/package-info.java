/** Values that a game defines for itself. */
@NullMarked
package dev.throng.engine.variables;

import org.jspecify.annotations.NullMarked;
