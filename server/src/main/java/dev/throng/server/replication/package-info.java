/**
 * Shows each player the others: encode once, copy many.
 *
 * <p>After each tick the zone's thread has a {@link dev.throng.server.replication.Publisher} encode
 * every cell into a {@link dev.throng.server.replication.Frame}. The network thread takes the
 * newest frame, and a {@link dev.throng.server.replication.SnapshotAssembler} copies each {@link
 * dev.throng.server.replication.Viewer}'s share of it, on that thread or on one that helps it.
 */
package dev.throng.server.replication;
