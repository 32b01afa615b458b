/** Vendors, crafting and enhancement. */
@NullMarked
package dev.throng.engine.market;

import org.jspecify.annotations.NullMarked;
