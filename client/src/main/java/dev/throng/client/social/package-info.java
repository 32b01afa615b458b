/**
 * Chat, friends, parties and guilds. These belong to the character and not to a zone, so what they
 * show stays through a journey, until the next zone has news. Any thread may call them; what is to
 * be told of events runs on the network's thread, and must not block.
 */
@NullMarked
package dev.throng.client.social;

import org.jspecify.annotations.NullMarked;
