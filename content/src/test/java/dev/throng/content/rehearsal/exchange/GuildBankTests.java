package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.goods.Shopper.aside;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.protocol.message.Verdict.BOUND;
import static dev.throng.protocol.message.Verdict.CANNOT_PAY;
import static dev.throng.protocol.message.Verdict.CHANGED;
import static dev.throng.protocol.message.Verdict.DEAD;
import static dev.throng.protocol.message.Verdict.INVALID;
import static dev.throng.protocol.message.Verdict.NOT_PERMITTED;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.NO_TARGET;
import static dev.throng.protocol.message.Verdict.TOO_RICH;
import static dev.throng.protocol.message.Verdict.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.GuildVault.Seat;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.GuildBank;
import dev.throng.protocol.message.GuildBankDeposit;
import dev.throng.protocol.message.GuildBankOpen;
import dev.throng.protocol.message.GuildBankWithdraw;
import dev.throng.protocol.message.Pick;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuildBankTests extends Guildhall {
  @Test
  void whatOnePutsInAnotherTakesOut() {
    var sword = ann.shopper.at(SWORD);
    succeed(ann, depositing(SWORD, 1), depositing(HERBS, 4), depositing(HERBS, 2));
    succeed(ann, depositing("gold", 50));
    assertThat(items(look(bob))).containsExactly("0: 1 sword", "1: 6 herb");

    succeed(bob, withdrawing(0, 1), withdrawing(1, 2), withdrawing("gold", 20));

    GuildBank bank = look(bob);
    assertThat(items(bank)).containsExactly("1: 4 herb");
    assertThat(bank.getSlots()).isEqualTo(3);
    assertThat(bank.getMoneyMap()).isEqualTo(Map.of("gold", 30L));
    assertThat(bank.getAllowance().getItems()).isEqualTo(2);
    assertThat(bank.getAllowance().getMoneyMap()).isEqualTo(Map.of("gold", 10L));
    assertThat(look(ann).hasAllowance()).isFalse();
    assertThat(bank.getLogList().subList(0, 4))
        .map(it -> it.getName() + " " + it.getGoods().getCount() + " " + it.getGoods().getGoods())
        .containsExactly("Bob -20 gold", "Bob -2 herb", "Bob -1 sword", "Ann 50 gold");
    assertThat(bob.shopper.at(bag(4))).isEqualTo(sword);
    assertThat(List.of(ann.count("gold"), bob.count("gold"))).containsExactly(50L, 120L);
    assertThat(ledger("guild")).hasSize(7);
  }

  @Test
  void rankDecidesWhoMayDoWhat() {
    succeed(ann, depositing(HERBS, 1));
    seat(bob, new Seat(GUILD, "Foxes", false, false, OFFICER.limit()));

    assertThat(look(bob).getAllowance().getItems()).isZero();
    assertThat(bob.act(depositing("gold", 1))).isEqualTo(NOT_PERMITTED);
    assertThat(bob.act(withdrawing(0, 1))).isEqualTo(NOT_PERMITTED);
    assertThat(bob.reason()).isEqualTo("Your rank may not take anything from the bank.");
    seat(bob, null);
    assertThat(bob.act(opening())).isEqualTo(NOT_PERMITTED);
    assertThat(bob.reason()).isEqualTo("You are in no guild.");
  }

  @Test
  void allowanceIsNotEarnedBackByADepositOrARelogButByTheNextDay() {
    succeed(ann, depositing(HERBS, 10), depositing("gold", 90), depositing("gems", 1));
    succeed(bob, withdrawing(0, 3), withdrawing("gold", 30), depositing("gold", 30));
    bob.relog();

    assertThat(bob.act(withdrawing(0, 3))).isEqualTo(NOT_PERMITTED);
    assertThat(bob.reason()).isEqualTo("Your rank may take only 2 more today.");
    assertThat(bob.act(withdrawing("gold", 1))).isEqualTo(NOT_PERMITTED);
    assertThat(bob.act(withdrawing("gems", 1))).as("the rank names none").isEqualTo(NOT_PERMITTED);

    assertThat(counted("guildbank.allowances.exceeded")).isEqualTo(3);

    rehearsal.skipWallTime(Duration.ofDays(1));
    pass(1.1);
    succeed(bob, withdrawing(0, 5), withdrawing("gold", 30));
  }

  @Test
  void whatCannotChangeHandsStaysOutAndAFamilysMoneyGoesFromFamilyToFamily() {
    assertThat(ann.act(depositing(RELIC, 1))).isEqualTo(BOUND);
    assertThat(ann.act(depositing("honour", 1))).isEqualTo(BOUND);

    succeed(bob, depositing("gems", 3));
    succeed(ann, withdrawing("gems", 3));

    assertThat(vault().familyHolding(ann.shopper.characterId()).money("gems")).isEqualTo(10);
    assertThat(bob.count("gems")).isEqualTo(4);
  }

  @Test
  void whatDoesNotFitStaysWhereItWas() {
    grant(ann, "gold", 900);
    succeed(ann, depositing("gold", 950), depositing(SWORD, 1), depositing(HERBS, 9));
    succeed(ann, depositing(POTIONS, 1));
    grant(ann, "gold", 900);
    grant(bob, "rock", 2);

    assertThat(bob.act(depositing("gold", 51))).isEqualTo(TOO_RICH);
    assertThat(ann.act(withdrawing("gold", 51))).isEqualTo(TOO_RICH);
    assertThat(bob.act(depositing(HERBS, 2))).isEqualTo(NO_ROOM);
    assertThat(bob.act(withdrawing(0, 1))).isEqualTo(NO_ROOM);
    assertThat(ledger("guild")).hasSize(4);
    assertThat(counted("guildbank.banks.full")).isOne();
    assertThat(look(bob).getAllowance().getItems()).isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -1, Long.MIN_VALUE, Long.MAX_VALUE})
  void absurdCountIsRefused(long count) {
    succeed(ann, depositing(HERBS, 5), depositing("gold", 5));

    assertThat(
            List.of(
                depositing(HERBS, count),
                depositing("gold", count),
                withdrawing(0, count),
                withdrawing("gold", count)))
        .map(ann::act)
        .containsOnly(INVALID);
  }

  @Test
  void whatIsNotThereIsRefused() {
    succeed(ann, depositing(SWORD, 1), depositing(HERBS, 5), depositing("gold", 5));
    Pick sword = withdrawing(0, 1).getGuildBankWithdraw().getItem();

    assertThat(
            List.of(
                withdrawing(1, 6),
                withdrawing(2, 1),
                withdrawing("gold", 6),
                withdrawing(sword.toBuilder().setItem("rock").build()),
                withdrawing(sword.toBuilder().setId(1).build())))
        .map(ann::act)
        .containsOnly(CHANGED);
    assertThat(
            List.of(
                withdrawing(-1, 1),
                withdrawing(sword.toBuilder().clearSlot().build()),
                depositing(gear("hand"), 1),
                Action.newBuilder().setGuildBankDeposit(GuildBankDeposit.getDefaultInstance()),
                Action.newBuilder().setGuildBankWithdraw(GuildBankWithdraw.getDefaultInstance())))
        .map(ann::act)
        .containsOnly(INVALID);
    assertThat(List.of(depositing("herb", 1), withdrawing("herb", 1)))
        .map(ann::act)
        .containsOnly(UNKNOWN);
    assertThat(ann.act(depositing("gold", 96))).isEqualTo(CANNOT_PAY);
  }

  @Test
  void itIsUsedAtABankersUnlessTheRulesSayAnywhere() {
    String withBankers = HALL.replace("tradeRange: 10", "bankers: [pedlar]");
    reload(withBankers);
    var atPedlar = GuildBankOpen.newBuilder().setNpc(spawn("pedlar", 1, 0));

    assertThat(List.of(opening(), depositing("gold", 1), withdrawing("gold", 1)))
        .map(ann::act)
        .containsOnly(NO_TARGET);
    succeed(ann, Action.newBuilder().setGuildBankOpen(atPedlar));

    reload(withBankers.replace("slots: 3", "anywhere: true"));
    succeed(ann, opening());
    ann.shopper.hurt(1_000_000);
    assertThat(ann.act(opening())).isEqualTo(DEAD);
  }

  @Test
  void renamedGoodsComeOutUnderTheirNewIdsAndTheDaysUseFollows() {
    succeed(ann, depositing(HERBS, 4), depositing("gold", 30));
    succeed(bob, withdrawing("gold", 20));
    reload(
        HALL.replace("gold", "coin")
            .replace("herb", "weed")
            .replace("name: Gold,", "name: Gold, formerly: [gold],")
            .replace("name: Herb,", "name: Herb, formerly: [herb],"));
    succeed(ann, depositing("coin", 40));

    assertThat(look(bob).getMoneyMap()).isEqualTo(Map.of("coin", 50L));
    assertThat(look(bob).getAllowance().getMoneyMap()).isEqualTo(Map.of("coin", 10L));
    assertThat(bob.act(withdrawing("coin", 11))).isEqualTo(NOT_PERMITTED);
    succeed(ann, withdrawing("coin", 50), withdrawing(0, 4));
    pass(0.2);

    assertThat(List.of(ann.count("coin"), ann.count("weed"))).containsExactly(80L, 10L);
    assertThat(vault().holding(GUILD).isEmpty()).isTrue();
  }

  @Test
  void bankCanBeEmptiedWhateverTheRulesHaveSinceTakenAway() {
    succeed(ann, depositing(HERBS, 1), depositing(SWORD, 1), depositing("gems", 7));
    reload(
        HALL.replace("slots: 3", "slots: 0")
            .replace("gems: 7, herb: 10, ", "")
            .replaceAll(" +(herb|gems): \\{.*\\n", ""));
    assertThat(items(look(ann))).containsExactly("0: 1 herb", "1: 1 sword");
    assertThat(ann.act(depositing(POTIONS, 1))).isEqualTo(NO_ROOM);

    succeed(ann, withdrawing(1, 1), withdrawing(0, 1), withdrawing("gems", 7));
    pass(0.2);

    assertThat(vault().holding(GUILD).isEmpty()).isTrue();
    assertThat(ann.shopper.in(aside(0))).isEqualTo("0: 9 herb, 1: 1 herb, 2: 7 gems");
  }
}
