package dev.throng.engine.showcase;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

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
import dev.throng.protocol.message.Enhanced;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Gained;
import dev.throng.protocol.message.InventoryUpdate;
import dev.throng.protocol.message.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import java.util.SortedMap;

/** Tells players of goods. It must greet them before any part that names an item. */
public final class Showcase implements Part, Display {
  /** An update is cut once its slots take this much, well within a frame. */
  private static final int PART_BYTES = 16_000;

  /** A quarter of a player's queue. What is left of an update after this much waits. */
  private static final int BURST_BYTES = 64_000;

  private static final int PAUSE_TICKS = TICKS_PER_SECOND;

  /** The player had these goods already, or has never been without them. */
  private static final Set<String> QUIET_REASONS = Set.of("start", "renamed", "refit");

  private static final Worth NOTHING = new Worth(Holding.EMPTY, Holding.EMPTY);

  /** Nobody has one in a game that has never had goods. */
  private final Slots<Viewer> viewers = new Slots<>();

  /** By entity, soonest first. */
  private final SequencedMap<Integer, Backlog> backlogs = new LinkedHashMap<>();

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
    backlogs.remove(player.id());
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
    tellKind(player, item);
  }

  /** A stack for a message to a player, who is told of its kind first. */
  public dev.throng.protocol.message.Stack show(Actor player, Stack stack) {
    introduce(player, stack.item());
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
  public void report() {
    while (!backlogs.isEmpty() && backlogs.firstEntry().getValue().dueTick <= stage.now()) {
      Map.Entry<Integer, Backlog> due = backlogs.pollFirstEntry();
      Actor player = Objects.requireNonNull(stage.actor(due.getKey()));
      Backlog backlog = due.getValue();
      send(player, InventoryUpdate.newBuilder(), List.copyOf(backlog.slots), backlog.worth);
    }
  }

  @Override
  public void dismiss(Actor actor) {
    viewers.remove(actor);
    backlogs.remove(actor.id());
  }

  private void addBank(InventoryUpdate.Builder update, List<Slot> slots, Holding shared) {
    update.setBank(Differences.space(stage.rules().economy().bank(), shared));
    Differences.banked(update, stage.rules(), shared);
    slots.addAll(shared.stacks().keySet());
  }

  /** Adds slots to an update, and sends it in as many parts and bursts as that takes. */
  private void send(Actor player, InventoryUpdate.Builder update, List<Slot> slots, Worth worth) {
    if (update.hasBag() || update.hasBank()) {
      introduceAll(player, update.getBag().getNextPriceMap().keySet());
      introduceAll(player, update.getBank().getNextPriceMap().keySet());
    }
    Backlog backlog = backlogs.isEmpty() ? null : backlogs.get(player.id());
    if (backlog != null) {
      backlog.slots.addAll(slots);
      backlog.worth = worth;
      tell(player, update.setMore(true));
      return;
    }
    int partBytes = 0;
    int burstBytes = 0;
    for (int i = 0; i < slots.size(); i++) {
      if (partBytes >= PART_BYTES || burstBytes >= BURST_BYTES) {
        tell(player, update.setMore(true));
        update.clear();
        partBytes = 0;
      }
      if (burstBytes >= BURST_BYTES) {
        stage.tallies().count("items.updates.paused");
        List<Slot> rest = slots.subList(i, slots.size());
        backlogs.put(player.id(), new Backlog(rest, worth, stage.now() + PAUSE_TICKS));
        return;
      }
      InventoryUpdate.Content.Builder content =
          InventoryUpdate.Content.newBuilder().setSlot(show(slots.get(i)));
      Stack stack = worth.at(slots.get(i));
      if (stack != null) {
        burstBytes += tellKind(player, stack.item());
        content.setStack(show(player, stack));
      }
      InventoryUpdate.Content built = content.build();
      update.addSlots(built);
      partBytes += built.getSerializedSize();
      burstBytes += built.getSerializedSize();
    }
    tell(player, update);
  }

  private void introduceAll(Actor player, Set<String> ids) {
    ids.forEach(id -> introduce(player, id));
  }

  /** Gives the bytes that it sent. A kind names what its enhancement costs, so those go first. */
  private int tellKind(Actor player, String item) {
    Viewer viewer = viewers.get(player.id());
    if (viewer == null || stage.rules().currencies().containsKey(item) || !viewer.kinds.add(item)) {
      return 0;
    }
    int bytes = 0;
    if (catalogue.find(item) instanceof Item rule) {
      for (Enhancement.Step step : catalogue.ladder(rule).steps()) {
        for (String cost : step.cost().keySet()) {
          bytes += tellKind(player, cost);
        }
      }
    }
    Envelope kind = kinds.of(item);
    stage.tell(player, kind);
    return bytes + kind.getSerializedSize();
  }

  private void tell(Actor player, InventoryUpdate.Builder update) {
    stage.tell(player, Envelope.newBuilder().setInventoryUpdate(update).build());
  }
}
