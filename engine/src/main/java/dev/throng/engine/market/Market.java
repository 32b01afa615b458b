package dev.throng.engine.market;

import dev.throng.engine.Actor;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.inventory.Inventory;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.Browse;
import dev.throng.protocol.message.Buy;
import dev.throng.protocol.message.BuyBack;
import dev.throng.protocol.message.Craft;
import dev.throng.protocol.message.Enhance;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.ListRecipes;
import dev.throng.protocol.message.Repair;
import dev.throng.protocol.message.Sell;
import dev.throng.protocol.message.Service;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What turns some goods into others. */
public final class Market implements Part {
  private final transient Stage stage;
  private final transient Vendors vendors;
  private final transient Repairs repairs;
  private final transient Crafts crafts;
  private final transient Enhancements enhancements;

  /** By kind of NPC. */
  private final transient Map<String, Set<Service>> services = new HashMap<>();

  public Market(Stage stage, Books books, Showcase showcase, Story story, Inventory inventory) {
    this.stage = stage;
    vendors = new Vendors(stage, books, showcase, story);
    repairs = new Repairs(stage, books, inventory);
    crafts = new Crafts(stage, books, showcase, story);
    enhancements = new Enhancements(stage, books, showcase, story);
  }

  @Override
  public String name() {
    return "market";
  }

  public Ruling browse(Request request, Browse action) {
    Actor player = request.player();
    return vendors.visit(
        player, action.getNpc(), vendor -> vendors.browse(player, action.getNpc(), vendor));
  }

  public Ruling buy(Request request, Buy action) {
    return vendors.visit(
        request.player(),
        action.getNpc(),
        vendor -> vendors.buy(request, vendor, action.getBasketList()));
  }

  public Ruling sell(Request request, Sell action) {
    return vendors.visit(
        request.player(),
        action.getNpc(),
        vendor -> vendors.sell(request, vendor, action.getItemsList()));
  }

  public Ruling buyBack(Request request, BuyBack action) {
    return vendors.visit(
        request.player(), action.getNpc(), vendor -> vendors.buyBack(request, vendor, action));
  }

  public Ruling repair(Request request, Repair action) {
    return vendors.visit(
        request.player(), action.getNpc(), vendor -> repairs.repair(request, vendor, action));
  }

  public Ruling listRecipes(Request request, ListRecipes action) {
    return crafts.list(request.player(), action);
  }

  public Ruling craft(Request request, Craft action) {
    return crafts.craft(request, action);
  }

  public Ruling enhance(Request request, Enhance action) {
    return enhancements.enhance(request, action);
  }

  @Override
  public void rewire() {
    Rulebook rules = stage.rules();
    services.clear();
    offer(
        Service.SERVICE_VENDOR,
        rules.npcs().values().stream()
            .filter(npc -> npc.vendor() != null)
            .map(NpcKind::id)
            .toList());
    offer(Service.SERVICE_BANK, rules.economy().bankers());
    offer(Service.SERVICE_MAIL, rules.economy().mail().at());
    rules.recipes().values().forEach(recipe -> offer(Service.SERVICE_CRAFT, recipe.at()));
    rules.enhancements().values().forEach(ladder -> offer(Service.SERVICE_ENHANCE, ladder.at()));
  }

  @Override
  public void describe(Actor actor, EntityDescriptor.Builder descriptor) {
    if (!actor.isPlayer() && services.containsKey(actor.kind())) {
      descriptor.addAllServices(services.get(actor.kind()));
    }
  }

  private void offer(Service service, List<String> kinds) {
    for (String kind : kinds) {
      services.computeIfAbsent(kind, _ -> EnumSet.noneOf(Service.class)).add(service);
    }
  }
}
