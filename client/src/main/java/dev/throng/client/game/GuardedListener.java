package dev.throng.client.game;

import dev.throng.client.core.Ending;
import dev.throng.client.core.GameListener;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.snapshot.Own;
import java.lang.System.Logger.Level;
import java.util.concurrent.CompletableFuture;

/** Passes events on, and keeps a listener that throws from harming its game or any other. */
final class GuardedListener implements GameListener {
  private static final System.Logger LOG = System.getLogger(GameClient.class.getName());

  final CompletableFuture<Entered> entry = new CompletableFuture<>();
  final CompletableFuture<Ending> end = new CompletableFuture<>();

  private final GameListener listener;

  GuardedListener(GameListener listener) {
    this.listener = listener;
  }

  @Override
  public void entered(Entered entered) {
    guard(() -> listener.entered(entered));
    entry.complete(entered);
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
  public void confirmed(Own own) {
    guard(() -> listener.confirmed(own));
  }

  @Override
  public void corrected(Body body) {
    guard(() -> listener.corrected(body));
  }

  @Override
  public void ended(Ending ending) {
    guard(() -> listener.ended(ending));
    entry.completeExceptionally(new EntryRefusedException(ending));
    end.complete(ending);
  }

  private static void guard(Runnable call) {
    try {
      call.run();
    } catch (RuntimeException e) {
      LOG.log(Level.ERROR, "A game listener threw", e);
    }
  }
}
