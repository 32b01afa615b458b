package dev.throng.engine.trade;

import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.showcase.Showcase;
import dev.throng.protocol.message.TradeConfirm;
import dev.throng.protocol.message.TradeLock;
import dev.throng.protocol.message.TradeOffer;
import dev.throng.protocol.message.TradeRequest;

/** Takes pairs of players through offer, lock and confirm. */
public final class Trades implements Part {
  public Trades(Stage stage, Books books, Showcase showcase) {}

  @Override
  public String name() {
    return "trade";
  }

  public Ruling request(Request request, TradeRequest action) {
    throw new UnsupportedOperationException();
  }

  public Ruling offer(Request request, TradeOffer action) {
    throw new UnsupportedOperationException();
  }

  public Ruling lock(Request request, TradeLock action) {
    throw new UnsupportedOperationException();
  }

  public Ruling confirm(Request request, TradeConfirm action) {
    throw new UnsupportedOperationException();
  }

  public Ruling cancel(Request request) {
    throw new UnsupportedOperationException();
  }

  public void advance() {}
}
