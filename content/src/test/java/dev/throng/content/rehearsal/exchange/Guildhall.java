package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.goods.Shopper.amount;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.GuildVault.Seat;
import dev.throng.engine.goods.Quota;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.GuildBank;
import dev.throng.protocol.message.GuildBankDeposit;
import dev.throng.protocol.message.GuildBankOpen;
import dev.throng.protocol.message.GuildBankWithdraw;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Slot;
import dev.throng.protocol.message.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;

/** Ann leads a guild, in which Bob is an officer who may take 5 items and 30 gold in a day. */
abstract class Guildhall extends Crossroads {
  static final long GUILD = 1L << 50;
  static final String HALL = RULES + "guilds: {bank: {slots: 3}}\n";
  static final Seat LEADER = new Seat(GUILD, "Foxes", true, true, null);
  static final Seat OFFICER =
      new Seat(GUILD, "Foxes", true, true, new Quota(5, new TreeMap<>(Map.of("gold", 30L))));

  final Map<Long, Seat> seats = new HashMap<>();
  Dealer ann;
  Dealer bob;

  @BeforeEach
  void found() {
    start(HALL);
    vault().guilds().seatBy(id -> Optional.ofNullable(seats.get(id)));
    ann = seat(join("Ann"), LEADER);
    bob = seat(join("Bob"), OFFICER);
  }

  /** Null is out of any guild. */
  Dealer seat(Dealer dealer, Seat seat) {
    seats.put(dealer.shopper.characterId(), seat);
    return dealer;
  }

  static Action.Builder opening() {
    return Action.newBuilder().setGuildBankOpen(GuildBankOpen.getDefaultInstance());
  }

  static Action.Builder depositing(Slot slot, long count) {
    return Action.newBuilder()
        .setGuildBankDeposit(GuildBankDeposit.newBuilder().setItem(pick(slot, count)));
  }

  static Action.Builder depositing(String currency, long count) {
    return Action.newBuilder()
        .setGuildBankDeposit(GuildBankDeposit.newBuilder().setMoney(amount(currency, count)));
  }

  static Action.Builder withdrawing(int index, long count) {
    return withdrawing(pick(Slot.newBuilder().setIndex(index).build(), count));
  }

  static Action.Builder withdrawing(Pick pick) {
    return Action.newBuilder().setGuildBankWithdraw(GuildBankWithdraw.newBuilder().setItem(pick));
  }

  static Action.Builder withdrawing(String currency, long count) {
    return Action.newBuilder()
        .setGuildBankWithdraw(GuildBankWithdraw.newBuilder().setMoney(amount(currency, count)));
  }

  static void succeed(Dealer dealer, Action.Builder... actions) {
    for (Action.Builder action : actions) {
      assertThat(dealer.act(action)).as(dealer.reason()).isEqualTo(Verdict.ACCEPTED);
    }
  }

  static List<GuildBank> shown(Dealer dealer) {
    return dealer.shopper.heard(Envelope::hasGuildBank, Envelope::getGuildBank);
  }

  static GuildBank look(Dealer dealer) {
    succeed(dealer, opening());
    return shown(dealer).getLast();
  }

  /** As in "0: 3 herb". */
  static List<String> items(GuildBank bank) {
    return bank.getItemsList().stream()
        .map(
            it ->
                "%d: %d %s"
                    .formatted(
                        it.getSlot().getIndex(), it.getStack().getCount(), it.getStack().getItem()))
        .toList();
  }
}
