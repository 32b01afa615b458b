package dev.throng.server.simulation;

import dev.throng.client.core.view.Roster;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import java.util.ArrayList;
import java.util.List;

/** Ways to fill a realm with life. */
final class Habits {
  private Habits() {}

  /** Walks, runs, jumps and stands about, changing its mind every two seconds or so. */
  static void wander(TestRealm realm, Player player) {
    var random = realm.random;
    player.habit =
        () -> {
          if (random.nextInt(60) == 0) {
            int push = random.nextInt(3) == 0 ? 0 : 1;
            player.steer(
                Step.of(
                    push * random.nextInt(-127, 128),
                    push * random.nextInt(-127, 128),
                    random.nextInt(256),
                    random.nextBoolean(),
                    random.nextInt(5) == 0));
          }
        };
  }

  static Position anywhere(TestRealm realm, double halfSideMetres) {
    return TestRealm.at(
        realm.random.nextDouble(-halfSideMetres, halfSideMetres),
        realm.random.nextDouble(-halfSideMetres, halfSideMetres));
  }

  /** Lets in extras who keep no view of their own, which is much cheaper. */
  static List<Player> crowd(TestRealm realm, int count, double halfSideMetres, String prefix) {
    var crowd = new ArrayList<Player>();
    for (int i = 0; i < count; i++) {
      long characterId = realm.createCharacter(prefix + i, anywhere(realm, halfSideMetres));
      crowd.add(realm.connect(characterId, prefix + i, new Roster()));
    }
    realm.await("the crowd enters", 60, () -> crowd.stream().noneMatch(Habits::isEntering));
    return crowd;
  }

  private static boolean isEntering(Player player) {
    return !player.isPlaying() && player.ending() == null;
  }
}
