/**
 * The game's UDP socket. The network thread reads it, and any thread with an outbox writes to it.
 */
package dev.throng.server.net.udp;
