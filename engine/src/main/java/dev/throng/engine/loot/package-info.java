/** What the dead leave. A drop is only a promise: its goods are minted when it is picked up. */
@NullMarked
package dev.throng.engine.loot;

import org.jspecify.annotations.NullMarked;
