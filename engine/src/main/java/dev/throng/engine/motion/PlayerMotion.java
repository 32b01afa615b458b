package dev.throng.engine.motion;

import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Walker;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** A body that a client moves, and that the client learns of late. */
public abstract sealed class PlayerMotion extends Motion permits SteppedMotion, ReportedMotion {
  /** Without input for this long, a body stops walking on the spot. */
  private static final int HALT_AFTER_TICKS = 10;

  /** Few enough that a step's number cannot be taken for another's. */
  private static final int MOST_UNHEARD = Pace.NUMBERS / 4;

  private record Order(Pace change, long tick) {}

  private int correction;
  private int paceNumber;

  /** Changes of pace that may not have reached the client; null if there are none. */
  private @Nullable ArrayDeque<Order> unheard;

  PlayerMotion(Walker walker, Position start, int facing) {
    super(walker, start, facing);
  }

  /** The number of the last step or report that has been dealt with. */
  public abstract int ack();

  /** How often the client has been overruled, modulo 256. */
  public final int correction() {
    return correction;
  }

  /** The number of the latest order. */
  public final int paceNumber() {
    return paceNumber;
  }

  @Override
  public void order(Pace change, long tick) {
    ordered = change;
    paceNumber = (paceNumber + 1) % Pace.NUMBERS;
    unheard = unheard == null ? new ArrayDeque<>() : unheard;
    unheard.addLast(new Order(change, tick));
    if (unheard.size() > MOST_UNHEARD) {
      adoptOldest(unheard);
    }
  }

  /** Whatever the client thinks. */
  @Override
  public void place(Position to, int facing) {
    super.place(to, facing);
    overrule();
  }

  final void overrule() {
    correction = (correction + 1) & 0xFF;
  }

  final void haltIfSilent(long silentTicks) {
    if (silentTicks >= HALT_AFTER_TICKS) {
      stand();
    }
  }

  /** Adopts the orders up to the one that a client says it has heard. */
  final void adoptUpTo(int number) {
    int stillUnheard = Math.floorMod(paceNumber - number, Pace.NUMBERS);
    while (unheard != null && unheard.size() > stillUnheard) {
      adoptOldest(unheard);
    }
  }

  /** Adopts the orders that the client has had time to hear, and says whether there were any. */
  final boolean adoptOverdue(long tick) {
    boolean any = false;
    while (unheard != null && tick - unheard.getFirst().tick() > walker.rules().allowanceTicks()) {
      adoptOldest(unheard);
      any = true;
    }
    return any;
  }

  /** The fastest of the paces that the client could be going at. */
  final Pace fastestPace() {
    Pace fastest = pace;
    if (unheard != null) {
      for (Order order : unheard) {
        fastest = order.change().speedPercent() > fastest.speedPercent() ? order.change() : fastest;
      }
    }
    return fastest;
  }

  private void adoptOldest(ArrayDeque<Order> orders) {
    pace = pace.then(orders.removeFirst().change());
    unheard = orders.isEmpty() ? null : orders;
  }
}
