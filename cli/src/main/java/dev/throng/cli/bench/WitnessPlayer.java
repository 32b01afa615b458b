package dev.throng.cli.bench;

import dev.throng.cli.bench.load.Battle;
import dev.throng.cli.bench.load.Truth;
import dev.throng.cli.bench.quest.Lookout;
import dev.throng.cli.bots.Area;
import dev.throng.client.core.view.Entity;
import dev.throng.client.core.view.Replica;
import dev.throng.client.core.view.View;
import dev.throng.client.game.Network;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.snapshot.Own;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** A player that keeps a whole view, and shows it to a {@link Witness}. */
final class WitnessPlayer extends Player {
  private final Witness witness;
  private final Truth truth;
  private final Lookout lookout = new Lookout(Workload.VIEW_MM);
  private volatile boolean expectsNpcs;
  private volatile View view = new View();

  WitnessPlayer(int index, Area area, Truth truth, @Nullable Battle battle) {
    super(index, area, truth, battle);
    this.truth = truth;
    witness = new Witness(index % truth.players(), truth);
  }

  /** Otherwise a state of anyone but a player is a wrong one. */
  void expectNpcs() {
    expectsNpcs = true;
    witness.expectNpcs();
  }

  @Override
  public void confirmed(Own own) {
    lookout.standAt(new Position(own.x(), own.y(), own.z()));
    super.confirmed(own);
  }

  @Override
  Replica blankReplica() {
    view = new View(this::decoded);
    return view;
  }

  void census() {
    locked(
        nowMs -> {
          int npcs = lookout.census(this::holdsNpc, nowMs);
          witness.census(id -> view.entity(id) != null, view.size() - npcs, nowMs);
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
          lookout.take(nowMs);
          return witness;
        });
  }

  Testimony finish() {
    return locked(
        nowMs -> {
          Testimony testimony = witness.finish(nowMs);
          testimony.npcs.add(lookout.take(nowMs));
          return testimony;
        });
  }

  private boolean holdsNpc(int id) {
    return view.entity(id) != null && truth.playerWithId(id) == Truth.NOBODY;
  }

  private boolean knowsName(int id) {
    Entity entity = view.entity(id);
    return entity != null && entity.name() != null;
  }

  private void decoded(Entity it) {
    if (expectsNpcs && truth.playerWithId(it.id()) == Truth.NOBODY) {
      lookout.decoded(
          new Lookout.Sighting(
              it.id(), it.tick(), it.position(), it.facing(), it.gait(), it.precise()));
      return;
    }
    witness.decoded(
        new Witness.Update(it.id(), it.tick(), it.position(), it.facing(), it.gait(), it.precise()),
        Network.nowMs());
  }

  private <T> T locked(DoubleFunction<T> action) {
    return client().read(_ -> action.apply(Network.nowMs()));
  }
}
