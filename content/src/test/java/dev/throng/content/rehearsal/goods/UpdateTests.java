package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.goods.Shopper.BAG;
import static dev.throng.content.rehearsal.goods.Shopper.BANK;
import static dev.throng.content.rehearsal.goods.Shopper.GEAR;
import static dev.throng.content.rehearsal.goods.Shopper.amount;
import static dev.throng.content.rehearsal.goods.Shopper.aside;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.bank;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.INVALID;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.TOO_RICH;
import static dev.throng.protocol.message.Verdict.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.throng.engine.Output;
import dev.throng.engine.ledger.Books;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.MailHandle;
import dev.throng.protocol.message.MailSend;
import dev.throng.protocol.message.Slot;
import dev.throng.protocol.message.Stack;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of goods when the rules change under them. */
class UpdateTests extends Bazaar {
  private static final String RULES =
      """
      economy: {bag: {slots: 5}, bank: {slots: 3}}
      combat: {linger: 0s}
      levels: {experience: [10]}
      attributes: {vigour: {name: Vigour}}
      resources: {health: {name: Health, max: {base: 100, per: {vigour: 1}}}}
      gearSlots: {chest: {name: Chest}}
      vendors: {store: {}}
      npcs: {trader: {name: Trader, vendor: store}}
      currencies:
        gold: {name: Gold}
      items:
        herb: {name: Herb, stack: 10, value: {gold: 1}}
        mail: {name: Mail, slots: [chest], rolls: {vigour: {min: 20, max: 999}}}
      classes:
        monk: {name: Monk}
      """;
  private static final String RENAMED =
      RULES
          .replace("gold: {name: Gold", "coin: {formerly: [gold], name: Coin")
          .replace("{gold: 1}", "{coin: 1}")
          .replace("herb: {", "weed: {formerly: [herb], ")
          .replace("mail: {", "hauberk: {formerly: [mail], ");
  private static final String NO_GOODS =
      RULES.substring(0, RULES.indexOf("currencies:")) + "classes: {monk: {name: Monk}}\n";
  private static final String BARE = NO_GOODS + "items: {vase: {name: Vase}}";
  private static final Slot ASIDE = aside(0);

  private Shopper ann;

  @BeforeEach
  void enter() {
    start(
        RULES.replace("name: Monk", "name: Monk, items: {gold: 100, herb: 16, mail: 2}"),
        "spawners: [{npc: trader, x: 2, z: 0}]");
    ann = join("Ann", "monk").by(npc("trader"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void renamedGoodsAreMappedWhereverTheyLie(boolean online) {
    ann.move(bag(0), bank(2));
    ann.deposit("gold", 30);
    ann.sell(pick(bag(1), 2));
    ann.hurt(5);
    Stack worn = ann.at(gear("chest"));
    int health = ann.health();
    ann.forget();

    update(RENAMED, online);

    ann.openBank();
    assertThat(ann.in(BAG) + "; " + ann.in(BANK)).isEqualTo("1: 4 weed, 2: hauberk; 2: 10 weed");
    assertThat(ann.at(gear("chest"))).isEqualTo(worn.toBuilder().setItem("hauberk").build());
    assertThat(ann.health()).isEqualTo(health);
    assertThat(ann.view().money).containsOnly(entry("coin", 72L));
    assertThat(ann.view().banked).containsOnly(entry("coin", 30L));
    assertThat(ann.heard(Envelope::hasGained, Envelope::getGained)).isEmpty();
    assertThat(ledger("renamed")).contains("-10 herb", "+10 weed", "-72 gold", "+72 coin");
    assertThat(ann.buyBack(0)).isEqualTo(ACCEPTED);
    assertThat(ledger("buyback")).containsExactly("-2 coin", "+2 weed");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void whatIsGoneIsSetAsideAndComesBack(boolean online) {
    Stack worn = ann.at(gear("chest"));

    update(BARE, online);
    assertThat(ann.in(BAG) + ann.in(GEAR)).isEmpty();
    assertThat(ann.in(ASIDE)).isEqualTo("0: mail, 1: 10 herb, 2: 6 herb, 3: mail, 4: 100 gold");
    assertThat(ann.view().kinds.get("herb").getStack()).isZero();
    assertThat(ann.view().kinds.get("herb").getName()).isEqualTo("herb");
    assertThat(ann.move(aside(0), BAG)).isEqualTo(UNKNOWN);
    assertThat(ann.mostHealth()).isEqualTo(100);

    update(RULES, online);
    assertThat(ann.in(BAG)).isEqualTo("0: mail, 1: 10 herb, 2: 6 herb, 3: mail");
    assertThat(ann.at(bag(0))).isEqualTo(worn);
    assertThat(ann.count("gold")).isEqualTo(100);
    assertThat(vault().ledger()).allMatch(line -> line.reason().equals("start"));
  }

  @Test
  void whatIsGoneCanComeBackUnderAnotherName() {
    reload(BARE);
    reload(RENAMED);

    assertThat(List.of(ann.count("weed"), ann.count("hauberk"), ann.count("coin")))
        .containsExactly(16L, 2L, 100L);
  }

  @Test
  void aGameThatLosesAllItsGoodsLosesNobodys() {
    update(NO_GOODS, false);
    update(RULES, false);

    assertThat(List.of(ann.count("herb"), ann.count("mail"), ann.count("gold")))
        .containsExactly(16L, 2L, 100L);
  }

  @Test
  void whatIsGoneStaysInTheBankForTheWholeFamilyAndOnItsReceipt() {
    ann.move(bag(0), bank(1));
    ann.deposit("gold", 30);
    ann.sell(pick(bag(1), 6));
    ann.openBank();

    reload(BARE);
    assertThat(ann.in(BANK)).isEqualTo("1: 10 herb");
    assertThat(ann.buyBack(0)).isEqualTo(UNKNOWN);
    assertThat(ann.move(bank(1), 4, BAG)).isEqualTo(ACCEPTED);
    assertThat(ann.in(ASIDE)).endsWith("4 herb");

    reload(RULES);
    assertThat(ann.buyBack(0)).isEqualTo(ACCEPTED);
    assertThat(ann.count("herb")).isEqualTo(10);
    assertThat(ann.view().banked).containsOnly(entry("gold", 30L));
  }

  @Test
  void aSmallerBagClosesUpAndSetsTheRestAside() {
    ann.move(bag(0), bag(4));

    update(RULES.replace("slots: 5", "slots: 2"), false);

    assertThat(ann.in(BAG) + "; " + ann.in(ASIDE)).isEqualTo("0: mail, 1: 10 herb; 1: 6 herb");
    ann.discard(bag(0), 1);
    assertThat(ann.move(aside(1), BAG)).isEqualTo(ACCEPTED);
    assertThat(ann.count("herb")).isEqualTo(16);
  }

  @Test
  void aSmallerBankClosesUpAndWhatIsLeftOverCanBeWithdrawn() {
    ann.move(bag(0), bank(1));
    ann.move(bag(2), bank(2));
    ann.openBank();

    reload(RULES.replace("slots: 3", "slots: 1"));

    assertThat(ann.in(BANK)).isEqualTo("0: 10 herb, 2: mail");
    assertThat(ann.sort(BANK)).isEqualTo(ACCEPTED);
    assertThat(ann.move(bank(1), BAG)).isEqualTo(ACCEPTED);
    assertThat(ann.move(bag(0), bank(1))).isEqualTo(INVALID);
  }

  @Test
  void stacksAndPursesAboveALoweredLimitStayAndOnlyShrink() {
    reload(RULES.replace("stack: 10", "stack: 2").replace("name: Gold", "name: Gold, max: 10"));

    assertThat(ann.sort(BAG)).isEqualTo(ACCEPTED);
    assertThat(ann.in(BAG)).isEqualTo("0: mail, 1: 10 herb, 2: 6 herb");
    assertThat(ann.move(bag(2), 1, bag(1))).isEqualTo(NO_ROOM);
    assertThat(ann.sell(pick(bag(1), 1))).isEqualTo(TOO_RICH);
    assertThat(ann.deposit("gold", 10)).isEqualTo(ACCEPTED);
    assertThat(ann.count("gold")).isEqualTo(90);
  }

  @ParameterizedTest
  @ValueSource(strings = {"chest=back", "name: Mail=name: Mail, level: 2"})
  void whatCanNoLongerBeWornComesOff(String edit) {
    long worn = ann.at(gear("chest")).getId();

    reload(RULES.replace(edit.split("=", 2)[0], edit.split("=", 2)[1]));

    assertThat(ann.in(GEAR)).isEmpty();
    assertThat(ann.at(bag(3)).getId()).isEqualTo(worn);
    assertThat(ann.mostHealth()).isEqualTo(100);
  }

  @Test
  void aCurrencyFollowsItsNewOwnerAsFarAsTheCapAllows() {
    ann.deposit("gold", 30);
    ann.openBank();

    reload(RULES.replace("name: Gold", "name: Gold, owner: family, max: 80"));
    assertThat(ann.count("gold")).isEqualTo(80);
    assertThat(ann.in(ASIDE)).isEqualTo("0: 20 gold");
    assertThat(ann.view().banked).isEmpty();

    reload(RULES.replace("name: Gold", "name: Gold, tradable: false"));
    assertThat(ann.withdraw("gold", 80)).isEqualTo(ACCEPTED);
    assertThat(ann.count("gold")).isEqualTo(100);
  }

  @Test
  void anItemThatNoLongerStacksGetsIdsAsThereIsRoom() {
    reload(RULES.replace("stack: 10, ", ""));

    assertThat(ann.in(BAG)).isEqualTo("0: herb, 1: herb, 2: mail, 3: herb, 4: herb");
    assertThat(ann.in(ASIDE)).isEqualTo("0: 6 herb, 1: 6 herb");
    ann.discard(bag(2), 1);
    assertThat(ann.move(aside(0), BAG)).isEqualTo(ACCEPTED);
    assertThat(ann.at(bag(2)).getId()).isNotZero();
    assertThat(ann.in(ASIDE)).isEqualTo("0: 5 herb, 1: 6 herb");
  }

  @Test
  void aUniqueItemWhoseKindNowStacksKeepsWhatSetItApart() {
    Stack spare = ann.at(bag(2));

    reload(RULES.replaceFirst("name: Mail.*", "name: Mail, stack: 5}"));
    ann.sort(BAG);

    assertThat(ann.in(BAG)).isEqualTo("0: 10 herb, 1: 6 herb, 2: mail, 3: mail");
    assertThat(ann.at(bag(3))).isEqualTo(spare);
  }

  @Test
  void anItemCanBecomeACurrencyAndACurrencyAnItem() {
    ann.move(bag(0), bank(0));

    reload(
        NO_GOODS
            + "currencies: {herb: {name: Herb}, mail: {name: Mail}}\n"
            + "items: {gold: {name: Gold, stack: 60}}");

    assertThat(ann.view().money).containsOnly(entry("herb", 16L), entry("mail", 2L));
    assertThat(ann.in(BAG)).isEqualTo("0: 60 gold, 1: 40 gold");
  }

  @Test
  void aRefitWaitsForASlowStoreAndHappensOnce() {
    clerk().stall();
    for (int i = 0; i < Books.MOST_PENDING; i++) {
      ann.performer().send(ann.moving(pick(bag(2 + i % 2), 1), bag(3 - i % 2)));
      rehearsal.tick();
    }
    reload(RENAMED);
    pass(1);
    clerk().resume();
    pass(0.2);
    assertThat(ann.count("weed")).isEqualTo(16);
    int commits = outputs(Output.Commit.class).size();

    reload(RENAMED);
    ann.relog();

    assertThat(outputs(Output.Commit.class)).hasSize(commits);
  }

  @Test
  void aLetterThatBringsOldIdsIsMappedAsItIsEmptied() {
    Shopper bob = join("Bob", "monk");
    MailSend.Builder letter =
        MailSend.newBuilder()
            .setTo("Bob")
            .setSubject("Hello")
            .addItems(pick(bag(1), 3))
            .addMoney(amount("gold", 7));
    assertThat(ann.act(Action.newBuilder().setMailSend(letter))).isEqualTo(ACCEPTED);
    reload(RENAMED);

    long id = vault().mailbox(bob.characterId()).getFirst().id();
    MailHandle.Builder take = MailHandle.newBuilder().setLetter(id).setDeed(MailHandle.Deed.TAKE);
    assertThat(bob.act(Action.newBuilder().setMailHandle(take))).isEqualTo(ACCEPTED);
    rehearsal.tick();

    assertThat(List.of(bob.count("weed"), bob.count("coin"))).containsExactly(19L, 107L);
  }

  private void update(String rules, boolean online) {
    if (online) {
      reload(rules);
    } else {
      ann.performer().leave();
      reload(rules);
      ann.enter();
    }
  }
}
