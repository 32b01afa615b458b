package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.goods.Shopper.BAG;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.CANNOT_PAY;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.NO_TARGET;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static dev.throng.protocol.message.Verdict.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Craft;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.ListRecipes;
import dev.throng.protocol.message.Recipes;
import dev.throng.protocol.message.Service;
import dev.throng.protocol.message.Verdict;
import org.junit.jupiter.api.Test;

class CraftTests extends Bazaar {
  private static final String RULES =
      """
      economy: {bag: {slots: 3}}
      levels: {experience: [10]}
      currencies: {gold: {name: Gold}}
      items:
        ore: {name: Ore, stack: 10}
        bar: {name: Bar, stack: 10}
        vase: {name: Vase}
      npcs: {smith: {name: Smith}}
      classes: {monk: {name: Monk, items: {gold: 9, ore: 12}}}
      recipes:
        bar: {name: Bar, needs: {ore: 3, gold: 1}, makes: {bar: 2}, at: [smith]}
        vase: {name: Vase, needs: {ore: 1}, makes: {vase: 1}}
        secret: {name: Secret, needs: {ore: 1}, makes: {bar: 1}, requires: {level: 2}}
      """;
  private static final String MAP = "spawners: [{npc: smith, x: 2, z: 0}]";

  @Test
  void aRecipeIsFollowedSeveralTimesAtOnceByItsNpc() {
    start(RULES, MAP);
    Shopper ann = join("Ann", "monk");
    int smith = npc("smith");

    assertThat(craft(ann, "bar", 3, 0)).isEqualTo(NO_TARGET);
    assertThat(craft(ann, "bar", 3, smith)).isEqualTo(ACCEPTED);

    assertThat(ann.in(BAG)).isEqualTo("0: 3 ore, 1: 6 bar");
    assertThat(ann.count("gold")).isEqualTo(6);
    assertThat(rehearsal.world().describe(rehearsal.world().actor(smith)).getServicesList())
        .containsExactly(Service.SERVICE_CRAFT);
  }

  @Test
  void aRefusalTakesNothing() {
    start(RULES, MAP);
    Shopper ann = join("Ann", "monk");

    assertThat(craft(ann, "bar", 5, npc("smith"))).isEqualTo(CANNOT_PAY);
    assertThat(ann.reason()).isEqualTo("That takes 3 more Ore.");
    assertThat(craft(ann, "vase", 3, 0)).isEqualTo(NO_ROOM);
    assertThat(craft(ann, "secret", 1, 0)).isEqualTo(UNAVAILABLE);
    assertThat(craft(ann, "gold", 1, 0)).isEqualTo(UNKNOWN);
    assertThat(ledger("craft")).isEmpty();
    assertThat(craft(ann, "vase", 2, 0)).isEqualTo(ACCEPTED);
  }

  @Test
  void thoseThatAPlayerCanFollowAreListedInPages() {
    var rules = new StringBuilder(RULES);
    for (int i = 0; i < 23; i++) {
      rules.append("  more%d: {name: More, needs: {ore: 2}, makes: {bar: 1}}\n".formatted(i));
    }
    start(rules.toString());
    Shopper ann = join("Ann", "monk");

    Recipes first = page(ann, 0);
    assertThat(first.getTotal()).isEqualTo(25);
    assertThat(first.getRecipesList())
        .map(each -> each.getId())
        .hasSize(20)
        .startsWith("bar", "vase", "more0");
    assertThat(first.getRecipes(0).getAtList()).containsExactly("smith");
    assertThat(ann.view().kinds).containsKeys("bar", "vase");
    assertThat(page(ann, 20).getRecipesList())
        .map(each -> each.getId())
        .hasSize(5)
        .startsWith("more18");
    assertThat(page(ann, -1).getRecipesList()).isEmpty();
    assertThat(page(join("Bob", "monk", 2), 0).getTotal()).isEqualTo(26);
  }

  static Verdict craft(Shopper shopper, String recipe, long times, int npc) {
    return shopper.act(
        Action.newBuilder()
            .setCraft(Craft.newBuilder().setRecipe(recipe).setTimes(times).setNpc(npc)));
  }

  private static Recipes page(Shopper shopper, int from) {
    shopper.act(Action.newBuilder().setListRecipes(ListRecipes.newBuilder().setFrom(from)));
    return shopper.heard(Envelope::hasRecipes, Envelope::getRecipes).getLast();
  }
}
