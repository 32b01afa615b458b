/** Trade between two players, face to face. */
@NullMarked
package dev.throng.engine.trade;

import org.jspecify.annotations.NullMarked;
