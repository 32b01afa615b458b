package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.goods.Shopper.BAG;
import static dev.throng.content.rehearsal.goods.Shopper.GEAR;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Output;
import dev.throng.protocol.message.Envelope;
import org.junit.jupiter.api.Test;

class StartTests extends Bazaar {
  private static final String RULES =
      """
      economy: {bag: {slots: 4}}
      attributes: {vigour: {name: Vigour}}
      resources: {health: {name: Health, max: {base: 100, per: {vigour: 1}}}}
      currencies: {gold: {name: Gold}}
      gearSlots: {hand: {name: Hand}, head: {name: Head}}
      items:
        herb: {name: Herb, stack: 10}
        sword: {name: Sword, slots: [hand], binding: equip, attributes: {vigour: 20}}
        crown: {name: Crown, slots: [head], level: 2}
      levels: {experience: [10]}
      classes:
        monk: {name: Monk, items: {gold: 50, herb: 12, sword: 2, crown: 1}}
      """;

  @Test
  void aNewCharacterHasItsClassesItemsAndWearsWhatItCan() {
    start(RULES);
    Shopper ann = join("Ann", "monk");

    assertThat(ann.in(GEAR)).isEqualTo("hand: sword");
    assertThat(ann.in(BAG)).isEqualTo("0: 10 herb, 1: 2 herb, 2: sword, 3: crown");
    assertThat(ann.count("gold")).isEqualTo(50);
    assertThat(ann.at(gear("hand")).getBound()).isTrue();
    assertThat(ann.at(bag(2)).getBound()).isFalse();
    assertThat(ann.health()).isEqualTo(120);
    assertThat(ann.heard(Envelope::hasGained, Envelope::getGained)).isEmpty();
  }

  @Test
  void theyAreGivenOnceEvenToSomeoneWhoHasNothingLeft() {
    start("items: {herb: {name: Herb, stack: 9}}\nclasses: {monk: {name: Monk, items: {herb: 2}}}");
    Shopper ann = join("Ann", "monk");
    assertThat(ann.discard(bag(0), 2)).isEqualTo(ACCEPTED);

    ann.relog();

    assertThat(ann.in(BAG)).isEmpty();
    assertThat(ledger("start")).containsExactly("+2 herb");
  }

  @Test
  void ifTheFirstCommitIsRefusedThePlayerEntersAgainAndGetsThem() {
    start(RULES);
    clerk().refuse(_ -> true);
    Shopper ann = join("Ann", "monk");
    pass(0.2);
    assertThat(outputs(Output.Unsound.class)).hasSize(1);
    assertThat(ann.performer().isPresent()).isFalse();

    clerk().refuse(_ -> false);
    ann.enter();

    assertThat(ann.count("gold")).isEqualTo(50);
    assertThat(ledger("start")).containsOnlyOnce("+50 gold");
  }

  @Test
  void someoneWhoLeavesBeforeTheFirstCommitIsWrittenGetsThemOnce() {
    start(RULES);
    clerk().stall();
    Shopper ann = join("Ann", "monk");
    assertThat(ann.in(BAG)).isEmpty();
    ann.performer().leave();

    clerk().resume();
    ann.enter();

    assertThat(ann.count("gold")).isEqualTo(50);
    assertThat(ledger("start")).containsOnlyOnce("+50 gold");
  }
}
