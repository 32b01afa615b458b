package dev.throng.client.core;

import dev.throng.client.Renewal;
import dev.throng.client.Ticket;
import dev.throng.client.core.view.Entity;
import dev.throng.client.core.view.Replica;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Layers;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One game, from its ticket to its {@link Ending}, over as many connections, nodes and sessions as
 * it takes. A session is one stay in one zone. Each has its own {@link Avatar}, {@link Ground} and
 * {@link Knowledge}, so ask for those anew after {@link GameListener#entered}.
 *
 * <p><b>Unstable.</b> Call {@link #advance} for every frame, or at least as often as snapshots
 * come; the first call asks the {@link Link} for a stream. Pass on what the link receives. Times
 * are milliseconds on any clock that never goes back.
 */
public final class ClientCore {
  /** Where a game stands. */
  public enum State {
    ENTERING,
    PLAYING,
    /** The zone is between two nodes, for so short a time that the game need not know. */
    MOVING,
    /** The link or the node is lost, and the session may be too. */
    RESUMING,
    /** One session is over, and the next has yet to begin. */
    TRAVELLING,
    LEAVING,
    ENDED
  }

  private final Tether tether;
  private final Replica replica;
  private final GameListener listener;
  private final Scratch scratch;

  private @Nullable Play play;
  private Continuity continuity = Continuity.UNBROKEN;
  private double snapshotAtMs = Double.POSITIVE_INFINITY;
  private double longestGapMs;

  /** The ticket's renewer is the link's to call. */
  public ClientCore(
      Ticket ticket, Link link, Replica replica, GameListener listener, Scratch scratch) {
    this.replica = replica;
    this.listener = listener;
    this.scratch = scratch;
    tether = new Tether(ticket, link, this::lost);
  }

  public State state() {
    return tether.state();
  }

  /** Null until the state is {@code ENDED}. */
  public @Nullable Ending ending() {
    return tether.ending();
  }

  /** The node that the game is on, or was last sent to. */
  public Address address() {
    return tether.address();
  }

  /** Since the game began, or since {@link #resetContinuity}. */
  public Continuity continuity() {
    return continuity.withLongestGapMs(longestGapMs);
  }

  public void resetContinuity() {
    continuity = Continuity.UNBROKEN;
    longestGapMs = 0;
  }

  /** The server's latest {@code Entered}. This and the methods below it need one to have come. */
  public Entered entered() {
    return play().entered;
  }

  public Avatar avatar() {
    return play().avatar;
  }

  public Ground ground() {
    return play().ground;
  }

  public Knowledge knowledge() {
    return play().knowledge;
  }

  /** Whether a session is over, and the next is still to come. */
  public boolean isBetweenSessions() {
    return play().actions.isOver() && state() != State.ENDED;
  }

  /**
   * Does something, at the next {@link #advance} or as soon as a snapshot has been read. Its
   * number, step and view tick are filled in.
   *
   * @param onAnswer is called once, with nothing if the session ends first
   */
  public void act(Action action, double nowMs, Consumer<Optional<ActionResult>> onAnswer) {
    play().actions.add(play().withViewTick(action, viewTimeMs(nowMs)), onAnswer);
  }

  /**
   * Asks which layers the map has.
   *
   * @param onAnswer is called once, with nothing if the session ends first or ten seconds pass
   */
  public void askLayers(Consumer<Optional<Layers>> onAnswer) {
    play().layers.ask(onAnswer);
  }

  /** Whether {@code Move} goes by UDP just now. */
  public boolean usesUdp() {
    UdpPath udp = play().udp;
    return state() == State.PLAYING && udp != null && udp.ready();
  }

  /** The tick of the newest snapshot, or -1. */
  public long newestTick() {
    return play().snapshots.newestTick();
  }

  public double roundTripMs() {
    return play().clock.roundTripMs();
  }

  public double zoneTimeMs(double nowMs) {
    return play().clock.zoneTimeMs(nowMs);
  }

  /** The zone's time at which a snapshot that arrives now was sent: see {@link Entity#poseAt}. */
  public double viewTimeMs(double nowMs) {
    return play().clock.viewTimeMs(nowMs);
  }

  /** Connects, steps, sends and gives up, as each falls due. */
  public void advance(double nowMs) {
    tether.advance(nowMs);
    if (state() == State.RESUMING || state() == State.MOVING) {
      play().avatar.advance(nowMs);
    } else if (state() == State.PLAYING) {
      play().advance(nowMs);
      Connection current = tether.streams.current();
      UdpPath udp = play().udp;
      if (current != null && udp != null && udp.spent()) {
        tether.broken(current, "the UDP keys are spent", nowMs);
      }
    }
  }

  /** Says goodbye. The game ends when the server has answered, or after three seconds. */
  public void leave(double nowMs) {
    if (state() == State.PLAYING) {
      play().leave(nowMs);
    }
    tether.leave(nowMs);
  }

  public void streamOpened(Link.Stream stream) {
    Connection opened = tether.streams.of(stream);
    if (opened != null) {
      tether.greet(opened);
    }
  }

  /** The stream failed to open, broke or was closed by the server, for a cause fit to show. */
  public void streamClosed(Link.Stream stream, String cause, double nowMs) {
    Connection closed = tether.streams.of(stream);
    if (closed != null) {
      tether.broken(closed, cause, nowMs);
    }
  }

  /** Ends the game for a cause that another try would not mend, such as a bad certificate. */
  public void abandon(String cause) {
    tether.end(new Ending(Reason.REASON_UNSPECIFIED, cause, 0));
  }

  /** Takes the answer to a {@link Link#renewTicket}, however late. */
  public void renewed(Renewal answer, double nowMs) {
    tether.renewed(answer, nowMs);
  }

  /** Takes bytes from a stream: whole frames, or any pieces of them. */
  public void streamBytes(Link.Stream stream, byte[] bytes, int offset, int length, double nowMs) {
    Connection from = tether.streams.of(stream);
    if (from == null) {
      return;
    }
    try {
      from.frames.split(
          bytes,
          offset,
          length,
          (frame, at, size) -> {
            receive(from, frame, at, size, nowMs);
            return tether.streams.of(stream) != null;
          });
    } catch (MalformedException e) {
      tether.malformed(from, e);
    }
  }

  /** Takes a datagram. One that is forged, repeated or for an earlier connection is dropped. */
  public void datagram(byte[] bytes, int offset, int length, double nowMs) {
    Connection from = tether.streams.current();
    if (state() != State.PLAYING || from == null || play == null || play.udp == null) {
      return;
    }
    int opened = play.udp.open(bytes, offset, length, nowMs);
    try {
      if (opened >= 0) {
        receive(from, scratch.opened, 0, Frames.size(scratch.opened, 0, opened), nowMs);
      }
    } catch (MalformedException e) {
      tether.malformed(from, e);
    }
  }

  private void receive(Connection from, byte[] frame, int offset, int size, double nowMs)
      throws MalformedException {
    boolean playing = tether.playsOn(from);
    if (playing) {
      tether.heard(nowMs);
      if (Frames.id(frame, offset) == Frames.MOVE_BATCH) {
        snapshot(frame, offset, size, nowMs);
        return;
      }
    }
    Envelope message = Frames.decode(frame, offset, size);
    if (message.hasDisconnect()) {
      tether.disconnected(from, message.getDisconnect(), nowMs);
    } else if (playing && message.hasStandby()) {
      tether.standBy(message.getStandby().getAddress(), nowMs);
    } else if (playing) {
      play().receive(message, nowMs);
    } else if (message.hasEntered() && !from.admitted) {
      Play.check(message.getEntered());
      if (tether.hasSession() && (from.target.resumes() || message.getEntered().getResumed())) {
        resume(from, message.getEntered(), nowMs);
      } else {
        begin(from, message.getEntered(), nowMs);
      }
    }
  }

  private void snapshot(byte[] frame, int offset, int size, double nowMs)
      throws MalformedException {
    longestGapMs = Math.max(longestGapMs, nowMs - snapshotAtMs);
    snapshotAtMs = nowMs;
    play().snapshots.read(frame, offset, size, nowMs);
    if (state() == State.PLAYING) {
      play().react(nowMs);
    }
  }

  private void begin(Connection on, Entered entered, double nowMs) throws MalformedException {
    Play last = play;
    if (last != null) {
      last.end();
    }
    if (state() == State.ENDED) {
      return; // Someone who was told of the last session's end has left.
    }
    play = new Play(entered, on.stream, replica, listener, scratch);
    if (last != null) {
      last.supersede();
      continuity =
          continuity.plus(state() == State.TRAVELLING ? Continuity.TRAVEL : Continuity.REENTRY);
    }
    tether.admit(on, entered, nowMs);
    boolean leaving = state() == State.LEAVING;
    play.begin(nowMs);
    if (leaving) {
      play.leave(nowMs);
    }
    listener.entered(entered);
  }

  private void resume(Connection on, Entered entered, double nowMs) throws MalformedException {
    boolean interrupted = state() == State.RESUMING;
    tether.admit(on, entered, nowMs);
    boolean leaving = state() == State.LEAVING;
    play().resume(entered, on.stream, nowMs);
    if (leaving) {
      play().leave(nowMs);
    } else if (interrupted) {
      continuity = continuity.plus(Continuity.RESUME);
      listener.resumed();
    } else {
      continuity = continuity.plus(Continuity.MOVE);
    }
  }

  private void lost(State next) {
    if (next == State.RESUMING) {
      listener.interrupted();
      return;
    }
    if (play != null) {
      play.end();
    }
    if (next == State.ENDED) {
      listener.ended(Objects.requireNonNull(tether.ending()));
    } else if (state() == State.TRAVELLING) {
      listener.travelling();
    }
  }

  private Play play() {
    if (play == null) {
      throw new IllegalStateException("the character has not entered the game");
    }
    return play;
  }
}
