package dev.throng.server.store.sql;

import java.util.Collection;

/** How several rows are locked. Citus lets a {@code select} lock rows in only one shard. */
public enum RowLocks {
  TOGETHER,
  ONE_BY_ONE;

  /**
   * Locks rows and reads them.
   *
   * @param select gives the key first, and ends in {@code where} and the key's name
   * @param ids in order
   * @param lock such as {@code for update}
   */
  public void take(
      Pipeline pipeline,
      String select,
      Collection<Long> ids,
      String lock,
      Pipeline.RowReader reader) {
    if (this == ONE_BY_ONE) {
      ids.forEach(id -> pipeline.query(reader, select + " = ? " + lock, id));
    } else if (!ids.isEmpty()) {
      pipeline.query(
          reader, select + " = any(?) order by 1 " + lock, (Object) Pipeline.longs(ids, id -> id));
    }
  }
}
