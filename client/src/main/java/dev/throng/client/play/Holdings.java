package dev.throng.client.play;

import dev.throng.protocol.message.InventoryUpdate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Adds up the server's updates, and shows none until all its parts have come. */
final class Holdings {
  private final List<InventoryUpdate> parts = new ArrayList<>(1);
  private final Map<Slot, Pick> slots = new TreeMap<>(Slot.ORDER);
  private final Map<String, Long> money = new TreeMap<>();
  private final Map<String, Long> banked = new TreeMap<>();
  private Belongings.@Nullable Space bag;
  private Belongings.@Nullable Space bank;
  private List<Belongings.Receipt> receipts = List.of();

  /** Made when it is asked for, and good until the next update. */
  private @Nullable Belongings shown;

  /** Says whether it completed an update. */
  boolean add(InventoryUpdate part) {
    parts.add(part);
    if (part.getMore()) {
      return false;
    }
    parts.forEach(this::apply);
    parts.clear();
    shown = null;
    return true;
  }

  @Nullable Pick at(Slot slot) {
    return slots.get(slot);
  }

  /** Null until the first update. */
  @Nullable Belongings belongings() {
    if (shown == null && bag != null) {
      shown =
          new Belongings(
              in(Slot.Place.BAG),
              in(Slot.Place.GEAR),
              in(Slot.Place.BANK),
              in(Slot.Place.ASIDE),
              Collections.unmodifiableMap(new LinkedHashMap<>(money)),
              Collections.unmodifiableMap(new LinkedHashMap<>(banked)),
              bag,
              bank,
              receipts);
    }
    return shown;
  }

  private List<Pick> in(Slot.Place place) {
    return slots.values().stream().filter(pick -> pick.slot().place() == place).toList();
  }

  private void apply(InventoryUpdate part) {
    if (part.getReset()) {
      slots.clear();
      money.clear();
      banked.clear();
      bank = null;
      receipts = List.of();
    }
    part.getSlotsList().forEach(this::apply);
    apply(part.getMoneyMap(), money);
    apply(part.getBankedMap(), banked);
    if (part.hasBag()) {
      bag = Belongings.Space.of(Slot.Place.BAG, part.getBag());
    }
    if (part.hasBank()) {
      bank = Belongings.Space.of(Slot.Place.BANK, part.getBank());
    }
    if (part.hasReceipts()) {
      receipts = receiptsOf(part.getReceipts());
    }
  }

  private void apply(InventoryUpdate.Content content) {
    Slot slot = Slot.of(content.getSlot());
    if (slot != null && content.hasStack()) {
      slots.put(slot, Pick.whole(slot, Stack.of(content.getStack())));
    } else if (slot != null) {
      slots.remove(slot);
    }
  }

  private static void apply(Map<String, Long> changes, Map<String, Long> purse) {
    if (!changes.isEmpty()) {
      purse.putAll(changes);
      purse.values().removeIf(amount -> amount == 0);
    }
  }

  private static List<Belongings.Receipt> receiptsOf(InventoryUpdate.Receipts all) {
    var read = new ArrayList<Belongings.Receipt>();
    for (InventoryUpdate.Receipt it : all.getReceiptsList()) {
      read.add(new Belongings.Receipt(read.size(), Stack.of(it.getStack()), it.getPriceMap()));
    }
    return List.copyOf(read);
  }
}
