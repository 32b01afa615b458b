package dev.throng.cli.soak.crowd;

import dev.throng.client.game.Pose;
import dev.throng.client.play.Travel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;

/** How a pair sets off for other zones. Its hands go on working meanwhile. */
final class Outings {
  private static final int STEER_EVERY_MS = 30;
  private static final int MOST_STEERS = 100;
  private static final double NEAR_METRES = 0.5;
  private static final Duration TIME_TO_DEPART = Duration.ofSeconds(3);

  private Outings() {}

  /** They mostly keep together, since only then can they trade. */
  static void travel(Visitor a, Visitor b, RandomGenerator dice) throws InterruptedException {
    boolean together = a.zone.equals(b.zone);
    if (a.isOn(Fair.LAYERED) && b.isOn(Fair.LAYERED) && (!together || dice.nextInt(3) == 0)) {
      changeLayer(b, together ? anotherLayer(b, dice) : a.zone.layer());
    } else if (!together && a.zone.instance() == 0 && dice.nextInt(4) > 0) {
      walk(List.of(b), b.zone.instance() == 0 ? Door.EAST : doorTo(a.zone.map()));
    } else {
      int roll = dice.nextInt(10);
      walk(List.of(a, b), roll < 6 ? Door.EAST : roll < 9 ? Door.WEST : Door.NORTH);
    }
  }

  private static Door doorTo(String mapFromVault) {
    return mapFromVault.equals(Fair.HOME) ? Door.WEST : Door.NORTH;
  }

  /** Its own, if no other is open. */
  private static int anotherLayer(Visitor bot, RandomGenerator dice) throws InterruptedException {
    List<Integer> others =
        Patience.await(bot.client.travel().layers(), "the layers").stream()
            .flatMap(open -> open.layers().stream())
            .map(Travel.Layer::number)
            .filter(number -> number != bot.zone.layer())
            .toList();
    return others.isEmpty() ? bot.zone.layer() : others.get(dice.nextInt(others.size()));
  }

  private static void changeLayer(Visitor bot, int layer) throws InterruptedException {
    if (Patience.await(bot.client.travel().switchLayer(layer), "a change of layer").accepted()) {
      Patience.comesWithin(bot.whenEnded(), TIME_TO_DEPART);
    }
  }

  /** Whoever is still there afterwards was refused, and goes back to its stall. */
  private static void walk(List<Visitor> party, Door door) throws InterruptedException {
    steer(party, door.x, door.z);
    var endings = party.stream().map(Visitor::whenEnded).toArray(CompletableFuture<?>[]::new);
    Patience.comesWithin(CompletableFuture.allOf(endings), TIME_TO_DEPART);
    steer(party, 0, 0);
  }

  /** To a point that is given from where bots stand at the nearest stall. */
  private static void steer(List<Visitor> party, int x, int z) throws InterruptedException {
    var walking = new ArrayList<>(party);
    for (int i = 0; i < MOST_STEERS; i++) {
      walking.removeIf(bot -> !bot.client.read(_ -> push(bot, x, z)));
      if (walking.isEmpty()) {
        return;
      }
      Thread.sleep(STEER_EVERY_MS);
    }
    walking.forEach(bot -> bot.client.steer(0, 0, false));
  }

  /** Says whether it is still on its way. A push that was held would go on in the next zone. */
  private static boolean push(Visitor bot, int x, int z) {
    Pose at = bot.client.self();
    double east = Fair.stallNearest(at.x()) + x - at.x();
    double north = Fair.STANDING_Z + z - at.z();
    double metres = Math.hypot(east, north);
    boolean goesOn = metres > NEAR_METRES && !bot.isOver() && !bot.client.travel().underWay();
    double scale = goesOn ? 1 / metres : 0;
    bot.client.steer(east * scale, north * scale, true);
    return goesOn;
  }
}
