package dev.throng.server.net;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.netty.channel.Channel;
import java.util.function.BooleanSupplier;

/**
 * Lets a crowd in no faster than the node can take it. The rest wait in the kernel's queue, which
 * costs nothing, whereas one who is told to retry has had a handshake and will need another.
 */
final class AcceptPace {
  /** Streams that are accepted between two looks at the node. */
  static final int BATCH = 16;

  /** A node that is never at ease must still hear those who resume, and tell others why not. */
  static final int LONGEST_PAUSE_MS = 50;

  private static final int LOOK_EVERY_MS = 2;

  private final BooleanSupplier hasHandsFull;
  private int accepted;

  AcceptPace(BooleanSupplier hasHandsFull) {
    this.hasHandsFull = hasHandsFull;
  }

  /** Counts a stream that this listening socket has accepted. */
  void count(Channel listener) {
    if (++accepted >= BATCH && listener.config().isAutoRead()) {
      listener.config().setAutoRead(false);
      pause(listener, nowNanos(listener) + MILLISECONDS.toNanos(LONGEST_PAUSE_MS));
    }
  }

  private void pause(Channel listener, long untilNanos) {
    Runnable look = () -> look(listener, untilNanos);
    var _ = listener.eventLoop().schedule(look, LOOK_EVERY_MS, MILLISECONDS);
  }

  private void look(Channel listener, long untilNanos) {
    if (nowNanos(listener) - untilNanos < 0 && hasHandsFull.getAsBoolean()) {
      pause(listener, untilNanos);
    } else {
      accepted = 0;
      listener.config().setAutoRead(true);
    }
  }

  private static long nowNanos(Channel listener) {
    return listener.eventLoop().ticker().nanoTime();
  }
}
