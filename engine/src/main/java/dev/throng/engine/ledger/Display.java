package dev.throng.engine.ledger;

import dev.throng.engine.Actor;
import java.util.SortedMap;

/** Shows players what the database holds for them. */
public interface Display {
  /** Shows it all, on entry and after a reload. */
  void greet(Actor player, Worth committed);

  void changed(Actor player, Worth before, Worth after);

  /** What one operation has gained a player, by item; less than 0 for a loss. */
  void gained(Actor player, String reason, SortedMap<String, Long> gains);
}
