package dev.throng.client.core;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.client.core.view.Replica;
import dev.throng.client.core.view.Snapshots;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.LayerRequest;
import dev.throng.protocol.message.Leave;
import dev.throng.protocol.message.PathRequest;
import dev.throng.protocol.message.Ping;
import dev.throng.protocol.message.UdpOffer;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.snapshot.Own;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.MapMessages;
import dev.throng.protocol.wire.MovePacket;
import dev.throng.protocol.wire.RulesMessage;
import dev.throng.protocol.wire.Serial;
import org.jspecify.annotations.Nullable;

/** One session: what survives a resume, and what is sent when. */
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
  final LayerRequests layers = new LayerRequests();
  final ZoneClock clock = new ZoneClock();
  Entered entered;
  @Nullable UdpPath udp;

  private final GameListener listener;
  private final Scratch scratch;
  private Link.Stream stream;
  private double moveIntervalMs;
  private double nextMoveMs;
  private double lastMoveMs;
  private double pingedAtMs;

  /** The number of the latest step or report that has been sent. */
  private int latestInput;

  Play(Entered entered, Link.Stream stream, Replica replica, GameListener listener, Scratch scratch)
      throws MalformedException {
    this.entered = entered;
    this.listener = listener;
    this.stream = stream;
    this.scratch = scratch;
    var rules = RulesMessage.read(entered.getRules());
    ground = new Ground(MapMessages.layout(entered.getMap()), scratch, this::send);
    avatar = new Avatar(Own.of(entered.getOwn()), new Walker(rules, ground.chunks()), listener);
    knowledge = new Knowledge(entered.getEntityId());
    snapshots = new Snapshots(entered, replica, avatar::reconcile, avatar::changePace, this::hear);
    latestInput = entered.getOwn().getAck();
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

  /** Starts on the session's first connection. */
  void begin(double nowMs) throws MalformedException {
    clock.reset(entered.getZoneTimeMs(), false, nowMs);
    connected(nowMs);
  }

  /** Starts on a connection that replaces another, and at once sends what the server may lack. */
  void resume(Entered answer, Link.Stream replacement, double nowMs) throws MalformedException {
    entered = answer;
    stream = replacement;
    clock.reset(answer.getZoneTimeMs(), true, nowMs);
    ground.reconnected(nowMs);
    actions.reconnected();
    knowledge.reconnected();
    layers.reconnected();
    Journey journey = avatar.journey();
    if (journey != null) {
      journey.resume();
    }
    connected(nowMs);
    sendInput(nowMs, true);
  }

  /** Fails whatever awaits an answer. */
  void end() {
    avatar.end();
    actions.end();
    layers.end();
  }

  /** Another session has begun, so whoever still steers this one is mistaken. */
  void supersede() {
    avatar.supersede();
    knowledge.supersede();
  }

  private void connected(double nowMs) throws MalformedException {
    moveIntervalMs = 1000.0 / entered.getSnapshotsPerSecond();
    nextMoveMs = nowMs;
    pingedAtMs = Double.NEGATIVE_INFINITY;
    lastMoveMs = Double.NEGATIVE_INFINITY;
    UdpOffer offer = entered.getUdp();
    udp =
        entered.hasUdp() && stream.openDatagrams(offer.getPort(), offer.getConnectionId())
            ? new UdpPath(offer, stream, scratch, nowMs)
            : null;
    avatar.reconcile(Own.of(entered.getOwn()), nowMs);
  }

  /** The action, with the tick at which its target, or anyone near, is being shown. */
  Action withViewTick(Action action, double viewTimeMs) {
    if (!action.hasAttack()) {
      return action;
    }
    double tick =
        viewTimeMs * TICKS_PER_SECOND / 1000
            - snapshots.delayTicksOf(action.getAttack().getTarget());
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
    if (layers.takeRequest(nowMs)) {
      send(Envelope.newBuilder().setLayerRequest(LayerRequest.getDefaultInstance()));
    }
    ground.advance(nowMs);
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
    } else if (message.hasLayers() || message.hasDeparting() || message.hasTravelRefused()) {
      hear(message);
    }
  }

  /** Sends on the stream whatever input and actions the server may lack, and then says goodbye. */
  void leave(double nowMs) {
    if (!avatar.settled()) {
      fill(scratch.move);
      snapshots.acknowledge(scratch.move, nowMs);
      stream.sendFrame(scratch.frame, scratch.move.write(scratch.frame, 0));
    }
    actions.repeatSentBy(nowMs, stream);
    actions.flush(latestInput, null, stream, nowMs);
    send(Envelope.newBuilder().setLeave(Leave.getDefaultInstance()));
  }

  private void sendInput(double nowMs, boolean moveIsDue) {
    // The server holds an action until the steps before it have come.
    if (moveIsDue || (actions.hasUnsent() && !avatar.settled())) {
      move(nowMs, moveIsDue);
    }
    knowledge.flush(this::send);
    actions.repeatSentBy(nowMs - clock.roundTripMs() - ANSWER_MS, stream);
    actions.flush(latestInput, udp, stream, nowMs);
  }

  private void hear(Envelope message) {
    knowledge.learn(message);
    if (message.hasActionResult()) {
      actions.answered(message.getActionResult());
    } else if (message.hasLayers()) {
      layers.answered(message.getLayers());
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
    stream.sendFrame(frame, frame.length);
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
      stream.sendFrame(scratch.frame, length);
    }
  }
}
