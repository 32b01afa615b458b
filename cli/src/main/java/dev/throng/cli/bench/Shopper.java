package dev.throng.cli.bench;

import dev.throng.cli.bench.Takings.Operation;
import dev.throng.cli.bots.Area;
import dev.throng.cli.bots.Bot;
import dev.throng.client.core.Ending;
import dev.throng.client.core.view.Replica;
import dev.throng.client.core.view.Roster;
import dev.throng.client.core.view.View;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.client.play.Belongings;
import dev.throng.client.play.Descriptor;
import dev.throng.client.play.Loot;
import dev.throng.client.play.Pick;
import dev.throng.client.play.Result;
import dev.throng.client.play.Slot;
import dev.throng.client.play.Trading;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A bot that stands at a stall and starts each operation as soon as the last is over. It and its
 * partner draw the same cards, so they come to a trade together. Its client's lock guards it.
 */
final class Shopper extends Bot {
  /** Its latest step in a trade. */
  private enum Deal {
    NONE,
    ASKED,
    OFFERED,
    CONFIRMED
  }

  private static final Map<String, Long> BASKET = Map.of(Bazaar.BOUGHT, 1L);
  private static final Map<String, Long> PRICE = Map.of(Bazaar.MONEY, 25L);
  private static final Slot TALLY = Slot.bag(Bazaar.TALLY_SLOT);

  private final int index;
  private final Till till;
  private final SplittableRandom random;
  private final List<Operation> deck = new ArrayList<>();
  private final ArrayDeque<Loot.Drop> drops = new ArrayDeque<>();
  private int drawn;
  private int vendorId;
  private int partnerId;
  private Slot quiver = TALLY;
  private boolean awaitingDrop;
  private Shopper partner = this;
  private Deal deal = Deal.NONE;

  /** Only the network's thread touches it, so its partner may read it. */
  private double confirmedMs = Double.NEGATIVE_INFINITY;

  private volatile long turns;
  private volatile @Nullable String dropped;

  Shopper(int index, Area stall, Till till) {
    super(index, stall);
    this.index = index;
    this.till = till;
    random = new SplittableRandom(index / 2).split();
    for (Operation operation : Operation.values()) {
      // A trade takes a card from each of two players, and counts once.
      int cards = operation.percent / 10 * (operation == Operation.TRADE ? 2 : 1);
      deck.addAll(Collections.nCopies(cards, operation));
    }
  }

  /** How many operations it has started. */
  long turns() {
    return turns;
  }

  /** Why it lost its link after entering, even if it came back; or null. */
  @Nullable String dropped() {
    return dropped;
  }

  boolean hasGoods() {
    return playing() && client().inventory().belongings().flatMap(this::quiverIn).isPresent();
  }

  /** The id of the nearest vendor, which only the first at each stall looks for. */
  Optional<Integer> findVendor() {
    var own = client().self();
    return client().others().stream()
        .filter(it -> Math.hypot(it.pose().x() - own.x(), it.pose().z() - own.z()) < 10)
        .filter(Shopper::isVendor)
        .map(GameClient.Other::id)
        .findFirst();
  }

  void begin(int vendor, Shopper other) {
    int otherId = other.client().id();
    GameClient client = client();
    synchronized (client) {
      vendorId = vendor;
      partner = other;
      partnerId = otherId;
      quiver = client.inventory().belongings().flatMap(this::quiverIn).orElseThrow().slot();
      drops.addAll(client.loot().drops());
      client.loot().onDrop(this::saw);
      client.trading().onChange(this::haggle);
      next();
    }
  }

  @Override
  protected Replica newReplica() {
    return index % Bazaar.SHOPPERS_AT_A_STALL == 0 ? new View() : new Roster();
  }

  @Override
  public void entered(Entered entered) {
    super.entered(entered);
    client().hold(Step.idle(entered.getOwn().getFacing()));
  }

  @Override
  public void stepped(Body body) {}

  @Override
  public void blocked(Body body) {}

  @Override
  public void corrected(Body body) {}

  @Override
  public void interrupted() {
    dropped = "its link broke";
    super.interrupted();
  }

  @Override
  public void travelling() {
    dropped = "it was sent to enter again";
    super.travelling();
  }

  @Override
  public void ended(Ending ending) {
    if (playing()) {
      dropped = ending.message();
    }
    super.ended(ending);
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // One thread at a time writes it.
  private void next() {
    if (drawn == 0) {
      Collections.shuffle(deck, random);
    }
    Operation card = deck.get(drawn);
    drawn = (drawn + 1) % deck.size();
    turns++;
    switch (card) {
      case MOVE -> perform(card, this::move);
      case BUY -> perform(card, () -> client().market().buy(vendorId, BASKET));
      case LOOT -> loot();
      case TRADE -> invite();
    }
  }

  private CompletableFuture<Result> move() {
    var inventory = client().inventory();
    return inventory.move(inventory.at(quiver).orElseThrow().some(1), TALLY);
  }

  private void loot() {
    awaitingDrop = drops.isEmpty();
    if (!awaitingDrop) {
      perform(Operation.LOOT, () -> client().loot().pickUp(drops.removeFirst()));
    }
  }

  private void saw(Loot.Drop drop) {
    drops.addLast(drop);
    if (awaitingDrop) {
      loot();
    }
  }

  private void perform(Operation operation, Supplier<CompletableFuture<Result>> action) {
    if (!till.admit()) {
      return;
    }
    double sentMs = Network.nowMs();
    await(
        action.get(),
        result -> {
          if (result.accepted()) {
            till.committed(operation, Network.nowMs() - sentMs);
          } else {
            till.refused(result.code());
          }
          till.answered();
          if (!result.inDoubt()) {
            next();
          }
        });
  }

  private void invite() {
    deal = Deal.ASKED;
    await(
        client().trading().request(partnerId),
        result -> {
          if (result.refused()) {
            till.refused(result.code());
            endDeal();
          }
        });
  }

  private void haggle(Trading.Trade trade) {
    if (deal == Deal.NONE) {
      return; // Its partner is ahead of it, and waits.
    }
    switch (trade.state()) {
      case INVITING, INVITED, SETTLING -> {}
      case OPEN -> answer(trade);
      case COMPLETED -> {
        if (confirmedMs > partner.confirmedMs) {
          till.committed(Operation.TRADE, Network.nowMs() - confirmedMs);
        }
        endDeal();
      }
      case CANCELLED, IN_DOUBT -> endDeal();
    }
  }

  private void answer(Trading.Trade trade) {
    if (deal == Deal.ASKED) {
      deal = Deal.OFFERED;
      await(offer(), this::breakOffIfRefused);
    } else if (deal == Deal.OFFERED && isFilled(trade.mine()) && isFilled(trade.theirs())) {
      deal = Deal.CONFIRMED;
      await(client().trading().lock(trade), this::breakOffIfRefused);
      confirm(trade);
    }
  }

  /** Each starts with a ring. The first of the two sells its own, and then buys one back. */
  private CompletableFuture<Result> offer() {
    Belongings held = client().inventory().belongings().orElseThrow();
    return held.count(Bazaar.TRADED) > index % 2
        ? client().trading().offer(List.of(held.find(Bazaar.TRADED).orElseThrow()), Map.of())
        : client().trading().offer(List.of(), PRICE);
  }

  private void confirm(Trading.Trade trade) {
    if (till.admit()) {
      // The later of the two confirmations commits, so they must differ.
      confirmedMs = Math.max(Network.nowMs(), Math.nextUp(partner.confirmedMs));
      await(
          client().trading().confirm(trade),
          result -> {
            till.answered();
            breakOffIfRefused(result);
          });
    }
  }

  private void breakOffIfRefused(Result result) {
    if (result.refused()) {
      till.refused(result.code());
      if (client().trading().current().filter(it -> it.state() == Trading.State.OPEN).isPresent()) {
        var _ = client().trading().cancel();
      }
    }
  }

  private void endDeal() {
    deal = Deal.NONE;
    next();
  }

  private static boolean isFilled(Trading.Side side) {
    return !side.items().isEmpty() || !side.money().isEmpty();
  }

  /** A fault in the bot shows as a shopper who has stopped. */
  private static void await(CompletableFuture<Result> action, Consumer<Result> then) {
    var _ = action.thenAccept(then);
  }

  private Optional<Pick> quiverIn(Belongings held) {
    return held.find(Bazaar.MOVED);
  }

  private static boolean isVendor(GameClient.Other other) {
    Descriptor it = other.descriptor();
    return it != null && it.services().contains(Descriptor.Service.VENDOR);
  }
}
