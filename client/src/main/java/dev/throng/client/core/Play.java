package dev.throng.client.core;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.message.Action;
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
import dev.throng.protocol.wire.Serial;
import org.jspecify.annotations.Nullable;

/** A game from {@code Entered} on: what survives a resume, and what is sent when. */
final class Play {
  /** The protocol asks for a {@code Move} twice a second; this leaves room for a late caller. */
  private static final int IDLE_MOVE_MS = 400;

  /** Datagrams show that the link is alive, so pings then serve only the clock. */
  private static final int HEARTBEATS_BESIDE_UDP = 6;

  /** Beside the round trip, an action that has arrived is usually answered within this time. */
  private static final int ANSWER_MS = 120;

  final Ground ground;
  final Avatar avatar;
  final Snapshots snapshots;
  final Knowledge knowledge;
  final Actions actions = new Actions();
  final ZoneClock clock = new ZoneClock();
  Entered entered;
  @Nullable UdpPath udp;

  private final Replica replica;
  private final GameListener listener;
  private final Link link;
  private final Scratch scratch;
  private double moveIntervalMs;
  private double nextMoveMs;
  private double lastMoveMs;
  private double pingedAtMs;

  /** The number of the latest step or report that has been sent. */
  private int latestInput;

  Play(Entered entered, Replica replica, GameListener listener, Link link, Scratch scratch)
      throws MalformedException {
    this.entered = entered;
    this.replica = replica;
    this.listener = listener;
    this.link = link;
    this.scratch = scratch;
    var rules = RulesMessage.read(entered.getRules());
    ground = new Ground(MapMessages.layout(entered.getMap()), scratch, this::send);
    avatar = new Avatar(Own.of(entered.getOwn()), new Walker(rules, ground.chunks()), listener);
    knowledge = new Knowledge(entered.getEntityId());
    snapshots = new Snapshots(entered.getEntityId(), replica, avatar, this::hear);
    latestInput = entered.getOwn().getAck();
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

  /** Starts on a connection that replaces another. */
  void resumed() {
    actions.reconnected();
    knowledge.reconnected();
  }

  /** The action, with the tick at which its target, or anyone near, is being shown. */
  Action withViewTick(Action action, double viewTimeMs) {
    if (!action.hasAttack()) {
      return action;
    }
    Entity target =
        replica instanceof View view ? view.entity(action.getAttack().getTarget()) : null;
    double usualDelayTicks =
        (double) TICKS_PER_SECOND / entered.getSnapshotsPerSecond() + Track.JITTER_TICKS;
    double tick =
        viewTimeMs * TICKS_PER_SECOND / 1000
            - (target == null ? usualDelayTicks : target.delayTicks());
    Action.Builder timed = action.toBuilder();
    timed.getAttackBuilder().setViewTick((int) Math.max(0, Math.round(tick)));
    return timed.build();
  }

  /** Steps, and sends whatever is due. */
  void advance(double nowMs) {
    if (udp != null) {
      udp.advance(nowMs);
    }
    // A Move leaves only just after a tick, so that no step waits for the next one needlessly.
    sendInput(nowMs, avatar.advance(nowMs) && nowMs >= nextMoveMs);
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

  /** Sends what was done in answer to what has just come, so that it waits for no frame. */
  void react(double nowMs) {
    if (actions.hasUnsent()) {
      sendInput(nowMs, false);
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

  /** Sends a {@code Move} on the stream if the server may lack some input, and then any actions. */
  void flushInput(double nowMs) {
    if (!avatar.settled()) {
      fill(scratch.move);
      snapshots.acknowledge(scratch.move, nowMs);
      link.sendFrame(scratch.frame, scratch.move.write(scratch.frame, 0));
    }
    actions.repeatSentBy(nowMs, link);
    actions.flush(latestInput, null, link, nowMs);
  }

  private void sendInput(double nowMs, boolean moveIsDue) {
    // The server holds an action until the steps before it have come.
    if (moveIsDue || (actions.hasUnsent() && !avatar.settled())) {
      move(nowMs, moveIsDue);
    }
    knowledge.flush(this::send);
    actions.repeatSentBy(nowMs - clock.roundTripMs() - ANSWER_MS, link);
    actions.flush(latestInput, udp, link, nowMs);
  }

  private void hear(Envelope message) {
    knowledge.learn(message);
    if (message.hasActionResult()) {
      actions.answered(message.getActionResult());
    }
    listener.heard(message);
  }

  private boolean fill(MovePacket move) {
    if (!avatar.fill(move)) {
      return false;
    }
    latestInput =
        move.report != null
            ? move.report.number()
            : Serial.plus(move.firstStep, move.stepCount - 1);
    return true;
  }

  private void send(Envelope.Builder message) {
    byte[] frame = Frames.encode(message.build());
    link.sendFrame(frame, frame.length);
  }

  private void move(double nowMs, boolean due) {
    MovePacket move = scratch.move;
    boolean hasInput = fill(move);
    boolean awaited = snapshots.acknowledge(move, nowMs);
    if (!hasInput && !awaited && nowMs - lastMoveMs < IDLE_MOVE_MS) {
      return;
    }
    lastMoveMs = nowMs;
    if (due) {
      // Keeps the mean rate, yet leaves half an interval of slack for a caller's jitter.
      nextMoveMs = Math.max(nextMoveMs + moveIntervalMs, nowMs + moveIntervalMs / 2);
    }
    int length = move.write(scratch.frame, 0);
    if (udp != null && udp.ready()) {
      udp.send(scratch.frame, length);
    } else {
      link.sendFrame(scratch.frame, length);
    }
  }
}
