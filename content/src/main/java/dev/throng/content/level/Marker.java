package dev.throng.content.level;

import dev.throng.protocol.movement.Position;

/**
 * A named place in a level. It blocks nothing.
 *
 * @param name as its author wrote it, and unique in the level
 * @param position the feet for a spawn point, and the middle of the box for the others
 * @param facingDegrees 0 looks along +Z and 90 along +X; the box turns with it
 * @param size the box's whole extent before it is turned; zero for a spawn point
 */
public record Marker(Kind kind, String name, Position position, double facingDegrees, Size size) {
  public static final int MAX_NAME_CHARS = 64;

  /** What a marker is for. */
  public enum Kind {
    SPAWN,
    PORTAL,
    TRIGGER
  }

  /** In millimetres. */
  public record Size(int x, int y, int z) {
    public static final Size NONE = new Size(0, 0, 0);
  }

  public Marker {
    facingDegrees = Placement.withinOneTurn(facingDegrees);
  }

  Marker placed(Placement placement) {
    return new Marker(
        kind,
        name,
        placement.of(position.x(), position.y(), position.z()),
        facingDegrees + placement.degrees,
        size);
  }
}
