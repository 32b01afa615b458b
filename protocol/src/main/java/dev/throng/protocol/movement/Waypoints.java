package dev.throng.protocol.movement;

import java.util.List;

/**
 * A way to walk: its start, each corner, and its end.
 *
 * @param complete whether it ends at the goal, and not just as near as the search came
 * @param busy whether the server had too little time for it, so that asking again may get further
 */
public record Waypoints(boolean complete, List<Position> points, boolean busy) {
  /** A longer way is cut short, and so is not complete. */
  public static final int MAX_POINTS = 256;

  public static final Waypoints NONE = new Waypoints(false, List.of());

  public Waypoints {
    points = List.copyOf(points);
  }

  public Waypoints(boolean complete, List<Position> points) {
    this(complete, points, false);
  }

  public Waypoints asBusy() {
    return new Waypoints(complete, points, true);
  }
}
