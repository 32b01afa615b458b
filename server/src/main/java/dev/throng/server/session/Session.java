package dev.throng.server.session;

import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import dev.throng.protocol.snapshot.Own;
import dev.throng.protocol.wire.MovePacket;
import dev.throng.protocol.wire.Serial;
import dev.throng.server.link.Prefetch;
import dev.throng.server.link.TokenBucket;
import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Viewer;
import dev.throng.server.social.Guest;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.Landing;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.Ticket;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One character's stay in a zone, from its ticket to its last save, over any connections. */
final class Session {
  /**
   * What a session has once its character is in the zone. The level is the one that it came with.
   */
  record Arrival(
      String name, String kind, int level, Output.Joined joined, Viewer viewer, Landing landing) {}

  final Ticket ticket;

  /** This node's id when the session began. */
  final long node;

  final String resumeToken;

  /** Completes once it has ended. */
  final CompletableFuture<Void> over = new CompletableFuture<>();

  /** Completes once it has ended and the store has its last save. */
  final CompletableFuture<Void> gone = new CompletableFuture<>();

  /**
   * Completes once it is {@link #gone}, or has ended and left its character lingering in a fight.
   */
  final CompletableFuture<Void> parted = new CompletableFuture<>();

  /** Completes once it has entered or has given up. */
  CompletableFuture<Void> loaded = CompletableFuture.completedFuture(null);

  /** Completes once another node could claim its account. */
  CompletableFuture<Void> released = CompletableFuture.completedFuture(null);

  /** Whether it has asked for the account's seat, and so may have it whatever the answer was. */
  boolean claimed;

  @Nullable Fence fence;

  /** Null until it joins a zone. */
  @Nullable Hosted home;

  /** Not null if it has ended so as to travel. */
  Seats.@Nullable Onward onward;

  @Nullable Arrival arrival;
  @Nullable Connection connection;

  /** Null until it has entered. */
  @Nullable Guest guest;

  long resumeByMs;
  boolean ended;

  /** Why it has ended. */
  @Nullable Disconnect farewell;

  /** When the zone was told to let its character go. */
  long leftAtTick;

  int latestAction;

  /** Null until it first acts. */
  @Nullable TokenBucket actions;

  /** The serial of the newest step or report that the zone has been given. */
  int forwarded;

  Session(Ticket ticket, long node, String resumeToken) {
    this.ticket = ticket;
    this.node = node;
    this.resumeToken = resumeToken;
  }

  boolean hasEntered() {
    return arrival != null;
  }

  Arrival arrival() {
    return Objects.requireNonNull(arrival);
  }

  Hosted home() {
    return Objects.requireNonNull(home);
  }

  boolean holds(Seats.Held claim) {
    return fence != null
        && fence.characterId() == claim.characterId()
        && fence.epoch() == claim.epoch();
  }

  int entityId() {
    return arrival().viewer().entityId;
  }

  /** See {@link Prefetch}. */
  long prefetchPath() {
    if (connection == null) {
      return 0;
    }
    return (connection.udp == null ? 0 : connection.udp.prefetch())
        + (connection.feed == null ? 0 : connection.feed.prefetch());
  }

  /** The character's state as of a frame, or as it arrived if the frame is from before that. */
  Own own(Frame frame) {
    if (frame.holds(entityId())) {
      return frame.own(entityId());
    }
    Position at = arrival().joined().position();
    return new Own(0, 0, at.x(), at.y(), at.z(), 0, arrival().joined().facing(), 0);
  }

  /** Takes what is new in a {@code Move}. False if the zone had no room; the client will repeat. */
  boolean apply(MovePacket move, long nowMs) {
    arrival().viewer().acknowledge(move, nowMs);
    Report report = move.report;
    int last = report != null ? report.number() : Serial.plus(move.firstStep, move.stepCount - 1);
    int fresh = Serial.distance(forwarded, last);
    if (fresh <= 0 || (report == null && move.stepCount == 0)) {
      return true;
    }
    Input input;
    if (report != null) {
      input = new Input.Reported(entityId(), report);
    } else {
      int from = Math.max(0, move.stepCount - fresh);
      input =
          new Input.Steps(entityId(), last, Arrays.copyOfRange(move.steps, from, move.stepCount));
    }
    if (!home().zone.offer(input)) {
      return false;
    }
    forwarded = last;
    return true;
  }
}
