package dev.throng.protocol.snapshot;

/**
 * A snapshot's claim to list every mover in view whose id is in a range.
 *
 * @param lastId inclusive; if it is below {@code firstId}, the range wraps round
 * @param nextPage the claim holds for a client that has applied every page before this one
 */
public record Sweep(int firstId, int lastId, int nextPage) {
  public boolean covers(int id) {
    return ((id - firstId) & 0xFFFF) <= ((lastId - firstId) & 0xFFFF);
  }
}
