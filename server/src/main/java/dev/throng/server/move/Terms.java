package dev.throng.server.move;

import dev.throng.engine.Game;
import dev.throng.engine.map.GameMap;

/** What two nodes must share for one to go on from the other's state, and its clients with it. */
record Terms(String format, String movement, int viewDistanceMm, String ground) {
  /** The first time for a map, it reads all of its levels. */
  static Terms of(Game game) {
    GameMap map = game.map();
    return new Terms(
        Format.VERSION,
        game.movement().toString(),
        game.viewDistanceMm(),
        map.layout() + " " + map.limits() + " " + map.chunks().fingerprint());
  }

  /** Throws a {@link Setback} that says how they differ, if they do. */
  void require(Terms other) {
    if (!format.equals(other.format)) {
      throw Setback.unfit("the two builds hand zones over in different formats");
    } else if (!movement.equals(other.movement)) {
      throw Setback.unfit("movement has changed in game.yaml");
    } else if (viewDistanceMm != other.viewDistanceMm) {
      throw Setback.unfit("viewDistance has changed in game.yaml");
    } else if (!ground.equals(other.ground)) {
      throw Setback.unfit("the map's ground has changed");
    }
  }
}
