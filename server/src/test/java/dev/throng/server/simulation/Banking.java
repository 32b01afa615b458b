package dev.throng.server.simulation;

import dev.throng.client.play.Desk;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.GuildBank;
import dev.throng.protocol.message.GuildBankDeposit;
import dev.throng.protocol.message.GuildBankOpen;
import dev.throng.protocol.message.GuildBankWithdraw;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Slot;
import java.util.List;

/** The actions of a guild's bank. */
final class Banking {
  private Banking() {}

  static Action.Builder opening(int npc) {
    return Action.newBuilder().setGuildBankOpen(GuildBankOpen.newBuilder().setNpc(npc));
  }

  static Action.Builder depositing(dev.throng.client.play.Pick items) {
    return Action.newBuilder()
        .setGuildBankDeposit(GuildBankDeposit.newBuilder().setItem(Desk.wire(items)));
  }

  static Action.Builder depositing(String currency, long count) {
    return Action.newBuilder()
        .setGuildBankDeposit(GuildBankDeposit.newBuilder().setMoney(amount(currency, count)));
  }

  /** One of whatever is in a slot. */
  static Action.Builder withdrawing(int index) {
    var pick = Pick.newBuilder().setSlot(Slot.newBuilder().setIndex(index)).setCount(1);
    return Action.newBuilder().setGuildBankWithdraw(GuildBankWithdraw.newBuilder().setItem(pick));
  }

  static Action.Builder withdrawing(String currency, long count) {
    return Action.newBuilder()
        .setGuildBankWithdraw(GuildBankWithdraw.newBuilder().setMoney(amount(currency, count)));
  }

  static List<GuildBank> shown(Player player) {
    return player.heard.stream()
        .filter(Envelope::hasGuildBank)
        .map(Envelope::getGuildBank)
        .toList();
  }

  private static Amount.Builder amount(String currency, long count) {
    return Amount.newBuilder().setGoods(currency).setCount(count);
  }
}
