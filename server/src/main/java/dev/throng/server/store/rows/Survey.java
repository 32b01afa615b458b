package dev.throng.server.store.rows;

import dev.throng.server.store.lane.Facts;
import dev.throng.server.store.sql.Pipeline;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashSet;

/** Locks and reads the rows that a batch rests on, and waits for none that another holds. */
final class Survey {
  private Survey() {}

  /** The read is a statement of its own, so that it sees each row as it was when locked. */
  static void add(Pipeline pipeline, Facts.Kind kind, Collection<Long> ids, Facts into) {
    String select = select(kind) + " = any(?) order by 1";
    Object keys = Pipeline.longs(ids, id -> id);
    var ours = new HashSet<Long>();
    pipeline.query(row -> ours.add(row.getLong(1)), select + lock(kind) + " skip locked", keys);
    pipeline.query(
        row -> {
          if (!ours.contains(row.getLong(1))) {
            into.locked.add(new Facts.Row(kind, row.getLong(1)));
          }
          read(kind, row, into);
        },
        select,
        keys);
  }

  private static String select(Facts.Kind kind) {
    return switch (kind) {
      case HOLDING -> "select holder, epoch, latest from holdings where holder";
      case FAMILY ->
          "select id from characters join families f using (account_id, realm)"
              + " join holdings h using (holder) where id";
      case CHARACTER, RECIPIENT -> "select id, epoch from characters where id";
      case SEAT -> "select account_id from seats where account_id";
      case ITEM -> "select id, holder, item from unique_items where id";
      case LETTER -> "select id, version from letters where id";
    };
  }

  private static String lock(Facts.Kind kind) {
    return switch (kind) {
      case HOLDING, CHARACTER -> " for no key update";
      case FAMILY -> " for no key update of f, h";
      case SEAT, ITEM, LETTER -> " for update";
      case RECIPIENT -> " for key share"; // It holds off a deletion, and no save.
    };
  }

  private static void read(Facts.Kind kind, ResultSet row, Facts into) throws SQLException {
    long id = row.getLong(1);
    switch (kind) {
      case HOLDING -> into.holdings.put(id, new Facts.Mark(row.getLong(2), row.getLong(3)));
      case FAMILY, SEAT -> {}
      case CHARACTER -> into.characterEpochs.put(id, row.getLong(2));
      case ITEM -> into.items.put(id, new Facts.Owner(row.getLong(2), row.getString(3)));
      case LETTER -> into.letterVersions.put(id, row.getInt(2));
      case RECIPIENT -> into.recipients.add(id);
    }
  }
}
