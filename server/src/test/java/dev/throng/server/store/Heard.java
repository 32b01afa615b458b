package dev.throng.server.store;

import dev.throng.server.zone.CharacterStore;
import dev.throng.server.zone.CharacterStore.Loss;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** What the lane has said of some writes. */
final class Heard implements CharacterStore.Listener {
  final List<Long> commits = new CopyOnWriteArrayList<>();
  final List<Long> refusals = new CopyOnWriteArrayList<>();
  final List<Loss> losses = new CopyOnWriteArrayList<>();
  private final Runnable onLoss;

  Heard() {
    this(() -> {});
  }

  Heard(Runnable onLoss) {
    this.onLoss = onLoss;
  }

  @Override
  public void committed(long commit) {
    commits.add(commit);
  }

  @Override
  public void refused(long commit) {
    refusals.add(commit);
  }

  @Override
  public void lost(Loss why) {
    losses.add(why);
    onLoss.run();
  }
}
