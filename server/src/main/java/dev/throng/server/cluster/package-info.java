/** Which nodes there are, which zones each runs, and where a player is to go. Any thread. */
@NullMarked
package dev.throng.server.cluster;

import org.jspecify.annotations.NullMarked;
