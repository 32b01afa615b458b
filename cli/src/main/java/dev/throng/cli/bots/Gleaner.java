package dev.throng.cli.bots;

import static dev.throng.client.core.Metres.millimetres;

import dev.throng.client.game.GameClient;
import dev.throng.client.play.Economy;
import dev.throng.client.play.Loot;
import dev.throng.protocol.movement.Position;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which drop a bot is after. Each gets one try, so a full bag or a wall holds nobody up. */
final class Gleaner {
  private static final int FARTHEST_MM = 30_000;
  private static final int PATIENCE_MS = 20_000;

  /** The server has a running bot a little behind where the bot has itself. */
  private static final double SHARE_OF_REACH = 0.6;

  private final GameClient client;
  private final Set<Integer> tried = new HashSet<>();
  private int soughtId;
  private double soughtSinceMs;

  Gleaner(GameClient client) {
    this.client = client;
  }

  /** Picks up the nearest drop if it is in reach, and otherwise says where it lies, if anywhere. */
  @Nullable Position gather(Position own, double nowMs) {
    Loot.Drop drop = nearest(own);
    if (drop == null) {
      return null;
    } else if (drop.id() != soughtId) {
      soughtId = drop.id();
      soughtSinceMs = nowMs;
    }
    double reachMm = 1_000 * client.inventory().economy().map(Economy::pickUpRange).orElse(0.0);
    if (own.horizontalDistanceMm(positionOf(drop)) <= SHARE_OF_REACH * reachMm) {
      tried.add(drop.id());
      var _ = client.loot().pickUp(drop);
    } else if (nowMs - soughtSinceMs > PATIENCE_MS) {
      tried.add(drop.id());
    }
    return positionOf(drop);
  }

  private Loot.@Nullable Drop nearest(Position own) {
    List<Loot.Drop> drops = client.loot().drops();
    tried.removeIf(id -> drops.stream().noneMatch(drop -> drop.id() == id));
    return drops.stream()
        .filter(drop -> drop.freeIn().isZero() && !tried.contains(drop.id()))
        .filter(drop -> own.horizontalDistanceMm(positionOf(drop)) <= FARTHEST_MM)
        .min(Comparator.comparingDouble(drop -> own.horizontalDistanceMm(positionOf(drop))))
        .orElse(null);
  }

  private static Position positionOf(Loot.Drop drop) {
    return new Position(millimetres(drop.x()), millimetres(drop.y()), millimetres(drop.z()));
  }
}
