package dev.throng.server.net.udp;

import dev.throng.server.zone.ZoneClock;

/**
 * Says how long the UDP socket may be left unread. Inputs wait for the next tick anyway, and waking
 * for each would cost more than all the rest of its handling. So the socket is read just before
 * each tick, and in between only as often as its buffer needs.
 */
final class ReadPace {
  /** Time enough to wake and to read the most that should have gathered. */
  private static final long LEAD_NANOS = 3_000_000;

  private static final int MOST_GATHERED = 512;

  /** The kernel charges up to 2 KiB for a small datagram, and arrivals are uneven. */
  private static final int BUFFER_BYTES_PER_DATAGRAM = 4_096;

  private final int gathered;
  private long lastReadNanos;

  ReadPace(int receiveBufferBytes) {
    gathered = Math.clamp(receiveBufferBytes / BUFFER_BYTES_PER_DATAGRAM, 1, MOST_GATHERED);
  }

  /** The pause after a read that emptied the socket at a time on the zones' clock. */
  long pauseNanos(int datagramsRead, long nowNanos) {
    long untilFull = (nowNanos - lastReadNanos) / Math.max(datagramsRead, 1) * gathered;
    lastReadNanos = nowNanos;
    long nextTick = ZoneClock.tickAt(nowNanos + LEAD_NANOS) + 1;
    return Math.min(untilFull, ZoneClock.dueNanos(nextTick) - LEAD_NANOS - nowNanos);
  }
}
