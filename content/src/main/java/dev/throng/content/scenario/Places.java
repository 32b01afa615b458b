package dev.throng.content.scenario;

import static dev.throng.content.document.Fault.quote;
import static dev.throng.engine.schema.Units.millimetres;
import static java.util.Objects.requireNonNull;

import dev.throng.content.map.Probe;
import dev.throng.engine.Game;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Trigger;
import dev.throng.engine.schema.Spelling;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Box;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Where a scenario's names and points are on its map. */
final class Places {
  private final Game game;

  /** The first to claim a name has it. */
  private final Map<String, Supplier<Position>> byName = new LinkedHashMap<>();

  /** Given the game with its spawners, whose names are places even where they do not run. */
  Places(Game game) {
    this.game = game;
    GameMap map = game.map();
    map.spawns().forEach(spawn -> byName.putIfAbsent(spawn.name(), spawn::centre));
    map.objects().forEach(object -> byName.putIfAbsent(object.name(), () -> foot(object.box())));
    map.triggers().forEach(each -> byName.putIfAbsent(each.name(), () -> floor(each.box())));
    map.population()
        .spawners()
        .forEach(each -> byName.putIfAbsent(each.name(), each.disc()::centre));
  }

  boolean has(String name) {
    return byName.containsKey(name);
  }

  Position of(Where where) {
    String name = where.name();
    if (name != null) {
      Supplier<Position> place = byName.get(name);
      if (place == null) {
        throw new Failure(
            "nobody and no place is called %s%s"
                .formatted(quote(name), Spelling.suggest(name, byName.keySet())));
      }
      return place.get();
    }
    int x = millimetres(requireNonNull(where.x()));
    int z = millimetres(requireNonNull(where.z()));
    int y =
        where.y() != null
            ? millimetres(where.y())
            : Probe.groundOf(game, x, z)
                .orElseThrow(() -> new Failure("there is no ground at " + where));
    return new Position(x, y, z);
  }

  Optional<Trigger> trigger(Where where) {
    return game.map().triggers().stream()
        .filter(each -> each.name().equals(where.name()))
        .findFirst();
  }

  static Position foot(Box box) {
    return new Position(box.x(), box.y(), box.z());
  }

  static String show(Position point) {
    return "x: %s, z: %s".formatted(Units.metres(point.x()), Units.metres(point.z()));
  }

  /** A trigger may reach far under the ground, or be on an upper storey. */
  private Position floor(Box box) {
    int ground = Probe.groundOf(game, box.x(), box.z()).orElse(box.y());
    return new Position(box.x(), Math.max(ground, box.y()), box.z());
  }
}
