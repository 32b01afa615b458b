package dev.throng.client.core;

import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.PathRequest;
import dev.throng.protocol.message.Ping;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.snapshot.Own;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.MapMessages;
import dev.throng.protocol.wire.MovePacket;
import dev.throng.protocol.wire.RulesMessage;
import org.jspecify.annotations.Nullable;

/** A game from {@code Entered} on: what survives a resume, and what is sent when. */
final class Play {
  /** The protocol asks for a {@code Move} twice a second; this leaves room for a late caller. */
  private static final int IDLE_MOVE_MS = 400;

  /** Datagrams show that the link is alive, so pings then serve only the clock. */
  private static final int HEARTBEATS_BESIDE_UDP = 6;

  final Ground ground;
  final Avatar avatar;
  final Snapshots snapshots;
  final ZoneClock clock = new ZoneClock();
  Entered entered;
  @Nullable UdpPath udp;

  private final Link link;
  private final Scratch scratch;
  private double moveIntervalMs;
  private double nextMoveMs;
  private double lastMoveMs;
  private double pingedAtMs;

  Play(Entered entered, Replica replica, GameListener listener, Link link, Scratch scratch)
      throws MalformedException {
    this.entered = entered;
    this.link = link;
    this.scratch = scratch;
    var rules = RulesMessage.read(entered.getRules());
    ground = new Ground(MapMessages.layout(entered.getMap()), scratch, this::send);
    avatar = new Avatar(Own.of(entered.getOwn()), new Walker(rules, ground.chunks()), listener);
    snapshots = new Snapshots(replica, avatar);
    replica.begin(entered);
  }

  static void check(Entered entered) throws MalformedException {
    if (entered.getVersion() != Frames.VERSION
        || entered.getSnapshotsPerSecond() < 1
        || entered.getHeartbeatMs() < 1
        || entered.getLinkTimeoutMs() < 1
        || entered.getUdp().getPort() >>> 16 != 0) {
      throw new MalformedException("Entered has an impossible version, rate or port");
    }
  }

  /** Starts on a new connection. */
  void connected(Entered answer, double nowMs) throws MalformedException {
    entered = answer;
    ground.connected();
    Journey journey = avatar.journey();
    if (journey != null) {
      journey.resume();
    }
    avatar.reconcile(Own.of(answer.getOwn()), nowMs);
    clock.reset(answer.getZoneTimeMs(), nowMs);
    moveIntervalMs = 1000.0 / answer.getSnapshotsPerSecond();
    nextMoveMs = nowMs;
    pingedAtMs = Double.NEGATIVE_INFINITY;
    lastMoveMs = Double.NEGATIVE_INFINITY;
    if (answer.hasUdp()
        && link.openDatagrams(answer.getUdp().getPort(), answer.getUdp().getConnectionId())) {
      udp = new UdpPath(answer.getUdp(), link, scratch, nowMs);
    }
  }

  /** Steps, and sends whatever is due. */
  void advance(double nowMs) {
    if (udp != null) {
      udp.advance(nowMs);
    }
    // A Move leaves only just after a tick, so that no step waits for the next one needlessly.
    if (avatar.advance(nowMs) && nowMs >= nextMoveMs) {
      move(nowMs);
    }
    Journey journey = avatar.journey();
    PathRequest request = journey == null ? null : journey.takeRequest(avatar.position());
    if (request != null) {
      send(Envelope.newBuilder().setPathRequest(request));
    }
    boolean seldom = udp != null && udp.ready() && clock.settled();
    if (nowMs - pingedAtMs
        >= (double) entered.getHeartbeatMs() * (seldom ? HEARTBEATS_BESIDE_UDP : 1)) {
      pingedAtMs = nowMs;
      send(Envelope.newBuilder().setPing(Ping.newBuilder().setClientTimeMs(nowMs)));
    }
  }

  void receive(Envelope message, double nowMs) throws MalformedException {
    if (message.hasPong()) {
      clock.pong(message.getPong().getClientTimeMs(), message.getPong().getZoneTimeMs(), nowMs);
    } else if (message.hasChunkOffers()) {
      ground.receive(message.getChunkOffers());
    } else if (message.hasChunkPart()) {
      ground.receive(message.getChunkPart());
    } else if (message.hasPathFound()) {
      Journey journey = avatar.journey();
      if (journey != null) {
        journey.follow(
            message.getPathFound().getId(), MapMessages.waypoints(message.getPathFound()));
      }
    } else if (udp != null && message.hasUdpChallenge()) {
      udp.challenged(message.getUdpChallenge().getCookie(), nowMs);
    } else if (udp != null && message.hasUdpReady()) {
      udp.proved();
    }
  }

  /** Sends a {@code Move} on the stream if the server may lack some input. */
  void flushInput(double nowMs) {
    if (!avatar.settled()) {
      avatar.fill(scratch.move);
      snapshots.acknowledge(scratch.move, nowMs);
      link.sendFrame(scratch.frame, scratch.move.write(scratch.frame, 0));
    }
  }

  private void send(Envelope.Builder message) {
    byte[] frame = Frames.encode(message.build());
    link.sendFrame(frame, frame.length);
  }

  private void move(double nowMs) {
    MovePacket move = scratch.move;
    boolean hasInput = avatar.fill(move);
    boolean awaited = snapshots.acknowledge(move, nowMs);
    if (!hasInput && !awaited && nowMs - lastMoveMs < IDLE_MOVE_MS) {
      return;
    }
    lastMoveMs = nowMs;
    // Keeps the mean rate, yet leaves half an interval of slack for a caller's jitter.
    nextMoveMs = Math.max(nextMoveMs + moveIntervalMs, nowMs + moveIntervalMs / 2);
    int length = move.write(scratch.frame, 0);
    if (udp != null && udp.ready()) {
      udp.send(scratch.frame, length);
    } else {
      link.sendFrame(scratch.frame, length);
    }
  }
}
