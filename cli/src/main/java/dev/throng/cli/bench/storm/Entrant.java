package dev.throng.cli.bench.storm;

import dev.throng.cli.bots.Area;
import dev.throng.cli.bots.Bot;
import dev.throng.client.game.Network;
import dev.throng.protocol.message.Entered;
import java.util.OptionalDouble;

/** A bot that remembers when it first got in. */
public final class Entrant extends Bot {
  private volatile OptionalDouble enteredAtMs = OptionalDouble.empty();

  public Entrant(int index, Area area) {
    super(index, area);
  }

  /** By {@link Network#nowMs}. */
  public OptionalDouble enteredAtMs() {
    return enteredAtMs;
  }

  @Override
  public void entered(Entered entered) {
    if (enteredAtMs.isEmpty()) {
      enteredAtMs = OptionalDouble.of(Network.nowMs());
    }
    super.entered(entered);
  }
}
