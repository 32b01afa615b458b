package dev.throng.server.session;

import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.protocol.wire.Frames;
import dev.throng.server.link.AddressLimits;
import dev.throng.server.link.Farewells;
import dev.throng.server.link.Stream;
import dev.throng.server.link.TokenBucket;
import dev.throng.server.replication.Route;
import dev.throng.server.settings.GameSettings;
import dev.throng.server.terrain.ChunkFeed;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One stream from a client, from its acceptance to its close, and the UDP path beside it. */
public final class Connection {
  /** Lag delivers several seconds' messages at once, and that is no offence. */
  private static final int BURST_SECONDS = 5;

  /** About how many times larger a snapshot is in JSON. */
  private static final int JSON_EXPANSION = 12;

  private static final long NOT_BACKED_UP = Long.MAX_VALUE;

  final AddressLimits.Pass pass;
  @Nullable Session session;
  @Nullable UdpPath udp;
  @Nullable ChunkFeed feed;

  /** Below zero while it pays off a message that overran the budget for chunks. */
  int chunkCreditBytes;

  /** Whether the first message, which must be {@code EnterGame} or {@code Resume}, has come. */
  boolean greeted;

  /** Whether it waits for a zone that is moving here, which has a deadline of its own. */
  boolean standsBy;

  private final Stream stream;
  private final GameSettings settings;
  private final BiConsumer<Connection, Disconnect> onClose;
  private final TokenBucket messages;
  private final long openedAtMs;
  private long heardAtMs;
  private long backedUpSinceMs = NOT_BACKED_UP;
  private boolean closed;

  /** Spares a look at the stream, which is far away in memory, until something more is written. */
  private boolean mayHaveQueue = true;

  Connection(
      Stream stream,
      AddressLimits.Pass pass,
      GameSettings settings,
      long nowMs,
      BiConsumer<Connection, Disconnect> onClose) {
    this.stream = stream;
    this.pass = pass;
    this.settings = settings;
    this.onClose = onClose;
    messages = messageLimit(settings, nowMs);
    openedAtMs = nowMs;
    heardAtMs = nowMs;
  }

  static TokenBucket messageLimit(GameSettings settings, long nowMs) {
    long perSecond = settings.limits().messagesPerSecond();
    return new TokenBucket(perSecond, 1_000, BURST_SECONDS * perSecond, nowMs);
  }

  public boolean isClosed() {
    return closed;
  }

  /** Counts a message on the stream, and says whether the connection is still open to it. */
  boolean admitMessage(long nowMs) {
    heard(nowMs);
    if (!messages.take(nowMs)) {
      close(Farewells.TOO_MANY_MESSAGES);
    } else if (stream.queuedBytes() > settings.limits().queuedBytes()) {
      close(Farewells.TOO_SLOW); // Any message may need an answer.
    }
    return !closed;
  }

  void heard(long nowMs) {
    heardAtMs = nowMs;
  }

  boolean canUseUdp() {
    return settings.udp() && stream.dialect() == Stream.Dialect.TCP;
  }

  void send(Envelope.Builder message) {
    write(message);
    flush();
  }

  /** Says how many bytes it took. */
  int write(Envelope.Builder message) {
    byte[] frame = Frames.encode(message.build());
    mayHaveQueue = true;
    return stream.write(frame, 0, frame.length);
  }

  void flush() {
    stream.flush();
  }

  /** Whether the last snapshot is still waiting, in which case another would only go stale. */
  boolean isBackedUp(long nowMs) {
    mayHaveQueue = mayHaveQueue && stream.queuedBytes() > 0;
    backedUpSinceMs = !mayHaveQueue ? NOT_BACKED_UP : Math.min(backedUpSinceMs, nowMs);
    return backedUpSinceMs != NOT_BACKED_UP;
  }

  /** The route of a snapshot on the stream, where a second's worth must fit the queue. */
  Route streamRoute() {
    int budget = Math.min(settings.budgetBytesPerSecond(), settings.limits().queuedBytes());
    return new Route(budget / bytesPerPackedByte(), true, stream.dialect() == Stream.Dialect.JSON);
  }

  /** Says how many bytes it took, not counting the headers of TLS and WebSocket. */
  int send(SnapshotWriter snapshot) {
    mayHaveQueue = true;
    int bytes = 0;
    for (int part = 0; part < snapshot.parts(); part++) {
      int offset = part * SnapshotWriter.PART_BYTES;
      bytes += stream.write(snapshot.bytes(), offset, snapshot.frameBytes(part));
    }
    stream.flush();
    return bytes;
  }

  /** How many bytes on this stream count as one of its {@link #streamRoute}'s budget. */
  int bytesPerPackedByte() {
    return stream.dialect() == Stream.Dialect.JSON ? JSON_EXPANSION : 1;
  }

  /** Closes the connection if it has passed any of its deadlines. */
  void expire(long nowMs) {
    long timeoutMs = settings.linkTimeout().toMillis();
    if (session == null || !session.hasEntered()) {
      if (!standsBy && nowMs - openedAtMs >= settings.limits().timeToAuthenticate().toMillis()) {
        close(Farewells.SLOW_TO_ENTER);
      }
    } else if (nowMs - heardAtMs >= timeoutMs) {
      close(Farewells.SILENT);
    } else if ((isBackedUp(nowMs) && nowMs - backedUpSinceMs >= timeoutMs)
        || session.arrival().viewer().stuckMs(nowMs) >= timeoutMs) {
      // Only a client that is heard from is to blame. A dead link backs up too, and may resume.
      if (nowMs - heardAtMs < timeoutMs / 2) {
        close(Farewells.TOO_SLOW);
      }
    }
  }

  void close(Disconnect why) {
    if (closed) {
      return;
    }
    closed = true;
    if (why.getReason() != Reason.REASON_UNSPECIFIED) {
      send(Envelope.newBuilder().setDisconnect(why));
    }
    stream.close();
    pass.release();
    onClose.accept(this, why);
  }
}
