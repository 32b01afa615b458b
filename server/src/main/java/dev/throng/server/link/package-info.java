/**
 * What a client's link is made of, whatever session it serves: its sockets, its limits, its counts,
 * and what is said as it closes. Everything here belongs to the network thread.
 */
@NullMarked
package dev.throng.server.link;

import org.jspecify.annotations.NullMarked;
