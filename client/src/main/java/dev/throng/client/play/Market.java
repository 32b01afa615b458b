package dev.throng.client.play;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Browse;
import dev.throng.protocol.message.Buy;
import dev.throng.protocol.message.BuyBack;
import dev.throng.protocol.message.Craft;
import dev.throng.protocol.message.Enhance;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.ListRecipes;
import dev.throng.protocol.message.Repair;
import dev.throng.protocol.message.Sell;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Vendors, crafting and enhancement. An NPC's id is 0 where the game needs none. */
public final class Market {
  /**
   * What a vendor offers.
   *
   * @param repairPercent of an item's value, for a full repair; empty if it does not repair
   */
  public record Shop(
      int npcId, String name, List<Ware> wares, boolean buys, OptionalInt repairPercent) {}

  /** It is withheld if the player fails its conditions. */
  public record Ware(String item, Map<String, Long> price, boolean withheld) {}

  /** Some of the recipes whose conditions the player meets, counting from 0. */
  public record Recipes(int from, int total, List<Recipe> recipes) {}

  /** It can be made by the kinds of NPC in {@code at}, or anywhere if there are none. */
  public record Recipe(
      String id, String name, Map<String, Long> needs, Map<String, Long> makes, List<String> at) {}

  /** What came of an attempt, and the enhancement that the item has now. */
  public record Enhanced(String item, long id, Outcome outcome, int enhancement) {}

  /** What an attempt at enhancement does to an item. */
  public enum Outcome {
    RAISED,
    KEPT,
    LOWERED,
    DESTROYED;

    static Outcome of(dev.throng.protocol.message.Enhanced.Outcome it) {
      return switch (it) {
        case RAISED -> RAISED;
        case KEPT, UNRECOGNIZED -> KEPT;
        case LOWERED -> LOWERED;
        case DESTROYED -> DESTROYED;
      };
    }
  }

  private final Desk desk;
  private final Audience<Enhanced> attempts = new Audience<>(0);
  private @Nullable Shop shop;
  private @Nullable Recipes recipes;

  Market(Desk desk) {
    this.desk = desk;
  }

  /** Once this is accepted, {@link #shop} is that vendor's. */
  public CompletableFuture<Result> browse(int npcId) {
    return desk.act(Action.newBuilder().setBrowse(Browse.newBuilder().setNpc(npcId)));
  }

  /** The one that was browsed last. */
  public Optional<Shop> shop() {
    return desk.find(() -> shop);
  }

  /** Buys all of a basket, which is counts by item, or none of it. */
  public CompletableFuture<Result> buy(int npcId, Map<String, Long> basket) {
    var buy = Buy.newBuilder().setNpc(npcId).addAllBasket(Amounts.write(basket));
    return desk.act(Action.newBuilder().setBuy(buy));
  }

  public CompletableFuture<Result> sell(int npcId, List<Pick> items) {
    var sell = Sell.newBuilder().setNpc(npcId).addAllItems(Pick.toWire(items));
    return desk.act(Action.newBuilder().setSell(sell));
  }

  public CompletableFuture<Result> buyBack(int npcId, Belongings.Receipt receipt) {
    var buyBack =
        BuyBack.newBuilder()
            .setNpc(npcId)
            .setReceipt(receipt.index())
            .setItem(receipt.stack().item())
            .setId(receipt.stack().id());
    return desk.act(Action.newBuilder().setBuyBack(buyBack));
  }

  /** Repairs all that is worn or in the bag. */
  public CompletableFuture<Result> repair(int npcId) {
    return desk.act(Action.newBuilder().setRepair(Repair.newBuilder().setNpc(npcId)));
  }

  public CompletableFuture<Result> repair(int npcId, Pick item) {
    var repair = Repair.newBuilder().setNpc(npcId).setItem(item.toWire());
    return desk.act(Action.newBuilder().setRepair(repair));
  }

  /** Once this is accepted, {@link #recipes} starts there. */
  public CompletableFuture<Result> listRecipes(int from) {
    return desk.act(Action.newBuilder().setListRecipes(ListRecipes.newBuilder().setFrom(from)));
  }

  /** Those that were listed last. */
  public Optional<Recipes> recipes() {
    return desk.find(() -> recipes);
  }

  public CompletableFuture<Result> craft(String recipe, long times, int npcId) {
    var craft = Craft.newBuilder().setRecipe(recipe).setTimes(times).setNpc(npcId);
    return desk.act(Action.newBuilder().setCraft(craft));
  }

  /** An attempt that fails is accepted too: see {@link #onEnhanced}. */
  public CompletableFuture<Result> enhance(Pick item, int npcId) {
    var enhance =
        Enhance.newBuilder()
            .setItem(item.toWire())
            .setFrom(item.stack().enhancement())
            .setNpc(npcId);
    return desk.act(Action.newBuilder().setEnhance(enhance));
  }

  /** Sets what is told of each attempt, just before its result. */
  public void onEnhanced(Consumer<Enhanced> action) {
    desk.locked(() -> attempts.set(action));
  }

  void forget() {
    shop = null;
    recipes = null;
  }

  void heard(Envelope message) {
    if (message.hasShop()) {
      shop = shopOf(message.getShop());
    } else if (message.hasRecipes()) {
      var it = message.getRecipes();
      recipes =
          new Recipes(
              it.getFrom(),
              it.getTotal(),
              it.getRecipesList().stream().map(Market::recipeOf).toList());
    } else if (message.hasEnhanced()) {
      var it = message.getEnhanced();
      attempts.tell(
          new Enhanced(it.getItem(), it.getId(), Outcome.of(it.getOutcome()), it.getEnhancement()));
    }
  }

  private static Shop shopOf(dev.throng.protocol.message.Shop it) {
    return new Shop(
        it.getNpc(),
        it.getName(),
        it.getWaresList().stream()
            .map(ware -> new Ware(ware.getItem(), ware.getPriceMap(), ware.getWithheld()))
            .toList(),
        it.getBuys(),
        it.hasRepairPercent() ? OptionalInt.of(it.getRepairPercent()) : OptionalInt.empty());
  }

  private static Recipe recipeOf(dev.throng.protocol.message.Recipes.Recipe it) {
    return new Recipe(
        it.getId(), it.getName(), it.getNeedsMap(), it.getMakesMap(), List.copyOf(it.getAtList()));
  }
}
