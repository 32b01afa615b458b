package dev.throng.engine.showcase;

import dev.throng.engine.goods.Slot;
import dev.throng.engine.ledger.Worth;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The slots of a large update that a client has yet to be sent. */
final class Backlog {
  final NavigableSet<Slot> slots;
  final long dueTick;

  /** The latest that has been committed, so that a slot which changes meanwhile is sent once. */
  Worth worth;

  Backlog(List<Slot> slots, Worth worth, long dueTick) {
    this.slots = new TreeSet<>(slots);
    this.worth = worth;
    this.dueTick = dueTick;
  }
}
