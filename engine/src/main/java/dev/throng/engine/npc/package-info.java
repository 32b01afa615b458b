/** Spawners, and what NPCs think and where they walk. */
@NullMarked
package dev.throng.engine.npc;

import org.jspecify.annotations.NullMarked;
