package dev.throng.content.map;

import static dev.throng.engine.schema.Units.metres;

import dev.throng.engine.map.GameMap;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.Prop;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells whether two readings of a map would give the same chunks, without making them all. */
public final class GroundChange {
  /** Making more than this many chunks twice would take too long to be worth it. */
  private static final int MOST_COMPARED = 1_024;

  private GroundChange() {}

  /** What differs, in words for the map's author; empty only if every chunk is the same. */
  public static Optional<String> between(GameMap before, GameMap after) {
    if (!before.layout().equals(after.layout())) {
      return Optional.of("the map's size, its chunks.size or its kind of ground has changed");
    } else if (before.chunks() instanceof Scenery old && after.chunks() instanceof Scenery next) {
      return between(old, next);
    }
    return before.layout().bare() || before.chunks().equals(after.chunks())
        ? Optional.empty()
        : Optional.of("the map's ground has changed");
  }

  private static Optional<String> between(Scenery before, Scenery after) {
    if (before.water() != after.water()) {
      return Optional.of("the map's water has changed");
    } else if (before.ground() instanceof Scenery.Generated old
        && after.ground() instanceof Scenery.Generated next
        && old.terrain().equals(next.terrain())) {
      return inLevels(before, after)
          .or(() -> inProps(before, after, old.scatter().clearedUnlike(next.scatter())));
    }
    return before.ground().equals(after.ground())
        ? inLevels(before, after)
        : Optional.of("the map's terrain has changed");
  }

  private static Optional<String> inLevels(Scenery before, Scenery after) {
    return before.levels().cutsLike(after.levels())
        ? Optional.empty()
        : Optional.of("the map's levels have changed");
  }

  /** A spawn point, an object or a portal clears the props round it, if there are any. */
  private static Optional<String> inProps(Scenery before, Scenery after, List<Bounds> areas) {
    MapLayout layout = before.layout();
    Set<ChunkKey> keys = new LinkedHashSet<>();
    for (Bounds area : areas) {
      keys.addAll(layout.chunksIn(area));
      if (keys.size() > MOST_COMPARED) {
        return Optional.of(
            "spawn points, objects or portals have changed on too much of the map to tell whether"
                + " they clear the same props");
      }
    }
    return keys.stream()
        .flatMap(key -> unshared(before.propsOf(key), after.propsOf(key)))
        .findFirst()
        .map(
            prop ->
                ("a spawn point, an object or a portal clears the props round it, so the one at x: %s,"
                        + " z: %s would come or go")
                    .formatted(metres(prop.x()), metres(prop.z())));
  }

  private static Stream<Prop> unshared(List<Prop> some, List<Prop> others) {
    return Stream.concat(
        some.stream().filter(prop -> !others.contains(prop)),
        others.stream().filter(prop -> !some.contains(prop)));
  }
}
