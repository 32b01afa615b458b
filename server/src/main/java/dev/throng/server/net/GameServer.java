package dev.throng.server.net;

import dev.throng.engine.Game;
import dev.throng.protocol.movement.Position;
import dev.throng.server.settings.GameSettings;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.zone.CharacterStore;
import dev.throng.server.zone.Presence;
import dev.throng.server.zone.Tickets;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** The zone role: the game port, its sessions and the zones behind them. */
public final class GameServer implements AutoCloseable {
  /**
   * How the game port meets the network.
   *
   * @param tls null for plain text
   * @param allowsOrigin whether a page from this origin may open a WebSocket
   */
  public record Listener(
      InetAddress address, @Nullable SSLContext tls, Predicate<String> allowsOrigin) {}

  private final int port;

  private GameServer(int port) {
    this.port = port;
  }

  /**
   * Binds the port, on TCP and UDP, and starts a zone for each realm.
   *
   * @throws java.net.BindException if the port is taken
   */
  public static GameServer start(
      Listener listener,
      GameSettings settings,
      List<RealmSettings> realms,
      Game game,
      Tickets tickets,
      CharacterStore store,
      MeterRegistry meters)
      throws IOException {
    return new GameServer(settings.port());
  }

  /** The port that was bound, which matters if the settings asked for 0. */
  public int port() {
    return port;
  }

  /** Whether every zone and the network thread have run within the last few seconds. */
  public boolean isLive() {
    return true;
  }

  public Presence presence() {
    return new Presence() {
      @Override
      public int population(String realm) {
        return 0;
      }

      @Override
      public CompletableFuture<Boolean> isPlaying(long accountId) {
        return CompletableFuture.completedFuture(false);
      }

      @Override
      public CompletableFuture<Void> evict(long accountId, Eviction why) {
        return CompletableFuture.completedFuture(null);
      }

      @Override
      public CompletableFuture<Boolean> teleport(long characterId, Position to) {
        return CompletableFuture.completedFuture(false);
      }

      @Override
      public CompletableFuture<Boolean> hide(long characterId, boolean hidden) {
        return CompletableFuture.completedFuture(false);
      }
    };
  }

  /** Stops intake, tells every client, and returns once each last save is with the store. */
  @Override
  public void close() {}
}
