package dev.throng.server.link;

import dev.throng.protocol.message.Disconnect.Reason;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** Counts traffic, and everything that is thrown away or refused. */
public final class Tally {
  /** What was thrown away. */
  public enum Drop {
    DATAGRAM_FOR_NO_CONNECTION,
    DATAGRAM_FORGED,
    DATAGRAM_REPLAYED,
    DATAGRAM_OVER_RATE,
    MOVE_BEFORE_ENTERED,
    INBOX_FULL,
    ACTION_OUT_OF_TURN,
    ACTION_REPEATED,
    ACTION_OVER_RATE,
    ACTION_TOO_LARGE,
    MAILBOX_FULL,
    CHUNK_NOT_ON_OFFER,
    SNAPSHOT_BEHIND_BACKLOG,
    SNAPSHOT_OVER_BUDGET,
    SOCKET_FULL,
    CONNECTION_FLOOD
  }

  private final Map<Drop, Counter> drops = new EnumMap<>(Drop.class);
  private final Map<Reason, Counter> disconnects = new EnumMap<>(Reason.class);
  private final MeterRegistry meters;
  private final Counter udpBytes;
  private final Counter streamBytes;
  private final Counter chunkBytes;

  public Tally(MeterRegistry meters) {
    this.meters = meters;
    udpBytes = meters.counter("throng.snapshot.bytes", "path", "udp");
    streamBytes = meters.counter("throng.snapshot.bytes", "path", "stream");
    chunkBytes = meters.counter("throng.chunk.sent.bytes");
    // Registered at zero, so that an alert on a rate sees the first one.
    for (Drop drop : Drop.values()) {
      counter(drop);
    }
    for (Reason reason : Reason.values()) {
      if (reason != Reason.UNRECOGNIZED) {
        counter(reason);
      }
    }
  }

  public void count(Drop drop) {
    counter(drop).increment();
  }

  /** Counts a closed connection. The reason is unspecified if the peer or the network closed it. */
  public void count(Reason reason) {
    counter(reason).increment();
  }

  public void sentByUdp(int bytes) {
    udpBytes.increment(bytes);
  }

  public void sentOnStream(int bytes) {
    streamBytes.increment(bytes);
  }

  public void sentChunks(int bytes) {
    chunkBytes.increment(bytes);
  }

  private Counter counter(Drop drop) {
    return drops.computeIfAbsent(drop, this::dropCounter);
  }

  private Counter counter(Reason reason) {
    return disconnects.computeIfAbsent(reason, this::disconnectCounter);
  }

  private Counter dropCounter(Drop drop) {
    return meters.counter("throng.drops", "reason", drop.name().toLowerCase(Locale.ROOT));
  }

  private Counter disconnectCounter(Reason reason) {
    String name = reason == Reason.REASON_UNSPECIFIED ? "BROKEN" : reason.name();
    return meters.counter("throng.disconnects", "reason", name.toLowerCase(Locale.ROOT));
  }
}
