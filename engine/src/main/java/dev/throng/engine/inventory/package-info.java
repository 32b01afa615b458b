/** Bags, gear, the bank and the use of items. */
@NullMarked
package dev.throng.engine.inventory;

import org.jspecify.annotations.NullMarked;
