package dev.throng.server.session;

import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Pong;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.MovePacket;
import dev.throng.server.link.AddressLimits;
import dev.throng.server.link.DatagramBatch;
import dev.throng.server.link.Datagrams;
import dev.throng.server.link.Farewells;
import dev.throng.server.link.Stream;
import dev.throng.server.link.Tally;
import dev.throng.server.link.Tally.Drop;
import dev.throng.server.move.Premises;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.zone.Host;
import io.micrometer.core.instrument.Gauge;
import java.net.InetAddress;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where the sockets hand over everything that happens to them. Call it on the network thread. */
public final class Switchboard {
  /** How often {@link #expire} is to be called. */
  public static final int EXPIRE_EVERY_MS = 250;

  /** Connections with no session, from all addresses. It bounds the queue of handshakes too. */
  private static final int MOST_STRANGERS = 4_096;

  // Each is a trip to memory, so the deadlines of thousands are kept less exactly.
  private static final int MANY_CONNECTIONS = 1_000;
  private static final int INSPECT_MANY_EVERY_MS = 1_000;

  private final Wiring wiring;
  private final Set<Connection> connections = new LinkedHashSet<>();
  private final MovePacket move = new MovePacket();
  private final Tally tally;
  private final Farewells farewells;
  private final AddressLimits addresses;
  private final Roster roster;
  private final Zones zones;
  private final Transit transit;
  private final UdpExchange udp;
  private final Guide guide;
  private final Conduct conduct;
  private final Porter porter;
  private final Entrance entrance;
  private final Broadcast broadcast;
  private final Governor governor;
  private volatile int throttled;
  private boolean sending;
  private long inspectAtMs;
  private boolean shuttingDown;

  /** It runs no zone until its {@link #host} is given some. */
  public Switchboard(Wiring wiring, List<RealmSettings> realms, Datagrams socket) {
    this.wiring = wiring;
    tally = new Tally(wiring.meters());
    farewells = new Farewells(wiring.secrets());
    addresses = new AddressLimits(wiring.settings().limits());
    roster = new Roster(wiring);
    conduct = new Conduct(wiring, tally);
    udp = new UdpExchange(wiring, socket, conduct, tally);
    guide = new Guide(wiring, tally);
    var rota = new Rota(wiring.afterTick());
    governor = new Governor(wiring.settings().shedFrom());
    zones = new Zones(wiring, realms, roster, rota, farewells);
    transit = new Transit(wiring, roster);
    broadcast = new Broadcast(wiring, rota, governor, socket, guide, tally, farewells);
    var welcome = new Welcome(wiring, udp, guide, broadcast);
    var usher = new Usher(wiring, zones, roster, transit, welcome, farewells);
    porter = new Porter(wiring, zones, roster, transit, usher, welcome, farewells);
    entrance = new Entrance(wiring, zones, roster, usher, porter, welcome, farewells);
    for (RealmSettings realm : realms) {
      Gauge.builder("throng.players", () -> roster.population(realm.id()))
          .tag("realm", realm.id())
          .register(wiring.meters());
    }
    gauge("throng.zones", zones.all()::size);
    gauge("throng.travelling", transit::size);
    gauge("throng.connections", connections::size);
    gauge("throng.sessions", roster::size);
    gauge("throng.entering", entrance::entering);
    gauge("throng.udp.paths", udp::size);
    gauge("throng.addresses", addresses::size);
    gauge("throng.throttled.clients", () -> throttled);
    gauge("throng.overload.step", governor::step);
  }

  /** Takes a new stream; null means that it is to be closed at once. */
  public @Nullable Connection accept(Stream stream, InetAddress address) {
    long nowMs = wiring.clock().millis();
    boolean swamped = connections.size() - roster.size() - porter.waiting() >= MOST_STRANGERS;
    AddressLimits.Pass pass = swamped ? null : addresses.admit(address, nowMs);
    if (pass == null) {
      tally.count(Drop.CONNECTION_FLOOD);
      return null;
    }
    var connection = new Connection(stream, pass, wiring.settings(), nowMs, this::closed);
    connections.add(connection);
    return connection;
  }

  /** Whether new streams had better wait a moment, for snapshots or for those who are entering. */
  public boolean hasHandsFull() {
    return sending || entrance.isFillingUp();
  }

  /** Takes one message from a stream, which should be exactly one frame. */
  public void receive(Connection connection, byte[] frame, int size) {
    long nowMs = wiring.clock().millis();
    if (connection.isClosed() || !connection.admitMessage(nowMs)) {
      return;
    }
    try {
      if (Frames.size(frame, 0, size) != size) {
        throw new MalformedException("a message holds more than one frame");
      } else if (!connection.greeted) {
        greet(connection, Frames.decode(frame, 0, size));
      } else if (Frames.id(frame, 0) == Frames.MOVE) {
        move.read(frame, 0, size);
        move(connection, nowMs);
      } else {
        answer(connection, Frames.decode(frame, 0, size));
      }
    } catch (MalformedException e) {
      malformed(connection, String.valueOf(e.getMessage()));
    }
  }

  /** Counts something that a transport deals with itself, and says whether it may. */
  public boolean admitChatter(Connection connection) {
    return !connection.isClosed() && connection.admitMessage(wiring.clock().millis());
  }

  /** Handles the datagrams, and empties the batch. */
  public void receive(DatagramBatch batch) {
    udp.receive(batch, wiring.clock().millis());
  }

  /** Closes a connection whose bytes broke the protocol. */
  public void malformed(Connection connection, String what) {
    connection.close(Farewells.malformed(what));
  }

  /** Closes a connection on which the server's own code failed. */
  public void failed(Connection connection) {
    connection.close(farewells.fault());
  }

  /** Takes note that the peer or the network has closed a connection. */
  public void broke(Connection connection) {
    connection.close(Farewells.BROKEN);
  }

  /** Sends some of the snapshots that are due, and says whether to call again soon. */
  public boolean sendSnapshots() {
    boolean trusted = wiring.cluster().isTrusted();
    sending = trusted && broadcast.sendSlice();
    if (trusted && !sending) {
      transit.advance();
    }
    return sending;
  }

  /** Ends whatever has passed its deadline. */
  public void expire() {
    long nowMs = wiring.clock().millis();
    boolean trusted = wiring.cluster().isTrusted();
    if (!trusted || connections.size() < MANY_CONNECTIONS || nowMs >= inspectAtMs) {
      inspectAtMs = nowMs + INSPECT_MANY_EVERY_MS;
      inspectConnections(nowMs, trusted);
    }
    governor.review(nowMs, roster.size());
    if (trusted) {
      transit.advance(); // Under overload, sending may never come to an end.
    }
    roster.expire(nowMs);
    zones.expire(nowMs);
    addresses.expire(nowMs);
    porter.forwarding.expire(nowMs);
    wiring.society().tick();
  }

  /** Any thread may use the result. */
  public Host host() {
    return new LocalHost(wiring, zones, roster, governor, porter.forwarding, farewells);
  }

  public Premises premises() {
    return porter;
  }

  /** Turns everyone out and stops the zones; completes once the store has all that is to save. */
  public CompletableFuture<Void> shutDown() {
    shuttingDown = true;
    zones.shutDown();
    roster.all().forEach(session -> roster.end(session, farewells.shuttingDown()));
    List.copyOf(connections).forEach(connection -> connection.close(farewells.shuttingDown()));
    return CompletableFuture.allOf(
        zones.closeAll(farewells.shuttingDown()), Roster.gone(roster.unsaved()));
  }

  /** The characters whose last save the store has yet to be given. Any thread may ask. */
  public List<Long> unsavedCharacters() {
    return roster.unsaved().stream().map(session -> session.ticket.characterId()).sorted().toList();
  }

  private void inspectConnections(long nowMs, boolean trusted) {
    int held = 0;
    for (Connection connection : connections.toArray(new Connection[0])) {
      connection.expire(nowMs);
      if (!trusted) {
        connection.close(Farewells.CUT_OFF); // Its player may be in the world on another node.
      }
      Session session = connection.session;
      if (session != null && session.hasEntered() && session.arrival().viewer().isThrottled()) {
        held++;
      }
    }
    throttled = held;
  }

  private void greet(Connection connection, Envelope message) throws MalformedException {
    connection.greeted = true;
    if (shuttingDown || !wiring.cluster().isTrusted()) {
      connection.close(shuttingDown ? farewells.shuttingDown() : farewells.cutOff());
      return;
    }
    switch (message.getMessageCase()) {
      case ENTER_GAME -> entrance.enter(connection, message.getEnterGame());
      case RESUME -> entrance.resume(connection, message.getResume());
      default -> throw new MalformedException("the first message is neither EnterGame nor Resume");
    }
  }

  private void move(Connection connection, long nowMs) {
    Session session = connection.session;
    if (session == null || !session.hasEntered()) {
      tally.count(Drop.MOVE_BEFORE_ENTERED);
      return;
    }
    if (connection.udp != null) {
      connection.udp.moveCameOnStream();
    }
    if (!session.apply(move, nowMs)) {
      tally.count(Drop.INBOX_FULL);
    }
  }

  private void answer(Connection connection, Envelope message) throws MalformedException {
    switch (message.getMessageCase()) {
      case PING -> {
        Pong.Builder pong = Pong.newBuilder().setClientTimeMs(message.getPing().getClientTimeMs());
        Hosted home = connection.session == null ? null : connection.session.home;
        pong.setZoneTimeMs(home == null ? wiring.clock().nanos() / 1e6 : home.timeMs());
        connection.send(Envelope.newBuilder().setPong(pong));
      }
      case CHUNK_REQUEST -> guide.request(connection, message.getChunkRequest());
      case PATH_REQUEST -> guide.request(connection, message.getPathRequest());
      case LAYER_REQUEST -> guide.listLayers(connection);
      case ACTION -> conduct.act(connection, message.getAction());
      case WATCH -> conduct.watch(connection, message.getWatch());
      case LEAVE -> connection.close(Farewells.LEFT);
      default -> throw new MalformedException("a message is unknown or out of place");
    }
  }

  private void closed(Connection connection, Disconnect why) {
    tally.count(why.getReason());
    connections.remove(connection);
    if (connection.udp != null) {
      udp.forget(connection.udp);
    }
    if (connection.session != null) {
      roster.detach(connection.session, why);
    }
  }

  /** A scrape reads the count from another thread, so it may be a moment old. */
  private void gauge(String name, Supplier<Number> count) {
    Gauge.builder(name, count).register(wiring.meters());
  }
}
