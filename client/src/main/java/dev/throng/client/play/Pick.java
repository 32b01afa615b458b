package dev.throng.client.play;

import java.util.ArrayList;
import java.util.List;

/**
 * A slot as the client saw it, and how many of its items are meant. An action that is given one is
 * refused as {@code CHANGED} if something else is there by then.
 */
public record Pick(Slot slot, Stack stack, long count) {
  /** Part of the stack. */
  public Pick some(long howMany) {
    return new Pick(slot, stack, howMany);
  }

  static Pick whole(Slot slot, Stack stack) {
    return new Pick(slot, stack, stack.count());
  }

  static List<dev.throng.protocol.message.Pick> toWire(List<Pick> picks) {
    var wired = new ArrayList<dev.throng.protocol.message.Pick>(picks.size());
    for (Pick pick : picks) {
      wired.add(pick.toWire());
    }
    return wired;
  }

  dev.throng.protocol.message.Pick toWire() {
    return dev.throng.protocol.message.Pick.newBuilder()
        .setSlot(slot.toWire())
        .setCount(count)
        .setItem(stack.item())
        .setId(stack.id())
        .build();
  }
}
