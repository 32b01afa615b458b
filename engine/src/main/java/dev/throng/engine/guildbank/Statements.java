package dev.throng.engine.guildbank;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.BankAccess;
import dev.throng.engine.goods.BankEntry;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.goods.Quota;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.showcase.Showcase;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.GuildBank;
import dev.throng.protocol.message.InventoryUpdate;
import java.util.List;
import java.util.Map;

/** Shows players their guilds' banks. */
final class Statements {
  /** A part ends once its items take this much, which leaves the last one room for the rest. */
  private static final int PART_BYTES = 16_000;

  private final Stage stage;
  private final Showcase showcase;

  Statements(Stage stage, Showcase showcase) {
    this.stage = stage;
    this.showcase = showcase;
  }

  /** Returns how many bytes that took. */
  int send(Actor player, BankReply.Seen bank) {
    GuildBank.Builder part = GuildBank.newBuilder();
    int sentBytes = 0;
    int partBytes = 0;
    for (Map.Entry<Slot, Stack> held : bank.contents().stacks().entrySet()) {
      if (partBytes >= PART_BYTES) {
        sentBytes += tell(player, part.setMore(true));
        part.clear();
        partBytes = 0;
      }
      InventoryUpdate.Content.Builder content = InventoryUpdate.Content.newBuilder();
      content.getSlotBuilder().setIndex(held.getKey().index());
      InventoryUpdate.Content item =
          content.setStack(showcase.show(player, held.getValue())).build();
      part.addItems(item);
      partBytes += item.getSerializedSize();
    }
    part.setSlots(stage.rules().guilds().bank().slots());
    for (Map.Entry<String, Long> money : bank.contents().purse().entrySet()) {
      String id = introduce(player, money.getKey());
      part.putMoney(id, part.getMoneyOrDefault(id, 0) + money.getValue());
    }
    addAllowance(part, bank.access());
    for (BankEntry entry : bank.log()) {
      part.addLogBuilder()
          .setName(entry.name())
          .setAtMs(entry.atMs())
          .getGoodsBuilder()
          .setGoods(introduce(player, entry.goods()))
          .setCount(entry.change());
    }
    return sentBytes + tell(player, part);
  }

  private void addAllowance(GuildBank.Builder part, BankAccess access) {
    Quota limit = access.limit();
    if (limit != null) {
      GuildBank.Allowance.Builder allowance =
          part.getAllowanceBuilder().setItems(access.left(List.of(), stage.wallMs()));
      for (String id : limit.money().keySet()) {
        List<String> ids = showcase.catalogue().ids(id);
        allowance.putMoney(ids.getFirst(), access.left(ids, stage.wallMs()));
      }
    }
  }

  /** Returns the id that the goods have now. */
  private String introduce(Actor player, String id) {
    String present = showcase.catalogue().presentId(id);
    showcase.introduce(player, present);
    return present;
  }

  private int tell(Actor player, GuildBank.Builder part) {
    Envelope message = Envelope.newBuilder().setGuildBank(part).build();
    stage.tell(player, message);
    return message.getSerializedSize();
  }
}
