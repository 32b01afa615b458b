/** How nodes talk to each other: sealed calls and notices over the bus. Any thread. */
@NullMarked
package dev.throng.server.peers;

import org.jspecify.annotations.NullMarked;
