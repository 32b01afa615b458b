package dev.throng.engine.inventory;

import dev.throng.engine.Actor;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Unique;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Worth;
import dev.throng.engine.rules.Item;
import dev.throng.engine.showcase.Showcase;
import dev.throng.protocol.message.Verdict;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns what the database says that players wear into attributes and looks. */
final class Gear implements Combat.Outfitter {
  /**
   * All that follows from what one player wears.
   *
   * @param looks by gear slot
   * @param wears whether any of it can lose durability
   */
  private record Outfit(Map<String, Double> attributes, Map<String, String> looks, boolean wears) {
    static final Outfit NONE = new Outfit(Map.of(), Map.of(), false);
  }

  private final Stage stage;
  private final Books books;
  private final Showcase showcase;
  private final Combat combat;
  private final Slots<Outfit> outfits = new Slots<>();

  Gear(Stage stage, Books books, Showcase showcase, Combat combat) {
    this.stage = stage;
    this.books = books;
    this.showcase = showcase;
    this.combat = combat;
  }

  /** Null if the player may wear the item in that slot. */
  static Ruling.@Nullable Refused unlessWearable(Actor player, @Nullable Item item, String slot) {
    if (item == null) {
      return Refusals.gone();
    }
    return item.slots().contains(slot)
        ? Refusals.unlessQualified(player, item)
        : new Ruling.Refused(Verdict.INVALID, item.name() + " cannot be worn there.");
  }

  /** The first of an item's slots that is empty; null if none is. */
  static @Nullable Slot freeSlot(Worth worth, Item item) {
    for (String id : item.slots()) {
      if (worth.at(Slot.gear(id)) == null) {
        return Slot.gear(id);
      }
    }
    return null;
  }

  static Stack asWorn(Stack stack, Item item) {
    return item.binding() == Item.Binding.NEVER ? stack : stack.asBound();
  }

  static boolean isBroken(Stack stack, Item item) {
    Unique unique = stack.unique();
    return unique != null && item.durability() > 0 && unique.wear() >= item.durability();
  }

  @Override
  public Map<String, Double> attributes(Actor actor) {
    return outfitOf(actor).attributes();
  }

  @Override
  public boolean isChanging(Actor player) {
    return differ(books.working(player).own(), books.committed(player).own());
  }

  Map<String, String> looks(Actor actor) {
    return outfitOf(actor).looks();
  }

  boolean wears(Actor actor) {
    return outfitOf(actor).wears();
  }

  /** Works out an outfit, and tells nobody. */
  void dress(Actor player, Holding own) {
    var attributes = new TreeMap<String, Double>();
    var looks = new TreeMap<String, String>();
    boolean wears = false;
    for (Map.Entry<Slot, Stack> worn : own.in(Slot.Place.GEAR).entrySet()) {
      Stack stack = worn.getValue();
      // One that is still to be renamed counts, or its wearer would enter with less health.
      if (showcase.catalogue().find(stack.item()) instanceof Item item) {
        if (item.look() != null) {
          looks.put(worn.getKey().gear(), item.look());
        }
        if (!isBroken(stack, item)) {
          wears |= item.durability() > 0;
          showcase
              .catalogue()
              .attributes(stack)
              .forEach((id, more) -> attributes.merge(id, more, Double::sum));
        }
      }
    }
    outfits.put(player, new Outfit(attributes, looks, wears));
  }

  /**
   * Follows a commit.
   *
   * @param newcomer whether these are its starting items, with which it is to be whole
   */
  void committed(Actor player, Holding before, Holding after, boolean newcomer) {
    if (!differ(before, after)) {
      return;
    }
    Outfit was = outfitOf(player);
    dress(player, books.committed(player).own());
    if (!looks(player).equals(was.looks())) {
      player.redescribe();
    }
    if (!attributes(player).equals(was.attributes())) {
      combat.outfitChanged(player, newcomer);
    }
  }

  void rewire() {
    for (Actor actor : stage.actors()) {
      if (actor.isPlayer()) {
        dress(actor, books.committed(actor).own());
      }
    }
  }

  void forget(Actor actor) {
    outfits.remove(actor);
  }

  private Outfit outfitOf(Actor actor) {
    return Objects.requireNonNullElse(outfits.get(actor.id()), Outfit.NONE);
  }

  private static boolean differ(Holding one, Holding other) {
    return !one.in(Slot.Place.GEAR).equals(other.in(Slot.Place.GEAR));
  }
}
