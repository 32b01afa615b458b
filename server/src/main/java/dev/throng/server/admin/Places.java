package dev.throng.server.admin;

import static dev.throng.protocol.terrain.Bounds.HORIZONTAL_LIMIT_MM;
import static dev.throng.protocol.terrain.Bounds.VERTICAL_LIMIT_MM;

import dev.throng.engine.Game;
import dev.throng.engine.map.GameMap;
import dev.throng.protocol.movement.Position;
import dev.throng.server.http.Body;
import dev.throng.server.http.Refusal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads {@code {x, y?, z}}, in metres. */
final class Places {
  private Places() {}

  static Position read(Body body) {
    return new Position(
        body.optionalDistanceMm("x", HORIZONTAL_LIMIT_MM).orElseThrow(() -> body.missing("x")),
        body.optionalDistanceMm("y", VERTICAL_LIMIT_MM).orElse(0),
        body.optionalDistanceMm("z", HORIZONTAL_LIMIT_MM).orElseThrow(() -> body.missing("z")));
  }

  static @Nullable Position readIfGiven(Body body) {
    return Stream.of("x", "y", "z").anyMatch(body::has) ? read(body) : null;
  }

  /** The game on a map that has layers. */
  static Game persistentMap(Game game, String name) {
    List<String> names =
        game.maps().stream().filter(map -> !map.copies().instanced()).map(GameMap::name).toList();
    return names.stream()
        .filter(name::equalsIgnoreCase)
        .findFirst()
        .flatMap(game::on)
        .orElseThrow(
            () ->
                new Refusal(
                    Refusal.Code.BAD_REQUEST,
                    "map must be one of: " + String.join(", ", names) + "."));
  }
}
