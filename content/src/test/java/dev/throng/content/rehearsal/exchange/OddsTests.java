package dev.throng.content.rehearsal.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.throng.engine.Output;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OddsTests extends Crossroads {
  private static final int DRAWS = 4_000;

  private Dealer ann;

  @Test
  void eachEntryComesByItsChanceAndEachCountIsAsLikely() {
    List<Map<String, Long>> draws =
        draw(
            "{each: [{item: herb, chance: 25}, {item: gold, min: 3, max: 6}, {item: rock, chance: 0}]}");

    assertThat(share(draws, "herb", 1)).isCloseTo(0.25, within(0.025));
    assertThat(draws).allMatch(won -> won.get("gold") >= 3 && won.get("gold") <= 6);
    for (long count = 3; count <= 6; count++) {
      assertThat(share(draws, "gold", count)).isCloseTo(0.25, within(0.025));
    }
    assertThat(share(draws, "rock", 1)).isZero();
  }

  @Test
  void oneOfGoesByWeightAndThenByChanceAmongThoseWhoseConditionsHold() {
    List<Map<String, Long>> draws =
        draw(
            """
            {oneOf: [{item: herb, weight: 6}, {item: pelt, weight: 3, chance: 50},
                {item: rock, requires: {classes: [monk]}},
                {item: relic, weight: 90, requires: {level: 2}}]}""");

    assertThat(draws).allMatch(won -> won.size() <= 1);
    assertThat(share(draws, "herb", 1)).isCloseTo(0.6, within(0.025));
    assertThat(share(draws, "pelt", 1)).isCloseTo(0.15, within(0.02));
    assertThat(share(draws, "rock", 1)).isCloseTo(0.1, within(0.02));
    assertThat(share(draws, "relic", 1)).isZero();
  }

  @Test
  void aNestedTableIsDrawnAfreshEachTimeAndLikeGoodsAreSummed() {
    List<Map<String, Long>> draws =
        draw("{each: [{table: coin, min: 2}]}\n  coin: {oneOf: [{item: herb}, {item: pelt}]}");

    assertThat(share(draws, "herb", 2)).isCloseTo(0.25, within(0.025));
    assertThat(share(draws, "herb", 1)).isCloseTo(0.5, within(0.025));
  }

  @Test
  void conditionsAreThoseOfEachPlayerForWhomLootFalls() {
    start(RULES.replace("{item: pelt, min: 2}", "{item: pelt, requires: {items: {rock: 1}}}"));
    ann = join("Ann");
    Dealer bob = join("Bob");
    grant(bob, "rock", 1);

    kill("wolf", ann, bob);

    assertThat(ann.sees()).containsExactly("100 gold");
    assertThat(bob.sees()).containsExactly("1 pelt", "100 gold");
  }

  @Test
  void theLongestDrawThatAGameMayHaveIsNotCutShort() {
    start(pebbles(416));
    ann = join("Ann");

    kill("wolf", ann);

    assertThat(ann.sees()).containsExactly("416 gems", "100 gold");
    assertThat(counted("loot.draws.cut.short")).isZero();
  }

  @Test
  void aLongerOneIsRefusedWhenTheGameIsRead() {
    assertThatThrownBy(() -> start(pebbles(417))).hasMessageContaining("the limit is 10000");
  }

  /** Each draw of a pebble takes 24 steps. */
  private static String pebbles(int draws) {
    return RULES.replace("{item: pelt, min: 2}", "{table: pebble, min: " + draws + "}")
        + "  pebble: {oneOf: %s}".formatted(Collections.nCopies(23, "{item: gems}"));
  }

  private List<Map<String, Long>> draw(String table) {
    start(RULES + "  chest: " + table);
    ann = join("Ann");
    var draws = new ArrayList<Map<String, Long>>();
    while (draws.size() < DRAWS) {
      rehearsal.direct(
          zone -> {
            for (int i = 0; i < 50; i++) {
              draws.add(zone.drawLoot("chest", entity(zone, ann)));
            }
          });
      assertThat(outputs(Output.ScriptFailed.class)).isEmpty();
    }
    return draws;
  }

  private static double share(List<Map<String, Long>> draws, String goods, long count) {
    return draws.stream().filter(won -> won.getOrDefault(goods, 0L) == count).count()
        / (double) draws.size();
  }
}
