package dev.throng.engine.market;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.inventory.Refusals;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.rules.Condition;
import dev.throng.engine.rules.Recipe;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.Craft;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.ListRecipes;
import dev.throng.protocol.message.Recipes;
import dev.throng.protocol.message.Verdict;

/** Lists recipes, and follows them. */
final class Crafts {
  private static final int PAGE = 20;

  private final Stage stage;
  private final Books books;
  private final Showcase showcase;
  private final Story story;

  Crafts(Stage stage, Books books, Showcase showcase, Story story) {
    this.stage = stage;
    this.books = books;
    this.showcase = showcase;
    this.story = story;
  }

  Ruling list(Actor player, ListRecipes action) {
    long from = Integer.toUnsignedLong(action.getFrom());
    Recipes.Builder page = Recipes.newBuilder().setFrom(action.getFrom());
    int total = 0;
    for (Recipe recipe : stage.rules().recipes().values()) {
      if (knows(player, recipe)) {
        if (total >= from && page.getRecipesCount() < PAGE) {
          page.addRecipes(show(player, recipe));
        }
        total++;
      }
    }
    stage.tell(player, Envelope.newBuilder().setRecipes(page.setTotal(total)).build());
    return Ruling.DONE;
  }

  Ruling craft(Request request, Craft action) {
    Actor player = request.player();
    Recipe recipe = stage.rules().recipes().get(action.getRecipe());
    if (recipe == null) {
      return new Ruling.Refused(Verdict.UNKNOWN, "The game has no such recipe.");
    }
    Transaction transaction = books.begin(request, "craft", recipe.id());
    transaction.refuse(Refusals.unlessAt(story, player, action.getNpc(), recipe.at()));
    if (!knows(player, recipe)) {
      transaction.refuse(Verdict.UNAVAILABLE, "You cannot make that yet.");
    }
    transaction.pay(player, recipe.needs(), action.getTimes());
    transaction.give(player, recipe.makes(), action.getTimes());
    return books.submit(transaction);
  }

  private boolean knows(Actor player, Recipe recipe) {
    return recipe.requires().equals(Condition.DEFAULT) || story.holds(player, recipe.requires());
  }

  private Recipes.Recipe.Builder show(Actor player, Recipe recipe) {
    recipe.needs().keySet().forEach(id -> showcase.introduce(player, id));
    recipe.makes().keySet().forEach(id -> showcase.introduce(player, id));
    return Recipes.Recipe.newBuilder()
        .setId(recipe.id())
        .setName(recipe.name())
        .putAllNeeds(recipe.needs())
        .putAllMakes(recipe.makes())
        .addAllAt(recipe.at());
  }
}
