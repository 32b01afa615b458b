package dev.throng.engine.inventory;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.BankMoney;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.InventoryDiscard;
import dev.throng.protocol.message.InventoryExpand;
import dev.throng.protocol.message.InventoryMove;
import dev.throng.protocol.message.InventorySort;
import dev.throng.protocol.message.InventoryUse;
import dev.throng.protocol.message.OpenBank;

/** What players do with what they carry. */
public final class Inventory implements Part {
  private final Starters starters;
  private final Wear wear;
  private final Refits refits;
  private final Uses uses;

  private final transient Stage stage;
  private final transient Gear gear;
  private final transient Bank bank;
  private final transient Moves moves;
  private final transient Tidying tidying;

  public Inventory(Stage stage, Books books, Showcase showcase, Combat combat, Story story) {
    this.stage = stage;
    var room = new Room(stage);
    gear = new Gear(stage, books, showcase, combat);
    bank = new Bank(stage, books, showcase, story);
    starters = new Starters(stage, books, room);
    wear = new Wear(stage, books, gear);
    refits = new Refits(stage, books, showcase, room, wear);
    uses = new Uses(stage, books, combat, story, room);
    moves = new Moves(stage, books, bank, room, wear, refits);
    tidying = new Tidying(stage, books, bank);
    combat.useOutfitter(gear);
  }

  @Override
  public String name() {
    return "inventory";
  }

  public Ruling move(Request request, InventoryMove action) {
    return moves.move(request, action);
  }

  public Ruling use(Request request, InventoryUse action) {
    return uses.use(request, action);
  }

  public Ruling discard(Request request, InventoryDiscard action) {
    return tidying.discard(request, action);
  }

  public Ruling sort(Request request, InventorySort action) {
    return tidying.sort(request, action);
  }

  public Ruling expand(Request request, InventoryExpand action) {
    return tidying.expand(request, action);
  }

  public Ruling openBank(Request request, OpenBank action) {
    return bank.open(request, action);
  }

  public Ruling bankMoney(Request request, BankMoney action) {
    return bank.moveMoney(request, action);
  }

  /** Brings the working view up to date, before a transaction that depends on gear's wear. */
  public void commitWear(Actor player) {
    wear.commit(player);
  }

  public void advance() {
    wear.advance();
    refits.advance();
  }

  @Override
  public void receive(Actor player, Estate estate) {
    gear.dress(player, estate.own());
    starters.receive(player, estate);
  }

  @Override
  public void hear(Happening happening) {
    switch (happening) {
      case Happening.Damaged damaged -> {
        wear.blow(damaged.target());
        wear.blow(damaged.source());
      }
      case Happening.GoodsCommitted(Actor player, Holding before, Holding after) ->
          gear.committed(player, before, after, starters.forget(player));
      case Happening.Settled settled -> uses.settled(settled.player(), settled.operation());
      case Happening.Acquired acquired when mayBeOld(acquired) -> refits.request(acquired.player());
      case Happening.Died died -> wear.death(died.victim());
      case Happening.Joined(Actor player) -> {
        starters.joined(player);
        refits.refit(player);
      }
      case Happening.Leaving(Actor actor) -> wear.leaving(actor);
      default -> {}
    }
  }

  @Override
  public void rewire() {
    gear.rewire();
  }

  @Override
  public void reloaded() {
    stage.actors().stream().filter(Actor::isPlayer).forEach(refits::request);
  }

  @Override
  public void describe(Actor actor, EntityDescriptor.Builder descriptor) {
    gear.looks(actor).forEach(descriptor::putGearLooks);
  }

  @Override
  public void dismiss(Actor actor) {
    gear.forget(actor);
    starters.forget(actor);
    wear.forget(actor);
    refits.forget(actor);
    uses.forget(actor);
  }

  /** Whether goods may have come from under earlier rules. */
  private boolean mayBeOld(Happening.Acquired acquired) {
    return acquired.count() > 0
        && (acquired.reason().equals("mail")
            || acquired.reason().equals("guild")
            || acquired.reason().equals("buyback")
            || stage.rules().goods(acquired.item()) == null);
  }
}
