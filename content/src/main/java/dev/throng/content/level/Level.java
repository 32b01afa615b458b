package dev.throng.content.level;

import dev.throng.protocol.movement.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Terrain, solid triangles and markers. A level has at least one of the three. */
public record Level(Optional<Heightfield> heightfield, Triangles triangles, List<Marker> markers) {
  public static final int MAX_MARKERS = 10_000;

  public Level {
    markers = List.copyOf(markers);
    if (heightfield.isEmpty() && triangles.count() == 0 && markers.isEmpty()) {
      throw new IllegalArgumentException("the level is empty");
    }
  }

  /** As many as the source had, with two for each cell of the terrain. */
  public int triangleCount() {
    return triangles.count() + heightfield.map(Heightfield::triangleCount).orElse(0);
  }

  boolean isShapedLike(Level other) {
    return Arrays.equals(triangles.corners, other.triangles.corners)
        && Arrays.equals(triangles.colours, other.triangles.colours)
        && heightfield.isPresent() == other.heightfield.isPresent()
        && heightfield.stream().allMatch(ours -> ours.isLike(other.heightfield.orElseThrow()));
  }

  /** Of the geometry, or of the markers' positions if there is none. Reads every vertex. */
  public Extent bounds() {
    return Stream.concat(heightfield.map(Heightfield::bounds).stream(), triangles.bounds().stream())
        .reduce(Extent::union)
        .or(
            () ->
                markers.stream()
                    .map(marker -> new Extent(marker.position(), marker.position()))
                    .reduce(Extent::union))
        .orElseThrow();
  }

  /**
   * This level turned about its origin, so that its +Z looks along the facing, and then moved.
   *
   * @throws IllegalArgumentException with a message for the map's author, if the level would leave
   *     the world, or has terrain and the facing is no multiple of 90
   */
  public Level placed(Position offset, double facingDegrees) {
    if (heightfield.isPresent() && !Placement.isSquare(facingDegrees)) {
      throw new IllegalArgumentException("a level with terrain can face only 0, 90, 180 or 270");
    }
    Placement placement = new Placement(offset, facingDegrees);
    if (placement.degrees == 0 && offset.equals(new Position(0, 0, 0))) {
      return this;
    }
    return new Level(
        heightfield.map(field -> field.placed(placement)),
        triangles.placed(placement),
        markers.stream().map(marker -> marker.placed(placement)).toList());
  }
}
