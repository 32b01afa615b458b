package dev.throng.client.play;

import dev.throng.protocol.message.InventoryUpdate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that the database held for the player at one moment. Each list has the slots that are not
 * empty, in order, and each map leaves out a currency of which there is none.
 *
 * @param bank empty, like {@code banked}, until the bank has been opened
 * @param aside items that the game no longer has, or that found no room
 * @param bankSpace null until the bank has been opened
 * @param receipts what can be bought back, newest first
 */
public record Belongings(
    List<Pick> bag,
    List<Pick> gear,
    List<Pick> bank,
    List<Pick> aside,
    Map<String, Long> money,
    Map<String, Long> banked,
    Space bagSpace,
    @Nullable Space bankSpace,
    List<Receipt> receipts) {

  /** The size of the bag or the bank, and what its next expansion adds, if any, and costs. */
  public record Space(Slot.Place place, int slots, int nextSlots, Map<String, Long> nextPrice) {
    static Space of(Slot.Place place, InventoryUpdate.Space it) {
      return new Space(place, it.getSlots(), it.getNextSlots(), it.getNextPriceMap());
    }
  }

  /** Something that was sold. */
  public record Receipt(int index, Stack stack, Map<String, Long> price) {}

  /** The first slot of the bag that holds an item. */
  public Optional<Pick> find(String item) {
    return bag.stream().filter(pick -> pick.stack().item().equals(item)).findFirst();
  }

  /** How many of an item are in the bag, or how much of a currency can be spent. */
  public long count(String goods) {
    long count = money.getOrDefault(goods, 0L);
    for (Pick pick : bag) {
      count += pick.stack().item().equals(goods) ? pick.count() : 0;
    }
    return count;
  }
}
