package dev.throng.server.net;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Game;
import dev.throng.engine.Identity;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.goods.MailReply;
import dev.throng.engine.map.Admission;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.message.EnterGame;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.wire.Frames;
import dev.throng.server.cluster.Loner;
import dev.throng.server.cluster.Means;
import dev.throng.server.cluster.Membership;
import dev.throng.server.settings.GameSettings;
import dev.throng.server.settings.PemIdentity;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.shared.MemoryShared;
import dev.throng.server.social.Society;
import dev.throng.server.zone.CharacterStore;
import dev.throng.server.zone.MemoryZones;
import dev.throng.server.zone.Reach;
import dev.throng.server.zone.Recorder;
import dev.throng.server.zone.ScriptLoader;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.StraightPaths;
import dev.throng.server.zone.Ticket;
import dev.throng.server.zone.Tickets;
import dev.throng.server.zone.Whereabouts;
import dev.throng.server.zone.ZoneId;
import dev.throng.server.zone.ZoneServices;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** A real game port on loopback, which takes any token and keeps its characters in memory. */
final class TestPort implements Tickets, Seats, CharacterStore, AutoCloseable {
  static final String FRIENDLY_ORIGIN = "https://friend.example";
  static final int PATIENCE_MS = 60_000;

  final Map<Long, Position> saved = new ConcurrentHashMap<>();
  final SimpleMeterRegistry meters = new SimpleMeterRegistry();
  final GameServer server;
  volatile Runnable beforeSave = () -> {};
  private final AtomicLong characters = new AtomicLong();

  TestPort(GameSettings settings, PemIdentity tls) throws IOException {
    var origin = new Position(0, 0, 0);
    var game =
        new AtomicReference<>(
            new Game(
                "Test",
                MovementRules.DEFAULT,
                100_000,
                GameMap.bare("test", 900_000, new Spawn("start", origin, 0, 0))));
    List<RealmSettings> realms = List.of(RealmSettings.DEFAULT);
    Means means =
        Loner.means(realms, game::get, new MemoryShared(InstantSource.system(), meters), meters);
    var membership = new Membership(means);
    var scripts = new ScriptLoader(Runnable::run, Duration.ofMinutes(1), meters);
    server =
        GameServer.start(
            new GameServer.Listener(InetAddress.getLoopbackAddress(), tls, FRIENDLY_ORIGIN::equals),
            settings,
            realms,
            game,
            this,
            membership.cluster(),
            new ZoneServices(
                this,
                this,
                new MemoryZones(),
                Reach.NONE,
                _ -> StraightPaths::new,
                scripts,
                InstantSource.system(),
                _ -> Recorder.NONE),
            thread -> new Society(means, thread, new SplittableRandom(1)),
            meters);
    membership.join(
        Loner.cardAt(server.port(), tls != null),
        new Membership.Hosting(server.host(), server::busyNanos));
  }

  /** Deadlines are long, so that a busy machine trips none that a test does not mean to. */
  static GameSettings settings(int port, boolean nativeTransport, Duration timeToAuthenticate) {
    var limits =
        new GameSettings.Limits(1_000, 1_000, 10_000, 8_192, timeToAuthenticate, 16_384, 256);
    Duration minute = Duration.ofMinutes(1);
    return new GameSettings(
        port,
        true,
        nativeTransport,
        2,
        GameSettings.DEFAULT.shedFrom(),
        10,
        32_000,
        Duration.ofSeconds(5),
        minute,
        minute,
        GameSettings.Chunks.DEFAULT,
        limits);
  }

  static TestPort plain(boolean nativeTransport) throws IOException {
    return new TestPort(settings(0, nativeTransport, Duration.ofMinutes(1)), null);
  }

  Socket socket() throws IOException {
    var socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
    socket.setSoTimeout(PATIENCE_MS);
    socket.setTcpNoDelay(true);
    return socket;
  }

  byte[] enterFrame() {
    var enter = EnterGame.newBuilder().setMinVersion(1).setMaxVersion(1).setEnterToken("x");
    enter.setCharacterId(characters.incrementAndGet());
    return Frames.encode(Envelope.newBuilder().setEnterGame(enter).build());
  }

  String enterJson() {
    return "{\"enterGame\":{\"maxVersion\":2,\"fromVersionTwo\":1,\"enterToken\":\"x\",\"characterId\":\"%d\"}}"
        .formatted(characters.incrementAndGet());
  }

  @Override
  public CompletableFuture<Boolean> isForBot(String enterToken, long characterId) {
    return completedFuture(true);
  }

  @Override
  public CompletableFuture<Optional<Ticket>> redeem(String enterToken, long id) {
    return completedFuture(Optional.of(new Ticket(id, id, "", ZoneId.ofLayer("main", "test", 1))));
  }

  @Override
  public CompletableFuture<String> issue(Ticket ticket) {
    return completedFuture("x");
  }

  @Override
  public CompletableFuture<Boolean> isLoggedIn(Ticket ticket) {
    return completedFuture(true);
  }

  @Override
  public CompletableFuture<Void> release(long node, long accountId, Onward onward) {
    return completedFuture(null);
  }

  @Override
  public CompletableFuture<Admission> claim(long node, long accountId, long characterId) {
    String name = "Zoë " + characterId + "-".repeat(100);
    Estate estate = Estate.ofNewcomer(characterId);
    var fence = new Fence(accountId, characterId, 1, estate.family(), 1);
    return completedFuture(
        new Admitted(
            new Claim(
                fence,
                Identity.of(name, ""),
                null,
                0,
                1,
                Stored.EMPTY,
                estate,
                Whereabouts.START)));
  }

  @Override
  public void write(List<? extends Write> writes) {
    for (Write write : writes) {
      if (write instanceof Save(_, Output.Save save)) {
        beforeSave.run();
        saved.put(save.characterId(), save.position());
      }
    }
  }

  @Override
  public CompletableFuture<Void> settled(Collection<Long> accountIds) {
    return completedFuture(null);
  }

  @Override
  public CompletableFuture<MailReply> ask(long characterId, MailQuery query) {
    return completedFuture(new MailReply.Unavailable());
  }

  @Override
  public CompletableFuture<BankReply> askBank(long characterId) {
    return completedFuture(new BankReply.Unavailable());
  }

  @Override
  public Runnable watchMail(long characterId, Consumer<Input.MailChanged> watcher) {
    return () -> {};
  }

  @Override
  public void close() {
    server.close();
  }
}
