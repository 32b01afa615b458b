package dev.throng.server.zone;

import dev.throng.protocol.movement.Position;
import org.jspecify.annotations.Nullable;

/**
 * In which zone of its realm a character is. It is stored with every position.
 *
 * @param map empty for the start map
 * @param layer the one to try first; 0 in an instance
 * @param spawn null if the stored position is on this map. If not, the character is on its way to
 *     the spawn point of this name, or to the first.
 * @param back where it came from, if it is in an instance
 */
public record Whereabouts(
    String map, int layer, long instance, @Nullable String spawn, @Nullable Spot back) {
  /** Of a character that has been on no other map. */
  public static final Whereabouts START = new Whereabouts("", 1, 0, null, null);

  /** A place on a persistent map. */
  public record Spot(String map, int layer, Position position, int facing) {}

  public static Whereabouts in(ZoneId zone, @Nullable String spawn, @Nullable Spot back) {
    return new Whereabouts(zone.map(), zone.layer(), zone.instance(), spawn, back);
  }

  /** Whether it names that instance, or any layer of that map. */
  public boolean isIn(ZoneId zone, String startMap) {
    return instance == zone.instance() && zone.map().equals(map.isEmpty() ? startMap : map);
  }

  /** The same, for a journey that is to try this layer first, whether onward or back. */
  public Whereabouts preferring(int wanted) {
    Spot spot = back == null ? null : new Spot(back.map(), wanted, back.position(), back.facing());
    return new Whereabouts(map, wanted, instance, spawn, spot);
  }

  /** Where to look next if this zone cannot be entered. */
  public Whereabouts refuge() {
    return back == null ? START : new Whereabouts(back.map(), back.layer(), 0, null, null);
  }
}
