package dev.throng.engine.showcase;

import dev.throng.engine.Actor;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.ledger.Display;
import dev.throng.engine.ledger.Worth;
import java.util.SortedMap;

/** Tells players of goods. */
public final class Showcase implements Part, Display {
  public Showcase(Stage stage) {}

  @Override
  public String name() {
    return "showcase";
  }

  @Override
  public void greet(Actor player, Worth committed) {}

  @Override
  public void changed(Actor player, Worth before, Worth after) {}

  @Override
  public void gained(Actor player, String reason, SortedMap<String, Long> gains) {}

  /** Tells a player what an item is, unless it knows or the id is a currency's. */
  public void introduce(Actor player, String item) {}

  /** A stack for a message to a player, who is told of its kind first. */
  public dev.throng.protocol.message.Stack show(Actor player, Stack stack) {
    throw new UnsupportedOperationException();
  }

  public static dev.throng.protocol.message.Slot show(Slot slot) {
    throw new UnsupportedOperationException();
  }
}
