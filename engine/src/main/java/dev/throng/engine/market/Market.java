package dev.throng.engine.market;

import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.Browse;
import dev.throng.protocol.message.Buy;
import dev.throng.protocol.message.BuyBack;
import dev.throng.protocol.message.Craft;
import dev.throng.protocol.message.Enhance;
import dev.throng.protocol.message.ListRecipes;
import dev.throng.protocol.message.Repair;
import dev.throng.protocol.message.Sell;

/** What turns some goods into others. */
public final class Market implements Part {
  public Market(Stage stage, Books books, Showcase showcase, Story story) {}

  @Override
  public String name() {
    return "market";
  }

  public Ruling browse(Request request, Browse action) {
    throw new UnsupportedOperationException();
  }

  public Ruling buy(Request request, Buy action) {
    throw new UnsupportedOperationException();
  }

  public Ruling sell(Request request, Sell action) {
    throw new UnsupportedOperationException();
  }

  public Ruling buyBack(Request request, BuyBack action) {
    throw new UnsupportedOperationException();
  }

  public Ruling repair(Request request, Repair action) {
    throw new UnsupportedOperationException();
  }

  public Ruling listRecipes(Request request, ListRecipes action) {
    throw new UnsupportedOperationException();
  }

  public Ruling craft(Request request, Craft action) {
    throw new UnsupportedOperationException();
  }

  public Ruling enhance(Request request, Enhance action) {
    throw new UnsupportedOperationException();
  }
}
