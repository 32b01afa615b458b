/**
 * What is owned, as values that never change, so that the engine and the store can share them. A
 * <em>holder</em> is a character, a family, a letter or a guild, and no two have the same id.
 */
@NullMarked
package dev.throng.engine.goods;

import org.jspecify.annotations.NullMarked;
