/**
 * The server's side of the wire protocol: connections, their limits, and the sessions that outlive
 * them. Everything here belongs to the network thread, but touches no socket and no system clock,
 * so a test can run it all in simulation.
 */
package dev.throng.server.session;
