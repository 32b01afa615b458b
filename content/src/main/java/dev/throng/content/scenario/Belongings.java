package dev.throng.content.scenario;

import dev.throng.content.document.Shape;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.rehearsal.Vault;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.ledger.Worth;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.Drops;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A player's goods as they are stored, and the loot and wear that it has been told of. */
final class Belongings {
  private final Rehearsal rehearsal;
  private final Performer player;
  private final Map<Integer, Drops.Drop> drops = new LinkedHashMap<>();
  private final Map<Long, Integer> wearById = new HashMap<>();
  private int messagesRead;

  Belongings(Rehearsal rehearsal, Performer player) {
    this.rehearsal = rehearsal;
    this.player = player;
  }

  Worth worth() {
    Vault vault = rehearsal.clerk().vault();
    return new Worth(vault.holding(characterId()), vault.familyHolding(characterId()));
  }

  /** Newest first. */
  List<Letter> letters() {
    return rehearsal.clerk().vault().mailbox(characterId());
  }

  List<Drops.Drop> drops() {
    catchUp();
    return List.copyOf(drops.values());
  }

  int wearOf(Stack stack) {
    catchUp();
    return wearById.getOrDefault(stack.id(), 0);
  }

  /** Empties the player's list of messages, and keeps what they said of goods. */
  void forgetHeard() {
    catchUp();
    player.heard().clear();
    messagesRead = 0;
  }

  /** The first of an item, looking in one place after another. */
  Optional<Map.Entry<Slot, Stack>> find(String item, Slot.Place... places) {
    Worth worth = worth();
    return Stream.of(places)
        .flatMap(place -> worth.holding(place).in(place).entrySet().stream())
        .filter(entry -> entry.getValue().item().equals(item))
        .findFirst();
  }

  /** One of an item that the player must have. */
  Pick one(String item, Slot.Place... places) {
    return find(item, places)
        .map(entry -> pick(entry, 1))
        .orElseThrow(() -> lacks(item, 1, places[places.length - 1]));
  }

  /** The items among some goods, which the player must have. */
  List<Pick> items(Map<String, Long> goods, Slot.Place place) {
    Holding holding = worth().holding(place);
    List<Pick> picks = new ArrayList<>();
    goods.forEach(
        (id, count) -> {
          long left = rules().items().containsKey(id) ? count : 0;
          for (Map.Entry<Slot, Stack> entry : holding.in(place).entrySet()) {
            if (left > 0 && entry.getValue().item().equals(id)) {
              picks.add(pick(entry, Math.min(left, entry.getValue().count())));
              left -= picks.getLast().getCount();
            }
          }
          if (left > 0) {
            throw lacks(id, count, place);
          }
        });
    return picks;
  }

  /** The currencies among some goods. */
  List<Amount> money(Map<String, Long> goods) {
    return amounts(goods)
        .filter(each -> rules().currencies().containsKey(each.getGoods()))
        .toList();
  }

  static Stream<Amount> amounts(Map<String, Long> goods) {
    return goods.entrySet().stream()
        .map(each -> Amount.newBuilder().setGoods(each.getKey()).setCount(each.getValue()).build());
  }

  /** Wherever there is room in a place. */
  static dev.throng.protocol.message.Slot.Builder anywhereIn(Slot.Place place) {
    return dev.throng.protocol.message.Slot.newBuilder().setPlace(Place.valueOf("PLACE_" + place));
  }

  private static Pick pick(Map.Entry<Slot, Stack> entry, long count) {
    Slot slot = entry.getKey();
    return Pick.newBuilder()
        .setSlot(
            slot.place() == Slot.Place.GEAR
                ? anywhereIn(slot.place()).setGear(slot.gear())
                : anywhereIn(slot.place()).setIndex(slot.index()))
        .setCount(count)
        .setItem(entry.getValue().item())
        .setId(entry.getValue().id())
        .build();
  }

  private Failure lacks(String item, long needed, Slot.Place place) {
    return new Failure(
        "the step takes %d of %s, but %s has %d %s"
            .formatted(
                needed,
                item,
                player.actor().name(),
                worth().holding(place).count(place, item),
                place == Slot.Place.GEAR ? "on" : "in the " + Shape.nameOf(place)));
  }

  private void catchUp() {
    for (; messagesRead < player.heard().size(); messagesRead++) {
      Envelope message = player.heard().get(messagesRead);
      if (message.hasInventorySetup()) {
        drops.clear(); // It has entered again.
      }
      message.getDrops().getDropsList().forEach(drop -> drops.put(drop.getId(), drop));
      message.getDrops().getGoneList().forEach(drops::remove);
      message
          .getInventoryUpdate()
          .getSlotsList()
          .forEach(slot -> wearById.put(slot.getStack().getId(), slot.getStack().getWear()));
    }
  }

  private long characterId() {
    return player.stored().characterId();
  }

  private Rulebook rules() {
    return rehearsal.world().game().rules();
  }
}
