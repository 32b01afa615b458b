package dev.throng.client.game;

import dev.throng.client.core.Ending;
import dev.throng.client.core.GameListener;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.OwnState;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.snapshot.Own;
import java.lang.System.Logger.Level;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Passes events on, and keeps a listener that throws from harming its game or any other. */
final class GuardedListener implements GameListener {
  private static final System.Logger LOG = System.getLogger(GameClient.class.getName());

  final CompletableFuture<Entered> entry = new CompletableFuture<>();
  final CompletableFuture<GameEnd> end = new CompletableFuture<>();

  volatile Consumer<Pose> onCorrect = _ -> {};
  boolean tlsFailed;

  private final GameListener listener;
  private final GameListener own;

  /**
   * The client's {@code own} listener is trusted, and has a new session set up before the game's
   * hears of it.
   */
  GuardedListener(GameListener listener, GameListener own) {
    this.own = own;
    this.listener = listener;
  }

  @Override
  public void entered(Entered entered) {
    own.entered(entered);
    if (entry.isDone()) {
      // A controller of the game's own is still where the last session had it.
      guard(() -> onCorrect.accept(poseOf(entered.getOwn())));
    }
    guard(() -> listener.entered(entered));
    entry.complete(entered);
  }

  @Override
  public void travelling() {
    guard(listener::travelling);
    own.travelling();
  }

  @Override
  public void interrupted() {
    guard(listener::interrupted);
  }

  @Override
  public void resumed() {
    guard(listener::resumed);
  }

  @Override
  public void stepped(Body body) {
    guard(() -> listener.stepped(body));
  }

  @Override
  public void blocked(Body body) {
    guard(() -> listener.blocked(body));
  }

  @Override
  public void confirmed(Own state) {
    guard(() -> listener.confirmed(state));
  }

  @Override
  public void paced(Pace change) {
    guard(() -> listener.paced(change));
  }

  @Override
  public void corrected(Body body) {
    guard(() -> listener.corrected(body));
    guard(() -> onCorrect.accept(poseOf(body)));
  }

  @Override
  public void heard(Envelope message) {
    guard(() -> listener.heard(message));
    own.heard(message);
  }

  @Override
  public void ended(Ending ending) {
    own.ended(ending);
    guard(() -> listener.ended(ending));
    var over = new GameEnd(ending, entry.isDone(), tlsFailed);
    entry.completeExceptionally(new EntryRefusedException(over));
    end.complete(over);
  }

  private static Pose poseOf(Body body) {
    double facing = body.facing() * Math.TAU / 256;
    return new Pose(body.x() / 1000.0, body.y() / 1000.0, body.z() / 1000.0, facing, body.gait());
  }

  private static Pose poseOf(OwnState at) {
    var body = new Body();
    body.set(at.getX(), at.getY(), at.getZ(), 0, at.getFacing(), Gait.of(at.getGait()));
    return poseOf(body);
  }

  private static void guard(Runnable call) {
    try {
      call.run();
    } catch (RuntimeException e) {
      LOG.log(Level.ERROR, "A game listener threw", e);
    }
  }
}
