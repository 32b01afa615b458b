package dev.throng.cli.bots;

import dev.throng.client.core.view.Replica;
import dev.throng.client.core.view.View;
import dev.throng.client.game.Network;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.snapshot.Own;
import org.jspecify.annotations.Nullable;

/** A bot whose every session a new {@link Hunter} plays. */
final class FightingBot extends Bot {
  private volatile View view = new View();
  private @Nullable Hunter hunter;

  FightingBot(int index, Area area) {
    super(index, area);
  }

  @Override
  protected Replica newReplica() {
    view = new View();
    return view;
  }

  @Override
  public void entered(Entered entered) {
    super.entered(entered);
    hunter =
        client()
            .read(core -> new Hunter(core, view, new Gleaner(client()), areaOn(entered), index()));
  }

  /** Snapshots keep coming while it stands or lies dead, so they are its pulse. */
  @Override
  public void confirmed(Own own) {
    if (hunter != null && playing()) {
      hunter.think(Network.nowMs());
    }
  }

  @Override
  public void heard(Envelope message) {
    if (hunter != null && message.hasCue()) {
      hunter.saw(message.getCue(), Network.nowMs());
    }
  }

  @Override
  void steerFrom(Body body) {}
}
