package dev.throng.cli.bench;

import dev.throng.cli.bench.load.Battle;
import dev.throng.cli.bench.load.Truth;
import dev.throng.cli.bots.Area;
import dev.throng.client.core.view.Entity;
import dev.throng.client.core.view.Replica;
import dev.throng.client.core.view.View;
import dev.throng.client.game.Network;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** A player that keeps a whole view, and shows it to a {@link Witness}. */
final class WitnessPlayer extends Player {
  private final Witness witness;
  private volatile View view = new View();

  WitnessPlayer(int index, Area area, Truth truth, @Nullable Battle battle) {
    super(index, area, truth, battle);
    witness = new Witness(index, truth);
  }

  @Override
  protected Replica newReplica() {
    view = new View(this::decoded);
    return view;
  }

  void census() {
    locked(
        nowMs -> {
          witness.census(id -> view.entity(id) != null, view.size(), nowMs);
          return witness;
        });
  }

  boolean knowsEveryone() {
    return locked(nowMs -> witness.countLacking(this::knowsName, nowMs) == 0);
  }

  void begin() {
    locked(
        nowMs -> {
          witness.begin(nowMs);
          return witness;
        });
  }

  Testimony finish() {
    return locked(witness::finish);
  }

  private boolean knowsName(int id) {
    Entity entity = view.entity(id);
    return entity != null && entity.name() != null;
  }

  private void decoded(Entity it) {
    witness.decoded(
        new Witness.Update(it.id(), it.tick(), it.position(), it.facing(), it.gait(), it.precise()),
        Network.nowMs());
  }

  private <T> T locked(DoubleFunction<T> action) {
    return client().read(_ -> action.apply(Network.nowMs()));
  }
}
