package dev.throng.scripting.binding;

import java.util.List;

/** A parameter, a field or a result. Its name is the one that scripts see. */
public record Slot(String name, Shape shape, boolean nullable) {
  /** How many of these a script must give, since trailing nullable ones may be left out. */
  public static int required(List<Slot> slots) {
    int count = slots.size();
    while (count > 0 && slots.get(count - 1).nullable()) {
      count--;
    }
    return count;
  }
}
