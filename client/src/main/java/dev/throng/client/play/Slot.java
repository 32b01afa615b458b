package dev.throng.client.play;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Where an item is, or is to go.
 *
 * @param index from 0; -1 for gear, and for {@link #anywhere}
 * @param gear the id of a gear slot, or empty
 */
public record Slot(Place place, int index, String gear) {
  /** {@code ASIDE} holds items that the game no longer has, or that found no room. */
  public enum Place {
    BAG,
    GEAR,
    BANK,
    ASIDE;

    dev.throng.protocol.message.Place toWire() {
      return switch (this) {
        case BAG -> dev.throng.protocol.message.Place.PLACE_BAG;
        case GEAR -> dev.throng.protocol.message.Place.PLACE_GEAR;
        case BANK -> dev.throng.protocol.message.Place.PLACE_BANK;
        case ASIDE -> dev.throng.protocol.message.Place.PLACE_ASIDE;
      };
    }
  }

  static final Comparator<Slot> ORDER =
      Comparator.comparing(Slot::place).thenComparingInt(Slot::index).thenComparing(Slot::gear);

  private static final int NO_INDEX = -1;

  public static Slot bag(int index) {
    return numbered(Place.BAG, index);
  }

  public static Slot bank(int index) {
    return numbered(Place.BANK, index);
  }

  public static Slot gear(String id) {
    return new Slot(Place.GEAR, NO_INDEX, id);
  }

  /** As a destination: wherever there is room, or for gear, where the item belongs. */
  public static Slot anywhere(Place place) {
    return new Slot(place, NO_INDEX, "");
  }

  /** Null if its place is newer than this SDK. */
  static @Nullable Slot of(dev.throng.protocol.message.Slot it) {
    return switch (it.getPlace()) {
      case PLACE_BAG -> new Slot(Place.BAG, it.getIndex(), "");
      case PLACE_GEAR -> gear(it.getGear());
      case PLACE_BANK -> new Slot(Place.BANK, it.getIndex(), "");
      case PLACE_ASIDE -> new Slot(Place.ASIDE, it.getIndex(), "");
      case UNRECOGNIZED -> null;
    };
  }

  dev.throng.protocol.message.Slot toWire() {
    var slot = dev.throng.protocol.message.Slot.newBuilder().setPlace(place.toWire()).setGear(gear);
    return (index == NO_INDEX ? slot : slot.setIndex(index)).build();
  }

  private static Slot numbered(Place place, int index) {
    if (index < 0) {
      throw new IllegalArgumentException("slots count from 0, not " + index);
    }
    return new Slot(place, index, "");
  }
}
