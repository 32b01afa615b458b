package dev.throng.server.store.rows;

import static dev.throng.server.store.sql.Pipeline.longs;

import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.Seats.Held;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;

/** The SQL for seats. */
final class SeatRows {
  /** The node of a seat that is locked, and not yet taken. */
  static final long NOBODY = 0;

  private SeatRows() {}

  /**
   * Locks the seats of some accounts, and reads them. One that is free gets a row that names {@link
   * #NOBODY}, so that there is something to lock.
   *
   * @param enrolled is read once the locks are held. So if a node is reaped during its claim, the
   *     next to claim waits, and comes after both.
   */
  static void lock(
      Pipeline pipeline, Collection<Long> accounts, Map<Long, Held> seats, Set<Long> enrolled) {
    pipeline.query(
        row -> seats.put(row.getLong(1), new Held(row.getLong(2), row.getLong(3), row.getLong(4))),
        """
        insert into seats (account_id) select unnest(?)
        on conflict (account_id) do update set node = seats.node
        returning account_id, node, character_id, epoch
        """,
        (Object) longs(accounts, id -> id));
    pipeline.query(row -> enrolled.add(row.getLong(1)), "select id from nodes");
  }

  /**
   * Fills seats that are locked.
   *
   * @param nodes by the claim that each has won
   */
  static void take(Pipeline pipeline, Map<Fence, Long> nodes) {
    pipeline.change(
        nodes.size(),
        """
        update seats s set node = n.node, character_id = n.character_id, epoch = n.epoch
        from unnest(?, ?, ?, ?) n (account_id, node, character_id, epoch)
        where s.account_id = n.account_id
        """,
        longs(nodes.keySet(), Fence::accountId),
        longs(nodes.values(), node -> node),
        longs(nodes.keySet(), Fence::characterId),
        longs(nodes.keySet(), Fence::epoch));
  }

  /**
   * Frees each seat that is on the given node.
   *
   * @param nodes by account
   */
  static void free(Pipeline pipeline, SortedMap<Long, Long> nodes) {
    if (!nodes.isEmpty()) {
      pipeline.execute(
          """
          delete from seats s using unnest(?, ?) n (account_id, node)
          where s.account_id = n.account_id and s.node = n.node
          """,
          longs(nodes.keySet(), id -> id),
          longs(nodes.values(), node -> node));
    }
  }
}
