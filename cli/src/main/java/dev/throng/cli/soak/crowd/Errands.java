package dev.throng.cli.soak.crowd;

import dev.throng.client.play.Belongings;
import dev.throng.client.play.Loot;
import dev.throng.client.play.Pick;
import dev.throng.client.play.Slot;
import java.util.List;
import java.util.Map;

/**
 * What a bot does alone. Each works out its change before it asks, from the game's rules and what
 * it asks for, and does nothing if it has nothing to do it with.
 */
final class Errands {
  private Errands() {}

  static void loot(Hand hand) throws InterruptedException {
    Visitor self = hand.self;
    for (Loot.Drop drop : self.client.loot().drops()) {
      if (self.claimedDrops.add(drop.id())) {
        Tally change = new Tally().add(self.bag(), drop.goods(), drop.count());
        Fate fate =
            hand.attemptEagerly(Operation.LOOT, change, () -> self.client.loot().pickUp(drop));
        if (fate == Fate.REFUSED) {
          self.claimedDrops.remove(drop.id());
        }
        return;
      }
    }
  }

  static void buy(Hand hand) throws InterruptedException {
    Visitor self = hand.self;
    String ware = hand.any(Fair.WARES);
    long count = 1 + hand.dice.nextLong(Fair.UNIQUE.contains(ware) ? 2 : 30);
    long cost = count * Fair.price(ware);
    if (cost <= self.belongings().count(Fair.MONEY)) {
      hand.attempt(
          Operation.BUY,
          new Tally().add(self.bag(), ware, count).add(self.bag(), Fair.MONEY, -cost),
          self.client.market().buy(self.vendor(), Map.of(ware, count)));
    }
  }

  static void sell(Hand hand) throws InterruptedException {
    Visitor self = hand.self;
    List<Pick> picks = hand.some(self.belongings().bag(), 3);
    var change = new Tally();
    for (Pick pick : picks) {
      change.add(self.bag(), pick.stack(), -pick.count());
      change.add(self.bag(), Fair.MONEY, pick.count() * Fair.value(pick.stack().item()));
    }
    if (!picks.isEmpty()) {
      hand.attempt(Operation.SELL, change, self.client.market().sell(self.vendor(), picks));
    }
  }

  /** Only a unique item's receipt, since another sale may put a like one in the place of others. */
  static void buyBack(Hand hand) throws InterruptedException {
    Visitor self = hand.self;
    List<Belongings.Receipt> receipts =
        self.belongings().receipts().stream().filter(it -> it.stack().id() != 0).toList();
    if (!receipts.isEmpty()) {
      Belongings.Receipt receipt = hand.any(receipts);
      long cost = Fair.value(receipt.stack().item());
      hand.attemptEagerly(
          Operation.BUY_BACK,
          new Tally().add(self.bag(), receipt.stack(), 1).add(self.bag(), Fair.MONEY, -cost),
          () -> self.client.market().buyBack(self.vendor(), receipt));
    }
  }

  static void discard(Hand hand) throws InterruptedException {
    Visitor self = hand.self;
    for (Pick pick : hand.some(self.belongings().bag(), 1)) {
      hand.attempt(
          Operation.DISCARD,
          new Tally().add(self.bag(), pick.stack(), -pick.count()),
          self.client.inventory().discard(pick));
    }
  }

  static void deposit(Hand hand) throws InterruptedException {
    Visitor self = hand.self;
    for (Pick pick : hand.some(self.belongings().bag(), 1)) {
      hand.attempt(
          Operation.DEPOSIT,
          new Tally().move(self.bag(), self.bank(), pick.stack(), pick.count()),
          self.client.inventory().move(pick, Slot.anywhere(Slot.Place.BANK)));
    }
  }

  static void withdraw(Hand hand) throws InterruptedException {
    Visitor self = hand.self;
    for (Pick pick : hand.some(self.belongings().bank(), 1)) {
      hand.attempt(
          Operation.WITHDRAW,
          new Tally().move(self.bank(), self.bag(), pick.stack(), pick.count()),
          self.client.inventory().move(pick, Slot.anywhere(Slot.Place.BAG)));
    }
  }

  static void depositMoney(Hand hand) throws InterruptedException {
    Visitor self = hand.self;
    Map<String, Long> money = hand.someMoney(self.belongings().money());
    for (long amount : money.values()) {
      hand.attempt(
          Operation.DEPOSIT,
          new Tally().move(self.bag(), self.bank(), List.of(), money),
          self.client.inventory().deposit(Fair.MONEY, amount, 0));
    }
  }

  static void withdrawMoney(Hand hand) throws InterruptedException {
    Visitor self = hand.self;
    Map<String, Long> money = hand.someMoney(self.belongings().banked());
    for (long amount : money.values()) {
      hand.attempt(
          Operation.WITHDRAW,
          new Tally().move(self.bank(), self.bag(), List.of(), money),
          self.client.inventory().withdraw(Fair.MONEY, amount, 0));
    }
  }
}
