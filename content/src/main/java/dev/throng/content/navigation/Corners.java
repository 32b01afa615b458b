package dev.throng.content.navigation;

import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.List;

/** Turns a row of polygons into the few points at which a walker must turn. */
final class Corners {
  /** A ray that starts or ends right on a corner would graze it, so it keeps this far off. */
  private static final int NUDGE_MM = 20;

  private Corners() {}

  /** With both ends, and with heights that are only rough. */
  static List<Position> along(LocalMesh mesh, List<Long> corridor, Position from, Position to) {
    List<Spot> tight = mesh.pullTight(corridor, from, to);
    var corners = new ArrayList<>(List.of(tight.getFirst().at()));
    // In the open, the corridor may bend round a point where polygons meet and nothing stands.
    for (int i = 1; i < tight.size(); i++) {
      if (i + 1 == tight.size() || !isClear(mesh, corners.getLast(), tight.get(i + 1).at())) {
        corners.add(tight.get(i).at());
      }
    }
    return corners;
  }

  private static boolean isClear(LocalMesh mesh, Position from, Position to) {
    var line = new Doorway(from, to);
    double nudge = NUDGE_MM / Math.max(2.0 * NUDGE_MM, line.widthMm());
    List<Spot> under = mesh.spotsNear(line.at(nudge), 2);
    return !under.isEmpty()
        && mesh.isSameFloor(under.getFirst().at(), from)
        && mesh.isStraightAndDry(under.getFirst(), line.at(1 - nudge));
  }
}
