package dev.throng.server.replication;

import org.jspecify.annotations.Nullable;

/** One viewer's place in one frame. Filled for each. */
final class Surroundings {
  private static final Frame NO_FRAME = new Frame(new Demand());

  Frame frame = NO_FRAME;
  int x;
  int z;

  private long sightMm;

  void begin(Frame newFrame, Viewer viewer) {
    frame = newFrame;
    x = frame.entities.x(viewer.entityId);
    z = frame.entities.z(viewer.entityId);
    sightMm = (long) viewer.viewDistanceMm + Subscriptions.MARGIN_MM;
  }

  /** The dossier of an entity that the viewer may know of; null for any other id. */
  @Nullable Dossier visible(int id) {
    if (!frame.entities.shows(id)) {
      return null;
    }
    long dx = (long) frame.entities.x(id) - x;
    long dz = (long) frame.entities.z(id) - z;
    return dx * dx + dz * dz <= sightMm * sightMm ? frame.entities.dossier(id) : null;
  }
}
