/**
 * The packed {@code MoveBatch}: entries that are encoded once for a cell, the writer that copies
 * them into each viewer's snapshot, and the reader. A writer belongs to one thread.
 */
package dev.throng.protocol.snapshot;
