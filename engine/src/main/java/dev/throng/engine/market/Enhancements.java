package dev.throng.engine.market;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Unique;
import dev.throng.engine.inventory.Refusals;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Lot;
import dev.throng.engine.ledger.Picks;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.rules.Enhancement;
import dev.throng.engine.rules.Item;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.Enhance;
import dev.throng.protocol.message.Enhanced;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Verdict;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;

/** Takes items up their ladders. A player learns how a try went only once it cannot be undone. */
final class Enhancements {
  private static final Set<Slot.Place> AT_HAND = EnumSet.of(Slot.Place.BAG, Slot.Place.GEAR);

  private final Stage stage;
  private final Books books;
  private final Showcase showcase;
  private final Story story;

  Enhancements(Stage stage, Books books, Showcase showcase, Story story) {
    this.stage = stage;
    this.books = books;
    this.showcase = showcase;
    this.story = story;
  }

  Ruling enhance(Request request, Enhance action) {
    Actor player = request.player();
    Slot slot = Picks.slot(action.getItem().getSlot());
    Stack stack = slot == null ? null : books.working(player).at(slot);
    // The detail lets an operator follow an item's tries, which do not move it.
    String detail = stack == null ? "" : stack.item() + " " + stack.id();
    Transaction transaction = books.begin(request, "enhance", detail);
    if (Picks.findOne(transaction, player, action.getItem(), AT_HAND) == null
        || slot == null
        || stack == null) {
      return books.submit(transaction);
    }
    Unique unique = stack.unique();
    Enhancement ladder =
        showcase.catalogue().ladder(stage.rules().items().getOrDefault(stack.item(), Item.DEFAULT));
    if (unique == null || ladder.steps().isEmpty()) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "That cannot be enhanced.");
    } else if (unique.enhancement() != action.getFrom()) {
      return new Ruling.Refused(Verdict.CHANGED, "It is at +" + unique.enhancement() + " now.");
    } else if (unique.enhancement() >= ladder.steps().size()) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "That cannot be enhanced any further.");
    }
    transaction.refuse(Refusals.unlessAt(story, player, action.getNpc(), ladder.at()));
    Enhancement.Step step = ladder.steps().get(unique.enhancement());
    Lot lot = transaction.lift(player, slot, 1); // First, or it could pay for itself.
    transaction.pay(player, step.cost(), 1);
    if (!transaction.isRefused()) {
      risk(transaction, player, lot, slot, step);
    }
    return books.submit(transaction);
  }

  private void risk(
      Transaction transaction, Actor player, Lot lot, Slot slot, Enhancement.Step step) {
    Unique unique = Objects.requireNonNull(lot.stack().unique());
    transaction.noteLuck();
    Enhanced.Outcome outcome =
        stage.dice().fraction() * 100 < step.chance()
            ? Enhanced.Outcome.RAISED
            : Showcase.show(step.failure());
    if (outcome == Enhanced.Outcome.LOWERED && unique.enhancement() == 0) {
      outcome = Enhanced.Outcome.KEPT;
    }
    int rung =
        switch (outcome) {
          case RAISED -> unique.enhancement() + 1;
          case LOWERED -> unique.enhancement() - 1;
          default -> unique.enhancement();
        };
    if (outcome == Enhanced.Outcome.DESTROYED) {
      transaction.destroy(lot);
    } else {
      transaction.put(lot.alter(stack -> stack.with(unique.withEnhancement(rung))), player, slot);
    }
    Enhanced.Builder news =
        Enhanced.newBuilder()
            .setItem(lot.stack().item())
            .setId(unique.id())
            .setOutcome(outcome)
            .setEnhancement(rung);
    transaction.tell(player, Envelope.newBuilder().setEnhanced(news).build());
  }
}
