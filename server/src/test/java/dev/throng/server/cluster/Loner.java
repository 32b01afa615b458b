package dev.throng.server.cluster;

import dev.throng.engine.Game;
import dev.throng.server.peers.BusPeers;
import dev.throng.server.settings.ClusterSettings;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.shared.Shared;
import dev.throng.server.zone.Address;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.InstantSource;
import java.util.List;
import java.util.function.Supplier;

/**
 * A node that is alone, with its directory in memory, and that does everything on the caller's
 * thread.
 */
public final class Loner {
  private Loner() {}

  public static Membership of(
      List<RealmSettings> realms, Supplier<Game> game, Shared shared, MeterRegistry meters) {
    return new Membership(means(realms, game, shared, meters));
  }

  public static Means means(
      List<RealmSettings> realms, Supplier<Game> game, Shared shared, MeterRegistry meters) {
    var directory = new MemoryDirectory(() -> 0);
    var peers =
        new BusPeers(shared, directory.secret(), (_, _) -> {}, InstantSource.system(), meters);
    return new Means(
        ClusterSettings.DEFAULT,
        realms,
        game,
        directory,
        shared,
        peers,
        Runnable::run,
        Runnable::run,
        () -> 0,
        InstantSource.system(),
        meters);
  }

  public static Member.Card cardAt(int port, boolean tls) {
    return new Member.Card("loner", "loner", new Address("", port, tls, ""), true);
  }
}
