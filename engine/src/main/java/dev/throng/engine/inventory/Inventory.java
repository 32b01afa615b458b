package dev.throng.engine.inventory;

import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.BankMoney;
import dev.throng.protocol.message.InventoryDiscard;
import dev.throng.protocol.message.InventoryExpand;
import dev.throng.protocol.message.InventoryMove;
import dev.throng.protocol.message.InventorySort;
import dev.throng.protocol.message.InventoryUse;
import dev.throng.protocol.message.OpenBank;

/** What players do with what they carry. */
public final class Inventory implements Part {
  public Inventory(Stage stage, Books books, Showcase showcase, Combat combat, Story story) {}

  @Override
  public String name() {
    return "inventory";
  }

  public Ruling move(Request request, InventoryMove action) {
    throw new UnsupportedOperationException();
  }

  public Ruling use(Request request, InventoryUse action) {
    throw new UnsupportedOperationException();
  }

  public Ruling discard(Request request, InventoryDiscard action) {
    throw new UnsupportedOperationException();
  }

  public Ruling sort(Request request, InventorySort action) {
    throw new UnsupportedOperationException();
  }

  public Ruling expand(Request request, InventoryExpand action) {
    throw new UnsupportedOperationException();
  }

  public Ruling openBank(Request request, OpenBank action) {
    throw new UnsupportedOperationException();
  }

  public Ruling bankMoney(Request request, BankMoney action) {
    throw new UnsupportedOperationException();
  }

  public void advance() {}
}
