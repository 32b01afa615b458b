package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.goods.Shopper.BANK;
import static dev.throng.content.rehearsal.goods.Shopper.amount;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.engine.Output;
import dev.throng.protocol.message.Enhanced;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.InventoryUpdate;
import dev.throng.protocol.message.ItemKind;
import dev.throng.protocol.message.Pick;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShowcaseTests extends Bazaar {
  private static final String RULES =
      """
      economy: {bag: {slots: 6, expansions: [{slots: 2, price: {token: 1}}]}, tradeRange: 7}
      attributes: {might: {name: Might}}
      currencies: {gold: {name: Gold, max: 900}, gems: {name: Gems, owner: family, tradable: false}}
      rarities: {rare: {name: Rare, colour: "#0000ff"}}
      gearSlots: {hand: {name: Hand}}
      enhancements: {edge: {steps: [{cost: {grit: 1}, chance: 40, failure: destroy}]}}
      loot: {herbs: {each: [{item: herb, min: 2}]}}
      items:
        herb: {name: Herb, stack: 10}
        token: {name: Token, stack: 10}
        grit: {name: Grit, stack: 10}
        unseen: {name: Unseen}
        pouch: {name: Pouch, use: {loot: herbs}}
        sword:
          name: Sword
          rarity: rare
          classes: [monk]
          slots: [hand]
          attributes: {might: 10}
          rolls: {might: {min: 1, max: 3}}
          enhancement: edge
          value: {gold: 5}
          data: {sound: clang}
      classes: {monk: {name: Monk, items: {gold: 50, gems: 2, herb: 5, sword: 1, pouch: 1}}}
      """;

  @Test
  void aGameWithNoGoodsSaysAndStoresNothingOfThem() {
    start("classes: {monk: {name: Monk}}");
    Shopper ann = join("Ann", "monk");

    assertThat(ann.openBank()).isEqualTo(UNAVAILABLE);
    assertThat(ann.view().setup).isNull();
    assertThat(updates(ann)).isEmpty();
    assertThat(outputs(Output.Commit.class)).isEmpty();
  }

  @Test
  void aPlayerIsToldOfCurrenciesAndOfJustTheKindsThatItMeets() {
    start(RULES);
    View view = join("Ann", "monk").view();

    assertThat(view.setup.getCurrenciesList())
        .extracting(each -> each.getName(), each -> each.getFamily(), each -> each.getTradable())
        .containsExactly(tuple("Gold", false, true), tuple("Gems", true, false));
    assertThat(view.setup.getTradeRange()).isEqualTo(7_000);
    assertThat(view.money).containsOnly(entry("gold", 50L), entry("gems", 2L));
    assertThat(view.bag.getNextPriceMap()).containsOnly(entry("token", 1L));
    assertThat(view.kinds).containsOnlyKeys("herb", "sword", "pouch", "token", "grit");
  }

  @Test
  void aKindHasAllThatATooltipNeeds() {
    start(RULES);
    Shopper ann = join("Ann", "monk");
    ItemKind sword = ann.view().kinds.get("sword");

    assertThat(List.of(sword.getName(), sword.getIcon(), sword.getRarity(), sword.getColour()))
        .containsExactly("Sword", "sword", "Rare", "#0000ff");
    assertThat(sword.getClassesList()).containsExactly("Monk");
    assertThat(sword.getAttributes(0).getLeast()).isEqualTo(11);
    assertThat(sword.getAttributes(0).getMost()).isEqualTo(13);
    assertThat(sword.getEnhancements(0).getFailure()).isEqualTo(Enhanced.Outcome.DESTROYED);
    assertThat(sword.getDataMap()).containsOnly(entry("sound", "clang"));
    assertThat(ann.at(gear("hand")).getAttributesMap().get("might")).isBetween(11.0, 13.0);
  }

  @Test
  void anUpdateHoldsOnlyWhatChangedAndRearrangingGainsNothing() {
    start(RULES);
    Shopper ann = join("Ann", "monk");
    ann.forget();

    ann.move(bag(0), bag(4));

    InventoryUpdate.Builder expected = InventoryUpdate.newBuilder();
    expected.addSlotsBuilder().setSlot(bag(0));
    expected.addSlotsBuilder().setSlot(bag(4)).getStackBuilder().setItem("herb").setCount(5);
    assertThat(updates(ann)).containsExactly(expected.build());
    assertThat(ann.heard(Envelope::hasGained, Envelope::getGained)).isEmpty();
  }

  @Test
  void aGainIsToldAfterTheUpdateAndBeforeTheAnswer() {
    start(RULES);
    Shopper ann = join("Ann", "monk");
    ann.forget();

    ann.use("pouch");

    assertThat(ann.heard(_ -> true, message -> message))
        .satisfiesExactly(
            first -> assertThat(first.hasInventoryUpdate()).isTrue(),
            second -> assertThat(second.getGained().getGoodsList()).containsOnly(amount("herb", 2)),
            third -> assertThat(third.hasActionResult()).isTrue());
  }

  @Test
  void aReloadTellsEverythingAfreshWithTheBankIfThatWasOpen() {
    start(RULES);
    Shopper ann = join("Ann", "monk");
    ann.openBank();
    ann.move(bag(0), BANK);
    ann.deposit("gold", 20);

    reload(RULES.replace("name: Herb", "name: Weed"));

    assertThat(updates(ann).getLast().getReset()).isTrue();
    assertThat(ann.view().kinds.get("herb").getName()).isEqualTo("Weed");
    assertThat(ann.in(BANK)).isEqualTo("0: 5 herb");
    assertThat(ann.view().banked).containsOnly(entry("gold", 20L));
  }

  @Test
  void aLargeUpdateIsCutIntoParts() {
    String id = "a-pebble-with-quite-a-long-id";
    start(
        "economy: {bag: {slots: 500}}\nitems: {%s: {name: Pebble}}\n".formatted(id)
            + "classes: {monk: {name: Monk, items: {%s: 500}}}".formatted(id));
    Shopper ann = join("Ann", "monk");
    ann.forget();

    ann.relog();

    assertThat(updates(ann))
        .extracting(InventoryUpdate::getReset, InventoryUpdate::getMore)
        .containsExactly(tuple(true, true), tuple(false, false));
    assertThat(ann.count(id)).isEqualTo(500);
  }

  @Test
  void largeReceiptsGoInAPartOfTheirOwn() {
    start(
        """
        economy: {bag: {slots: 60}, receipts: 20}
        currencies: {gold: {name: Gold}}
        items: {tome: {name: Tome, value: {gold: 1}}}
        vendors: {store: {}}
        npcs: {trader: {name: Trader, vendor: store}}
        classes: {monk: {name: Monk, items: {tome: 60}}}
        """,
        "spawners: [{npc: trader, x: 2, z: 0}]");
    Shopper ann = join("Ann", "monk").by(npc("trader"));
    for (int index = 0; index < 60; index++) {
      long id = ann.at(bag(index)).getId();
      ann.suffer(
          player ->
              List.of("a", "b", "c", "d")
                  .forEach(name -> player.setItemData(id, name, "字".repeat(80))));
    }
    ann.sell(IntStream.range(0, 20).mapToObj(index -> pick(bag(index), 1)).toArray(Pick[]::new));
    ann.forget();

    ann.relog();

    assertThat(updates(ann).getFirst().getSerializedSize()).isGreaterThan(16_000);
    assertThat(updates(ann).getFirst().getSlotsList()).isEmpty();
    assertThat(updates(ann).stream().skip(1))
        .hasSize(3)
        .allMatch(part -> part.getSerializedSize() < 18_000);
    assertThat(ann.count("tome")).isEqualTo(40);
  }

  private static List<InventoryUpdate> updates(Shopper shopper) {
    return shopper.heard(Envelope::hasInventoryUpdate, Envelope::getInventoryUpdate);
  }
}
