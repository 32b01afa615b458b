/**
 * What chat needs of a world: who is in which channel, who is within earshot, and what a player has
 * to link. The server carries the lines.
 */
@NullMarked
package dev.throng.engine.chat;

import org.jspecify.annotations.NullMarked;
