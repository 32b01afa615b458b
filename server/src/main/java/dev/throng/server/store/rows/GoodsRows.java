package dev.throng.server.store.rows;

import static dev.throng.server.store.sql.Pipeline.longs;
import static dev.throng.server.store.sql.Pipeline.texts;

import dev.throng.engine.goods.Transfer;
import dev.throng.server.store.lane.Changes;
import dev.throng.server.store.lane.Changes.Held;
import dev.throng.server.store.lane.Changes.Moved;
import dev.throng.server.store.lane.Facts.Owner;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.store.sql.StoredText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/**
 * The SQL for holdings, unique items and the ledger. Arrays are unnested in a select list, which
 * streams them, where a {@code from} clause would first copy them.
 */
final class GoodsRows {
  private record Owned(long id, Owner owner) {}

  /** One holder's side of a transfer. */
  private record Entry(Transfer transfer, int step, int line, long holder, long other, int sign) {}

  private GoodsRows() {}

  static void write(Pipeline pipeline, Changes changes) {
    holdings(pipeline, changes.holdings);
    items(pipeline, changes.items);
    ledger(pipeline, changes.transfers);
  }

  private static void holdings(Pipeline pipeline, SortedMap<Long, Held> holdings) {
    Collection<Held> rows = holdings.values();
    pipeline.change(
        rows.size(),
        """
        update holdings h set latest = n.latest, contents = cast(n.contents as json)
        from (select unnest(?), unnest(?), unnest(?), unnest(?), unnest(?))
          n (holder, epoch, follows, latest, contents)
        where h.holder = n.holder and h.epoch = n.epoch and h.latest = n.follows
        """,
        longs(holdings.keySet(), holder -> holder),
        longs(rows, held -> held.before().epoch()),
        longs(rows, held -> held.before().latest()),
        longs(rows, Held::latest),
        texts(rows, held -> HoldingJson.write(held.contents())));
  }

  /**
   * An item leaves its row and gets a new one, so the count proves where it was and the primary key
   * that it is nowhere else. One that is minted and burned in the batch gets one for a moment.
   */
  private static void items(Pipeline pipeline, SortedMap<Long, Moved> items) {
    var left = new ArrayList<Owned>();
    var entered = new ArrayList<Owned>();
    var fleeting = new ArrayList<Long>();
    for (Map.Entry<Long, Moved> item : items.entrySet()) {
      Owner before = item.getValue().before();
      Owner after = item.getValue().after();
      if (before != null) {
        left.add(new Owned(item.getKey(), before));
      }
      if (after != null) {
        entered.add(new Owned(item.getKey(), after));
      } else if (before == null) {
        entered.add(new Owned(item.getKey(), new Owner(Transfer.NOBODY, "")));
        fleeting.add(item.getKey());
      }
    }
    change(
        pipeline,
        left,
        """
        delete from unique_items u
        using (select unnest(?), unnest(?), unnest(?)) n (id, holder, item)
        where u.id = n.id and u.holder = n.holder and u.item = n.item
        """);
    change(
        pipeline,
        entered,
        "insert into unique_items (id, holder, item) select unnest(?), unnest(?), unnest(?)");
    pipeline.forIds(fleeting, "delete from unique_items where id = any(?)");
  }

  private static void change(Pipeline pipeline, List<Owned> rows, String sql) {
    pipeline.change(
        rows.size(),
        sql,
        longs(rows, Owned::id),
        longs(rows, row -> row.owner().holder()),
        texts(rows, row -> row.owner().item()));
  }

  /** Operations are a microsecond apart, so that a history can be put in order. */
  private static void ledger(Pipeline pipeline, List<Transfer> transfers) {
    List<Entry> rows = entries(transfers);
    pipeline.change(
        rows.size(),
        """
        insert into ledger (holder, operation, line, at, other, change, unique_id, item, reason, detail)
        select holder, operation, line, now() + step * interval '1 microsecond', other, change,
          nullif(unique_id, 0), item, reason, detail
        from (select unnest(?), unnest(?), unnest(?), unnest(?), unnest(?), unnest(?), unnest(?),
            unnest(?), unnest(?), unnest(?))
          n (holder, operation, line, step, other, change, unique_id, item, reason, detail)
        """,
        longs(rows, Entry::holder),
        longs(rows, row -> row.transfer().operation()),
        longs(rows, Entry::line),
        longs(rows, Entry::step),
        longs(rows, Entry::other),
        longs(rows, row -> row.sign() * row.transfer().count()),
        longs(rows, row -> row.transfer().unique()),
        texts(rows, row -> row.transfer().item()),
        texts(rows, row -> row.transfer().reason()),
        texts(rows, row -> StoredText.write(row.transfer().detail())));
  }

  private static List<Entry> entries(List<Transfer> transfers) {
    var rows = new ArrayList<Entry>(2 * transfers.size());
    int step = 0;
    int line = 0;
    for (int i = 0; i < transfers.size(); i++, line++) {
      Transfer transfer = transfers.get(i);
      if (i > 0 && transfer.operation() != transfers.get(i - 1).operation()) {
        step++;
        line = 0;
      }
      if (transfer.from() != Transfer.NOBODY) {
        rows.add(new Entry(transfer, step, line, transfer.from(), transfer.to(), -1));
      }
      if (transfer.to() != Transfer.NOBODY) {
        rows.add(new Entry(transfer, step, line, transfer.to(), transfer.from(), 1));
      }
    }
    return rows;
  }
}
