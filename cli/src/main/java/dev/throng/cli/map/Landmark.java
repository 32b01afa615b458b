package dev.throng.cli.map;

import dev.throng.content.MapFolder;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Population;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.map.Trigger;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Anything named in a map.
 *
 * @param position the feet for a spawn point or a spawner, and otherwise the middle of the box
 * @param facing 0 to 255
 */
record Landmark(Kind kind, String name, Position position, int facing, @Nullable Box box) {
  enum Kind {
    SPAWN,
    PORTAL,
    TRIGGER,
    OBJECT,
    SPAWNER;

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static List<Landmark> of(MapFolder folder) {
    GameMap map = folder.map();
    List<Landmark> all = new ArrayList<>();
    for (Spawn spawn : map.spawns()) {
      all.add(new Landmark(Kind.SPAWN, spawn.name(), spawn.centre(), spawn.facing(), null));
    }
    for (Trigger trigger : map.triggers()) {
      Kind kind = folder.portals().contains(trigger.name()) ? Kind.PORTAL : Kind.TRIGGER;
      all.add(of(kind, trigger.name(), trigger.box()));
    }
    for (MapObject object : map.objects()) {
      all.add(of(Kind.OBJECT, object.name(), object.box()));
    }
    for (Population.Spawner spawner : map.population().spawners()) {
      Spawn disc = spawner.disc();
      all.add(new Landmark(Kind.SPAWNER, disc.name(), disc.centre(), disc.facing(), null));
    }
    return all;
  }

  private static Landmark of(Kind kind, String name, Box box) {
    Position middle = new Position(box.x(), box.y() + box.heightMm() / 2, box.z());
    return new Landmark(kind, name, middle, box.facing(), box);
  }
}
