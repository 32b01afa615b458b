/** Attributes, resources, abilities, effects, death and levels. */
@NullMarked
package dev.throng.engine.combat;

import org.jspecify.annotations.NullMarked;
