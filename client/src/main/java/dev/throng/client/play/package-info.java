/**
 * Fighting, talking, goods and a game's own messages, in metres and durations. Any thread may call
 * these; what is to be told of events runs on the network's thread, and must not block.
 */
@NullMarked
package dev.throng.client.play;

import org.jspecify.annotations.NullMarked;
