package dev.throng.content.scenario;

import static dev.throng.engine.schema.Units.FAR;
import static dev.throng.engine.schema.Units.HIGH;

import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Range;
import org.jspecify.annotations.Nullable;

/**
 * A point in metres, or the name of someone or something. A file may give just the name.
 *
 * @param y null for on the ground
 */
public record Where(
    @Nullable String name,
    @Range(min = -FAR, max = FAR) @Nullable Double x,
    @Range(min = -HIGH, max = HIGH) @Nullable Double y,
    @Range(min = -FAR, max = FAR) @Nullable Double z) {
  public Where {
    new Checks()
        .that("x", name != null || x != null, "is missing")
        .that("z", name != null || z != null, "is missing")
        .that(
            "name",
            name == null || (x == null && y == null && z == null),
            "cannot go with x, y or z")
        .done();
  }

  public static Where of(String name) {
    return new Where(name, null, null, null);
  }

  @Override
  public String toString() {
    return name != null ? name : "x: %s, z: %s".formatted(x, z);
  }
}
