/**
 * Moves live zones between nodes, and drains nodes.
 *
 * <p>A {@link dev.throng.server.move.Departure} on one node talks to the {@link
 * dev.throng.server.move.Reception} of another. For a moment both hold the zone, frozen, and one
 * transaction decides which of them goes on. It all runs on the network thread, and hands whatever
 * is slow to others.
 */
@NullMarked
package dev.throng.server.move;

import org.jspecify.annotations.NullMarked;
