package dev.throng.content.rehearsal.goods;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.InventorySetup;
import dev.throng.protocol.message.InventoryUpdate;
import dev.throng.protocol.message.ItemKind;
import dev.throng.protocol.message.Slot;
import dev.throng.protocol.message.Stack;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a client would show, from all that it has been told. */
public final class View {
  public final Map<String, ItemKind> kinds = new HashMap<>();
  public final Map<Slot, Stack> stacks = new HashMap<>();
  public final Map<String, Long> money = new TreeMap<>();
  public final Map<String, Long> banked = new TreeMap<>();
  public InventorySetup setup;
  public InventoryUpdate.Space bag;
  public InventoryUpdate.Space bank;
  public List<InventoryUpdate.Receipt> receipts = List.of();

  void hear(Envelope message) {
    if (message.hasInventorySetup()) {
      setup = message.getInventorySetup();
      kinds.clear();
    } else if (message.hasItemKind()) {
      assertThat(kinds.put(message.getItemKind().getId(), message.getItemKind())).isNull();
    } else if (message.hasInventoryUpdate()) {
      apply(message.getInventoryUpdate());
    }
  }

  private void apply(InventoryUpdate update) {
    if (update.getReset()) {
      stacks.clear();
      money.clear();
      banked.clear();
      bank = null;
    }
    for (InventoryUpdate.Content content : update.getSlotsList()) {
      stacks.compute(
          content.getSlot(), (_, _) -> content.hasStack() ? known(content.getStack()) : null);
    }
    money.putAll(update.getMoneyMap());
    money.values().removeIf(amount -> amount == 0);
    banked.putAll(update.getBankedMap());
    banked.values().removeIf(amount -> amount == 0);
    bag = update.hasBag() ? update.getBag() : bag;
    bank = update.hasBank() ? update.getBank() : bank;
    if (update.hasReceipts()) {
      receipts = update.getReceipts().getReceiptsList();
      receipts.forEach(receipt -> known(receipt.getStack()));
    }
  }

  private Stack known(Stack stack) {
    if (setup.getCurrenciesList().stream()
        .noneMatch(each -> each.getId().equals(stack.getItem()))) {
      assertThat(kinds).containsKey(stack.getItem());
    }
    return stack;
  }
}
