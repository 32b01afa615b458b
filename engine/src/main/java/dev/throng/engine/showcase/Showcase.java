package dev.throng.engine.showcase;

import dev.throng.engine.Actor;
import dev.throng.engine.Part;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Receipt;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Unique;
import dev.throng.engine.ledger.Display;
import dev.throng.engine.ledger.Worth;
import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.rules.Enhancement;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.variables.Scalars;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Enhanced;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Gained;
import dev.throng.protocol.message.InventoryUpdate;
import dev.throng.protocol.message.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Tells players of goods. It must greet them before any part that names an item. */
public final class Showcase implements Part, Display {
  /** An update is cut once it takes this much, well within a frame. */
  private static final int PART_BYTES = 16_000;

  /** The player had these goods already, or has never been without them. */
  private static final Set<String> QUIET_REASONS = Set.of("start", "renamed", "refit");

  private static final Worth NOTHING = new Worth(Holding.EMPTY, Holding.EMPTY);

  /** Nobody has one in a game that has never had goods. */
  private final Slots<Viewer> viewers = new Slots<>();

  private final transient Stage stage;
  private transient Catalogue catalogue;
  private transient Kinds kinds;

  public Showcase(Stage stage) {
    this.stage = stage;
    catalogue = new Catalogue(Rulebook.DEFAULT);
    kinds = new Kinds(Rulebook.DEFAULT, catalogue);
  }

  @Override
  public String name() {
    return "showcase";
  }

  /** It is another after a reload. */
  public Catalogue catalogue() {
    return catalogue;
  }

  @Override
  public void rewire() {
    catalogue = new Catalogue(stage.rules());
    kinds = new Kinds(stage.rules(), catalogue);
  }

  @Override
  public void greet(Actor player) {
    if (viewers.get(player.id()) == null && stage.rules().hasGoods()) {
      viewers.put(player, new Viewer());
    }
    Viewer viewer = viewers.get(player.id());
    if (viewer != null) {
      viewer.kinds.clear();
      stage.tell(player, kinds.setup());
    }
  }

  @Override
  public void greet(Actor player, Worth committed) {
    Viewer viewer = viewers.get(player.id());
    if (viewer == null) {
      return;
    }
    InventoryUpdate.Builder update =
        InventoryUpdate.newBuilder()
            .setReset(true)
            .setBag(Differences.space(stage.rules().economy().bag(), committed.own()))
            .setReceipts(show(player, committed.own().receipts()));
    Differences.money(update, stage.rules(), NOTHING, committed, false);
    var slots = new ArrayList<>(committed.own().stacks().keySet());
    if (viewer.seesBank) {
      addBank(update, slots, committed.shared());
    }
    send(player, update, slots, committed);
  }

  @Override
  public void changed(Actor player, Worth before, Worth after) {
    Viewer viewer = viewers.get(player.id());
    if (viewer == null) {
      return;
    }
    EconomyRules economy = stage.rules().economy();
    InventoryUpdate.Builder update = InventoryUpdate.newBuilder();
    List<Slot> slots = after.own().changedSince(before.own());
    Differences.money(update, stage.rules(), before, after, viewer.seesBank);
    if (after.own().expansions() != before.own().expansions()) {
      update.setBag(Differences.space(economy.bag(), after.own()));
    }
    if (!after.own().receipts().equals(before.own().receipts())) {
      update.setReceipts(show(player, after.own().receipts()));
    }
    if (viewer.seesBank && !after.shared().equals(before.shared())) {
      slots = new ArrayList<>(slots);
      slots.addAll(after.shared().changedSince(before.shared()));
      if (after.shared().expansions() != before.shared().expansions()) {
        update.setBank(Differences.space(economy.bank(), after.shared()));
      }
    }
    if (!slots.isEmpty() || !update.build().equals(InventoryUpdate.getDefaultInstance())) {
      send(player, update, slots, after);
    }
  }

  @Override
  public void gained(Actor player, String reason, SortedMap<String, Long> gains) {
    if (gains.isEmpty() || QUIET_REASONS.contains(reason) || viewers.get(player.id()) == null) {
      return;
    }
    Gained.Builder gained = Gained.newBuilder().setReason(reason);
    for (Map.Entry<String, Long> gain : gains.entrySet()) {
      if (gain.getValue() > 0) {
        introduce(player, gain.getKey());
        gained.addGoods(
            Amount.newBuilder().setGoods(gain.getKey()).setCount(gain.getValue()).build());
      }
    }
    if (gained.getGoodsCount() > 0) {
      stage.tell(player, Envelope.newBuilder().setGained(gained).build());
    }
  }

  /** Shows a player the bank, and its changes from now on. */
  public void openBank(Actor player, Worth committed) {
    Viewer viewer = viewers.get(player.id());
    if (viewer == null) {
      return;
    }
    InventoryUpdate.Builder update = InventoryUpdate.newBuilder();
    var slots = new ArrayList<Slot>();
    if (viewer.seesBank) {
      update.setBank(Differences.space(stage.rules().economy().bank(), committed.shared()));
    } else {
      viewer.seesBank = true;
      addBank(update, slots, committed.shared());
    }
    send(player, update, slots, committed);
  }

  /** Tells a player what an item is, unless it knows or the id is a currency's. */
  public void introduce(Actor player, String item) {
    Viewer viewer = viewers.get(player.id());
    if (viewer == null || stage.rules().currencies().containsKey(item) || !viewer.kinds.add(item)) {
      return;
    }
    if (catalogue.find(item) instanceof Item rule) {
      // Its kind names what its enhancement costs.
      catalogue.ladder(rule).steps().forEach(step -> introduceAll(player, step.cost().keySet()));
    }
    stage.tell(player, kinds.of(item));
  }

  /** A stack for a message to a player, who is told of its kind first. */
  public dev.throng.protocol.message.Stack show(Actor player, Stack stack) {
    introduce(player, stack.item());
    return describe(stack);
  }

  /** A stack with its kind, for readers who may know neither. */
  public ChatLine.Link link(Stack stack) {
    return ChatLine.Link.newBuilder()
        .setStack(describe(stack))
        .setKind(kinds.of(stack.item()).getItemKind())
        .build();
  }

  private dev.throng.protocol.message.Stack describe(Stack stack) {
    var shown =
        dev.throng.protocol.message.Stack.newBuilder()
            .setItem(stack.item())
            .setCount(stack.count())
            .setBound(stack.bound());
    Unique unique = stack.unique();
    if (unique != null) {
      shown.setId(unique.id()).setWear(unique.wear()).setEnhancement(unique.enhancement());
      catalogue.attributes(stack).forEach(shown::putAttributes);
      unique.data().forEach((key, value) -> shown.putData(key, Scalars.toWire(value)));
    }
    return shown.build();
  }

  public static dev.throng.protocol.message.Slot show(Slot slot) {
    var shown = dev.throng.protocol.message.Slot.newBuilder();
    return switch (slot.place()) {
      case BAG -> shown.setPlace(Place.PLACE_BAG).setIndex(slot.index()).build();
      case GEAR -> shown.setPlace(Place.PLACE_GEAR).setGear(slot.gear()).build();
      case BANK -> shown.setPlace(Place.PLACE_BANK).setIndex(slot.index()).build();
      case ASIDE -> shown.setPlace(Place.PLACE_ASIDE).setIndex(slot.index()).build();
    };
  }

  public static Enhanced.Outcome show(Enhancement.Failure failure) {
    return switch (failure) {
      case KEEP -> Enhanced.Outcome.KEPT;
      case LOWER -> Enhanced.Outcome.LOWERED;
      case DESTROY -> Enhanced.Outcome.DESTROYED;
    };
  }

  private InventoryUpdate.Content show(Actor player, Slot slot, @Nullable Stack stack) {
    InventoryUpdate.Content.Builder content =
        InventoryUpdate.Content.newBuilder().setSlot(show(slot));
    return (stack == null ? content : content.setStack(show(player, stack))).build();
  }

  private InventoryUpdate.Receipts.Builder show(Actor player, List<Receipt> receipts) {
    InventoryUpdate.Receipts.Builder shown = InventoryUpdate.Receipts.newBuilder();
    for (Receipt receipt : receipts) {
      introduceAll(player, receipt.price().keySet());
      shown
          .addReceiptsBuilder()
          .setStack(show(player, receipt.stack()))
          .putAllPrice(receipt.price());
    }
    return shown;
  }

  @Override
  public void dismiss(Actor actor) {
    viewers.remove(actor);
  }

  private void addBank(InventoryUpdate.Builder update, List<Slot> slots, Holding shared) {
    update.setBank(Differences.space(stage.rules().economy().bank(), shared));
    Differences.banked(update, stage.rules(), shared);
    slots.addAll(shared.stacks().keySet());
  }

  /** Adds slots to an update, and sends it in as many parts as that takes. */
  private void send(Actor player, InventoryUpdate.Builder update, List<Slot> slots, Worth worth) {
    if (update.hasBag() || update.hasBank()) {
      introduceAll(player, update.getBag().getNextPriceMap().keySet());
      introduceAll(player, update.getBank().getNextPriceMap().keySet());
    }
    int bytes = update.hasReceipts() ? update.getReceipts().getSerializedSize() : 0;
    for (Slot slot : slots) {
      if (bytes >= PART_BYTES) {
        tell(player, update.setMore(true));
        update.clear();
        bytes = 0;
      }
      InventoryUpdate.Content content = show(player, slot, worth.at(slot));
      update.addSlots(content);
      bytes += content.getSerializedSize();
    }
    tell(player, update);
  }

  private void introduceAll(Actor player, Set<String> ids) {
    ids.forEach(id -> introduce(player, id));
  }

  private void tell(Actor player, InventoryUpdate.Builder update) {
    stage.tell(player, Envelope.newBuilder().setInventoryUpdate(update).build());
  }
}
