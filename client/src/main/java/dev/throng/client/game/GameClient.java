package dev.throng.client.game;

import dev.throng.client.Ticket;
import dev.throng.client.core.ClientCore;
import dev.throng.client.core.Ending;
import dev.throng.client.core.GameListener;
import dev.throng.client.core.Pose;
import dev.throng.client.core.Replica;
import dev.throng.client.core.View;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One character's game. It prefers UDP, falls back to the stream and resumes a dropped link, all by
 * itself. Methods that concern the character throw until it has entered.
 */
public final class GameClient {
  /** Someone in view, whose name is null for a moment after they appear. */
  public record Other(int id, @Nullable String name, Pose pose) {}

  private final Network network;
  private final Slot slot;
  private final Replica replica;
  private final GuardedListener listener;
  private final ClientCore core;
  private int step;
  private boolean steered;
  private long bytesReceived;

  /** A client that does nothing until {@link #start}, so that its listener can refer to it. */
  public GameClient(Network network, Ticket ticket, Replica replica, GameListener listener) {
    this.network = network;
    this.slot = network.nextSlot();
    this.replica = replica;
    this.listener = new GuardedListener(listener);
    var link = new SocketLink(this, network, slot, ticket);
    core =
        new ClientCore(
            ticket.enterToken(),
            ticket.characterId(),
            link,
            replica,
            this.listener,
            network.scratch);
  }

  /** Connects, and waits until the character is in the world. */
  public static GameClient enter(Network network, Ticket ticket)
      throws EntryRefusedException, InterruptedException {
    var client = new GameClient(network, ticket, new View(), new GameListener() {});
    client.start();
    try {
      client.listener.entry.get();
      return client;
    } catch (ExecutionException e) {
      throw new EntryRefusedException(client.listener.end.join());
    } catch (InterruptedException e) {
      client.leave();
      throw e;
    }
  }

  /** Connects without waiting. Call it once. */
  public void start() {
    network.start(this, slot);
  }

  /** Completes on entry, or fails with {@link EntryRefusedException}. */
  public CompletableFuture<Entered> entered() {
    return listener.entry.copy();
  }

  /** Completes when the game is over, for whatever reason. */
  public CompletableFuture<Ending> ended() {
    return listener.end.copy();
  }

  /**
   * Pushes the character along X and Z from now on, facing that way. A push of length 1 or more is
   * full speed, and none stops it.
   */
  public synchronized void move(double x, double z, boolean run) {
    if (!Double.isFinite(x) || !Double.isFinite(z)) {
      throw new IllegalArgumentException("a push must be finite, not " + x + ", " + z);
    }
    double scale = Step.FULL_PUSH / Math.max(1, Math.hypot(x, z));
    int facing = x == 0 && z == 0 ? core.avatar().facing() : facingOf(Math.atan2(x, z));
    steer(Step.of((int) Math.round(x * scale), (int) Math.round(z * scale), facing, run, false));
  }

  /** Jumps once, if the character is on the ground. */
  public synchronized void jump() {
    int held = steered ? step : Step.idle(core.avatar().facing());
    core.avatar().steer(held | Step.of(0, 0, 0, false, true));
    steer(held);
  }

  /** Holds any {@link Step} from now on, such as one that faces away from its push. */
  public synchronized void steer(int newStep) {
    core.avatar().steer(newStep);
    step = newStep;
    steered = true;
  }

  /** In validated mode, says where your own character controller has put the character. */
  public synchronized void report(Pose pose) {
    var position =
        new Position(millimetres(pose.x()), millimetres(pose.y()), millimetres(pose.z()));
    core.avatar().report(position, facingOf(pose.yaw()), pose.gait());
  }

  /** Where to draw the player's own character now. */
  public synchronized Pose self() {
    return core.avatar().poseAt(Network.nowMs());
  }

  /** Where to draw everyone else now, in the order of their ids. */
  public synchronized List<Other> others() {
    if (!(replica instanceof View view)) {
      throw new IllegalStateException("a Roster keeps no positions");
    }
    double timeMs = core.viewTimeMs(Network.nowMs());
    return view.entities().stream()
        .map(entity -> new Other(entity.id(), entity.name(), entity.poseAt(timeMs)))
        .toList();
  }

  /** Reads the core, or the replica that this client was given, while neither can change. */
  public synchronized <T> T read(Function<ClientCore, T> reader) {
    return reader.apply(core);
  }

  /** The payload of every TCP segment and UDP datagram so far. */
  public synchronized long bytesReceived() {
    return bytesReceived;
  }

  /** Says goodbye, and returns at once: see {@link #ended}. */
  public void leave() {
    network.executeUnlessClosed(this::leaveNow);
  }

  synchronized void leaveNow() {
    core.leave(Network.nowMs());
  }

  /** Says whether the game is still on. */
  synchronized boolean advance(double nowMs) {
    core.advance(nowMs);
    return core.state() != ClientCore.State.ENDED;
  }

  synchronized void streamOpened() {
    core.streamOpened();
  }

  synchronized void streamBytes(byte[] bytes, int length) {
    core.streamBytes(bytes, 0, length, Network.nowMs());
  }

  synchronized void streamClosed(String cause) {
    core.streamClosed(cause, Network.nowMs());
  }

  synchronized void datagram(byte[] bytes, int offset, int length, double nowMs) {
    bytesReceived += length;
    core.datagram(bytes, offset, length, nowMs);
  }

  synchronized void countReceived(int bytes) {
    bytesReceived += bytes;
  }

  private static int facingOf(double yaw) {
    return (int) Math.round(yaw * 256 / Math.TAU) & 0xFF;
  }

  private static int millimetres(double metres) {
    if (!(Math.abs(metres) * 1000 <= Position.HORIZONTAL_LIMIT_MM)) {
      throw new IllegalArgumentException(metres + " m is not in any world");
    }
    return (int) Math.round(metres * 1000);
  }
}
