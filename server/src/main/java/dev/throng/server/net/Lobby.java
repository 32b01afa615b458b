package dev.throng.server.net;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.throng.server.proxy.Refusals;
import dev.throng.server.proxy.Refusals.Reason;
import io.netty.channel.Channel;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Future;

/**
 * The streams from proxies that have yet to name their clients, and so are under no other limit.
 */
final class Lobby {
  private static final int CAPACITY = 4_096;

  private final Map<Caller, Future<?>> deadlines = new HashMap<>();
  private final Duration patience;
  private final Refusals refusals;

  Lobby(Duration patience, Refusals refusals) {
    this.patience = patience;
    this.refusals = refusals;
  }

  Refusals refusals() {
    return refusals;
  }

  /** Closes the stream, and says no, if there is no room. */
  boolean enter(Caller caller, Channel channel) {
    if (deadlines.size() >= CAPACITY) {
      refusals.count(Reason.TOO_MANY);
      var _ = channel.close();
      return false;
    }
    Runnable expire = () -> caller.refuse(Reason.TOO_SLOW);
    deadlines.put(caller, channel.eventLoop().schedule(expire, patience.toMillis(), MILLISECONDS));
    return true;
  }

  void leave(Caller caller) {
    Future<?> deadline = deadlines.remove(caller);
    if (deadline != null) {
      deadline.cancel(false);
    }
  }
}
