/**
 * Bots that wander, built on the Java SDK alone. They all play on one network thread, and a {@link
 * dev.throng.cli.bots.Swarm} has a second thread that gets their tickets.
 */
package dev.throng.cli.bots;
