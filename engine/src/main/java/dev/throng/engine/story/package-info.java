/** Doors, chests and nodes; dialogue; and quests. */
@NullMarked
package dev.throng.engine.story;

import org.jspecify.annotations.NullMarked;
