package dev.throng.server.admin;

import static dev.throng.protocol.terrain.Bounds.HORIZONTAL_LIMIT_MM;
import static dev.throng.protocol.terrain.Bounds.VERTICAL_LIMIT_MM;

import dev.throng.protocol.movement.Position;
import dev.throng.server.http.Body;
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
}
