package dev.throng.engine.goods;

/**
 * Where a stack lies.
 *
 * @param index 0 for gear
 * @param gear the id of a gear slot; otherwise empty
 */
public record Slot(Place place, int index, String gear) implements Comparable<Slot> {
  /** A part of a holding. The bank is a family's or a guild's, and a letter has only a bag. */
  public enum Place {
    BAG,
    GEAR,
    BANK,
    /** For goods that the game no longer has, or that found no room. */
    ASIDE
  }

  public static Slot of(Place place, int index) {
    return new Slot(place, index, "");
  }

  public static Slot gear(String id) {
    return new Slot(Place.GEAR, 0, id);
  }

  @Override
  public int compareTo(Slot other) {
    if (place != other.place) {
      return place.compareTo(other.place);
    }
    return index != other.index ? Integer.compare(index, other.index) : gear.compareTo(other.gear);
  }
}
