package dev.throng.client.core;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.EnterGame;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Leave;
import dev.throng.protocol.message.Resume;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One game, from its enter token to its {@link Ending}, over as many connections as it takes.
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
    RESUMING,
    LEAVING,
    ENDED
  }

  private static final int ENTER_TOKEN_LIFE_MS = 60_000;
  private static final int ENTER_ATTEMPT_MS = 15_000;
  private static final int RESUME_ATTEMPT_MS = 5_000;
  private static final int LEAVE_MS = 3_000;
  private static final int FIRST_BACKOFF_MS = 100;
  private static final int MAX_BACKOFF_MS = 2_000;

  private final String enterToken;
  private final long characterId;
  private final Link link;
  private final Replica replica;
  private final GameListener listener;
  private final Scratch scratch;

  private State state = State.ENTERING;
  private @Nullable Play play;
  private @Nullable Ending ending;
  private @Nullable FrameSplitter stream; // Null while no stream is open or opening.
  private double connectAtMs = Double.NEGATIVE_INFINITY;
  private double giveUpAtMs = Double.NaN;
  private double silentAtMs;
  private int backoffMs;

  public ClientCore(String enterToken, long characterId, Link link, Replica replica) {
    this(
        enterToken,
        characterId,
        link,
        replica,
        new GameListener() {},
        new Scratch(ChunkCache.NONE));
  }

  public ClientCore(
      String enterToken,
      long characterId,
      Link link,
      Replica replica,
      GameListener listener,
      Scratch scratch) {
    this.enterToken = enterToken;
    this.characterId = characterId;
    this.link = link;
    this.replica = replica;
    this.listener = listener;
    this.scratch = scratch;
  }

  public State state() {
    return state;
  }

  /** Null until the state is {@code ENDED}. */
  public @Nullable Ending ending() {
    return ending;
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

  /**
   * Does something, at the next {@link #advance} or as soon as a snapshot has been read. Its
   * number, step and view tick are filled in.
   *
   * @param onAnswer is called once, with nothing if the game ends first
   */
  public void act(Action action, double nowMs, Consumer<Optional<ActionResult>> onAnswer) {
    play().actions.add(play().withViewTick(action, viewTimeMs(nowMs)), onAnswer);
  }

  /** Whether {@code Move} goes by UDP just now. */
  public boolean usesUdp() {
    UdpPath udp = play().udp;
    return udp != null && udp.ready();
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
    return zoneTimeMs(nowMs) - roundTripMs() / 2;
  }

  /** Connects, steps, sends and gives up, as each falls due. */
  public void advance(double nowMs) {
    if (state == State.ENDED) {
      return;
    }
    if (stream != null && nowMs >= silentAtMs) {
      broken("the server did not answer in time", nowMs);
    } else if (stream == null && nowMs >= connectAtMs) {
      connect(nowMs);
    }
    if (play != null && state == State.RESUMING) {
      play.avatar.advance(nowMs);
    } else if (play != null && state == State.PLAYING) {
      play.advance(nowMs);
      if (play.udp != null && play.udp.spent()) {
        broken("the UDP keys are spent", nowMs);
      }
    }
  }

  /** Says goodbye. The game ends when the server has answered, or after three seconds. */
  public void leave(double nowMs) {
    if (state == State.PLAYING) {
      state = State.LEAVING;
      silentAtMs = nowMs + LEAVE_MS;
      play().flushInput(nowMs);
      send(Envelope.newBuilder().setLeave(Leave.getDefaultInstance()));
    } else if (state != State.LEAVING) {
      end(Reason.LEFT, "you left", 0);
    }
  }

  public void streamOpened() {
    if (state == State.ENTERING) {
      var enter = EnterGame.newBuilder().setEnterToken(enterToken).setCharacterId(characterId);
      enter.setMinVersion(Frames.VERSION).setMaxVersion(Frames.VERSION);
      send(Envelope.newBuilder().setEnterGame(enter));
    } else if (state == State.RESUMING) {
      var resume = Resume.newBuilder().setResumeToken(entered().getResumeToken());
      resume.setMinVersion(Frames.VERSION).setMaxVersion(Frames.VERSION);
      send(Envelope.newBuilder().setResume(resume));
    }
  }

  /** The stream failed to open, broke or was closed by the server, for a cause fit to show. */
  public void streamClosed(String cause, double nowMs) {
    if (stream != null) {
      broken(cause, nowMs);
    }
  }

  /** Ends the game for a cause that another try would not mend, such as a bad certificate. */
  public void abandon(String cause) {
    end(Reason.REASON_UNSPECIFIED, cause, 0);
  }

  /** Takes bytes from the stream: whole frames, or any pieces of them. */
  public void streamBytes(byte[] bytes, int offset, int length, double nowMs) {
    if (stream == null) {
      return;
    }
    try {
      stream.split(
          bytes,
          offset,
          length,
          (frame, at, size) -> {
            receive(frame, at, size, nowMs);
            return stream != null;
          });
    } catch (MalformedException e) {
      malformed(e);
    }
  }

  /** Takes a datagram. One that is forged, repeated or for an earlier connection is dropped. */
  public void datagram(byte[] bytes, int offset, int length, double nowMs) {
    if (state != State.PLAYING || play == null || play.udp == null) {
      return;
    }
    int opened = play.udp.open(bytes, offset, length, nowMs);
    try {
      if (opened >= 0) {
        receive(scratch.opened, 0, Frames.size(scratch.opened, 0, opened), nowMs);
      }
    } catch (MalformedException e) {
      malformed(e);
    }
  }

  private void receive(byte[] frame, int offset, int size, double nowMs) throws MalformedException {
    Play playing = state == State.PLAYING ? play : null;
    if (playing != null) {
      silentAtMs = nowMs + playing.entered.getLinkTimeoutMs();
      if (Frames.id(frame, offset) == Frames.MOVE_BATCH) {
        playing.snapshots.read(frame, offset, size, nowMs);
        if (state == State.PLAYING) {
          playing.react(nowMs);
        }
        return;
      }
    }
    Envelope message = Frames.decode(frame, offset, size);
    if (message.hasDisconnect()) {
      disconnected(message.getDisconnect(), nowMs);
    } else if (playing != null) {
      playing.receive(message, nowMs);
    } else if (message.hasEntered() && state != State.LEAVING) {
      admitted(message.getEntered(), nowMs);
    }
  }

  private void admitted(Entered entered, double nowMs) throws MalformedException {
    Play.check(entered);
    boolean first = play == null;
    if (play == null) {
      play = new Play(entered, replica, listener, link, scratch);
    }
    state = State.PLAYING;
    silentAtMs = nowMs + entered.getLinkTimeoutMs();
    play.connected(entered, nowMs);
    if (first) {
      listener.entered(entered);
    } else {
      play.resumed();
      listener.resumed();
    }
  }

  private void disconnected(Disconnect notice, double nowMs) {
    Reason reason = notice.getReason();
    boolean busy = reason == Reason.BUSY || reason == Reason.TOO_MANY_CONNECTIONS;
    boolean waiting = state == State.ENTERING || state == State.RESUMING;
    double retryAtMs = nowMs + spread(Math.max(notice.getRetryAfterMs(), FIRST_BACKOFF_MS));
    if (reason == Reason.TIMED_OUT || reason == Reason.KEYS_SPENT) {
      broken(notice.getMessage(), nowMs);
    } else if (busy && waiting && retryAtMs < giveUpAtMs) {
      closeStream();
      connectAtMs = retryAtMs;
    } else {
      end(reason, notice.getMessage(), notice.getRetryAfterMs());
    }
  }

  private void connect(double nowMs) {
    if (Double.isNaN(giveUpAtMs)) {
      giveUpAtMs = nowMs + ENTER_TOKEN_LIFE_MS;
    }
    stream = new FrameSplitter();
    silentAtMs = nowMs + (play == null ? ENTER_ATTEMPT_MS : RESUME_ATTEMPT_MS);
    link.openStream();
  }

  private void broken(String cause, double nowMs) {
    closeStream();
    if (state == State.PLAYING) {
      state = State.RESUMING;
      giveUpAtMs = nowMs + entered().getResumeWindowMs();
      connectAtMs = nowMs;
      backoffMs = FIRST_BACKOFF_MS;
      listener.interrupted();
    } else if (state == State.RESUMING && nowMs < giveUpAtMs) {
      connectAtMs = nowMs + spread(backoffMs);
      backoffMs = Math.min(2 * backoffMs, MAX_BACKOFF_MS);
    } else if (state == State.LEAVING) {
      end(Reason.LEFT, "you left", 0);
    } else {
      end(Reason.TIMED_OUT, cause, 0);
    }
  }

  /** Up to half as long again, by character, so that a crowd does not come back all at once. */
  private double spread(int delayMs) {
    return delayMs * (1 + ((characterId * 0x9E3779B97F4A7C15L) >>> 54) / 2048.0);
  }

  private void malformed(MalformedException e) {
    end(Reason.MALFORMED, "the server broke the protocol: " + e.getMessage(), 0);
  }

  private void end(Reason reason, String message, int retryAfterMs) {
    if (state != State.ENDED) {
      closeStream();
      state = State.ENDED;
      ending = new Ending(reason, message, retryAfterMs);
      if (play != null) {
        play.avatar.endJourney();
        play.actions.end();
      }
      listener.ended(ending);
    }
  }

  private void closeStream() {
    if (stream != null) {
      stream = null;
      link.closeStream();
    }
    if (play != null) {
      play.udp = null;
    }
  }

  private void send(Envelope.Builder message) {
    byte[] frame = Frames.encode(message.build());
    link.sendFrame(frame, frame.length);
  }

  private Play play() {
    if (play == null) {
      throw new IllegalStateException("the character has not entered the game");
    }
    return play;
  }
}
