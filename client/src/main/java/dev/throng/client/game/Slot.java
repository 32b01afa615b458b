package dev.throng.client.game;

import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The clients that are advanced at the same moment of each period. They share a UDP socket for each
 * server, so all that they send leaves in one system call. A slot with no client has no timer.
 */
final class Slot {
  /** The owner is null for a socket that is shared. */
  private record Route(InetSocketAddress server, @Nullable GameClient owner) {}

  private final Network network;
  private final long periodNanos;
  private final long phaseNanos;
  private final List<GameClient> clients = new ArrayList<>();
  private final Map<Route, SharedSocket> sockets = new HashMap<>();
  private @Nullable Future<?> timer;
  private boolean advancing;

  Slot(Network network, long periodNanos, long phaseNanos) {
    this.network = network;
    this.periodNanos = periodNanos;
    this.phaseNanos = phaseNanos;
  }

  List<GameClient> clients() {
    return clients;
  }

  void add(GameClient client) {
    clients.add(client);
    if (timer == null) {
      long delay = Math.floorMod(phaseNanos - System.nanoTime(), periodNanos);
      timer =
          network.loop.scheduleAtFixedRate(this::advance, delay, periodNanos, TimeUnit.NANOSECONDS);
    }
  }

  /** Whether a flush is coming anyway. */
  boolean advancing() {
    return advancing;
  }

  /** Null if no socket can be opened. */
  @Nullable SharedSocket socketTo(InetSocketAddress server, GameClient client) {
    var route = new Route(server, network.options.sharedUdp() ? null : client);
    return sockets.computeIfAbsent(route, _ -> SharedSocket.open(network, server));
  }

  private void advance() {
    double nowMs = Network.nowMs();
    advancing = true;
    clients.removeIf(client -> !client.advance(nowMs));
    advancing = false;
    sockets.values().forEach(SharedSocket::flush);
    sockets.values().removeIf(SharedSocket::closeIfUnused);
    if (clients.isEmpty() && timer != null) {
      timer.cancel(false);
      timer = null;
    }
  }
}
