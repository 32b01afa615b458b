package dev.throng.server.zone;

/**
 * One running copy of a map: a layer, which is persistent, or an instance.
 *
 * @param layer from 1; 0 for an instance
 * @param instance never used twice; 0 for a layer
 */
public record ZoneId(String realm, String map, int layer, long instance) {
  public ZoneId {
    if (layer < 0 || instance < 0 || (layer == 0) == (instance == 0)) {
      throw new IllegalArgumentException("a zone is either a layer or an instance");
    }
  }

  public static ZoneId ofLayer(String realm, String map, int layer) {
    return new ZoneId(realm, map, layer, 0);
  }

  public static ZoneId ofInstance(String realm, String map, long instance) {
    return new ZoneId(realm, map, 0, instance);
  }

  /** Whether it closes when it has been empty for a while. */
  public boolean expires() {
    return layer != 1;
  }

  /** As {@code main/meadow}, {@code main/meadow/2} or {@code main/crypt/i41}. */
  @Override
  public String toString() {
    return realm + "/" + map + (layer == 1 ? "" : layer == 0 ? "/i" + instance : "/" + layer);
  }
}
