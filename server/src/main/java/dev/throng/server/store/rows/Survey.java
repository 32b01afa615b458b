package dev.throng.server.store.rows;

import static dev.throng.server.store.sql.Pipeline.longs;

import dev.throng.server.store.lane.Facts;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.store.sql.RowLocks;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Locks and reads the rows that a batch rests on, and waits for none that another holds. */
final class Survey {
  private final RowLocks locks;
  private final Facts facts;

  /** By a family's holder, the one of its characters that is being claimed. */
  private final SortedMap<Long, Long> members = new TreeMap<>();

  Survey(RowLocks locks, Facts into) {
    this.locks = locks;
    facts = into;
  }

  void take(Map<Facts.Kind, SortedSet<Long>> rows, Consumer<Pipeline> roundTrip) {
    SortedSet<Long> claimed = rows.get(Facts.Kind.FAMILY);
    if (claimed != null) {
      var families = new Pipeline();
      families.query(
          row -> members.put(row.getLong(1), row.getLong(2)),
          """
          with c as materialized (select id, account_id, realm from characters where id = any(?))
          select f.holder, c.id from c join families f using (account_id, realm)
          """,
          (Object) longs(claimed, id -> id));
      roundTrip.accept(families);
    }
    var pipeline = new Pipeline();
    rows.forEach(
        (kind, ids) -> {
          switch (kind) {
            case GUILD -> BankRows.lock(pipeline, locks, ids, facts.bankVersions);
            case MEMBER -> BankRows.readMembers(pipeline, ids, facts.accesses);
            case FAMILY -> add(pipeline, kind, members.keySet());
            default -> add(pipeline, kind, ids);
          }
        });
    roundTrip.accept(pipeline);
  }

  /** The read is a statement of its own, so that it sees each row as it was when locked. */
  private void add(Pipeline pipeline, Facts.Kind kind, Collection<Long> ids) {
    var ours = new HashSet<Long>();
    locks.take(
        pipeline, select(kind), ids, lock(kind) + " skip locked", row -> ours.add(row.getLong(1)));
    pipeline.query(
        row -> {
          long id = row.getLong(1);
          if (!ours.contains(id)) {
            long asked = kind == Facts.Kind.FAMILY ? members.getOrDefault(id, 0L) : id;
            facts.locked.add(new Facts.Row(kind, asked));
          }
          read(kind, row);
        },
        select(kind) + " = any(?)",
        (Object) longs(ids, id -> id));
  }

  private static String select(Facts.Kind kind) {
    return switch (kind) {
      case HOLDING, FAMILY -> "select holder, epoch, latest from holdings where holder";
      case CHARACTER, RECIPIENT -> "select id, epoch from characters where id";
      case SEAT -> "select account_id from seats where account_id";
      case ITEM -> "select id, holder, item from unique_items where id";
      case LETTER -> "select id, version from letters where id";
      case GUILD, MEMBER -> throw new IllegalArgumentException(kind.name());
    };
  }

  private static String lock(Facts.Kind kind) {
    return switch (kind) {
      case HOLDING, FAMILY, CHARACTER, GUILD, MEMBER -> "for no key update";
      case SEAT, ITEM, LETTER -> "for update";
      case RECIPIENT -> "for key share"; // It holds off a deletion, and no save.
    };
  }

  private void read(Facts.Kind kind, ResultSet row) throws SQLException {
    long id = row.getLong(1);
    switch (kind) {
      case HOLDING -> facts.holdings.put(id, new Facts.Mark(row.getLong(2), row.getLong(3)));
      case FAMILY, SEAT, GUILD, MEMBER -> {}
      case CHARACTER -> facts.characterEpochs.put(id, row.getLong(2));
      case ITEM -> facts.items.put(id, new Facts.Owner(row.getLong(2), row.getString(3)));
      case LETTER -> facts.letterVersions.put(id, row.getInt(2));
      case RECIPIENT -> facts.recipients.add(id);
    }
  }
}
