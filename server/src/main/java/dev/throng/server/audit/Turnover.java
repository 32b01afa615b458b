package dev.throng.server.audit;

import dev.throng.server.store.Tables;
import java.io.IOException;

/** What a benchmark asks of a database, to check its own count. Each answer reads a whole table. */
public record Turnover(Tables tables) {
  /** How many of the ledger's operations have a reason. */
  public long operations(String reason) throws IOException {
    return number("select count(distinct operation) from ledger where reason = ?", reason);
  }

  /** How many items are in one slot of everyone's bag. */
  public long itemsInBagSlot(int index) throws IOException {
    return number(
        "select coalesce(sum((contents -> 'stacks' -> ? ->> 1)::bigint), 0) from holdings",
        "bag:" + index);
  }

  /** Whether a commit is on the disk, and safe from a torn page, before it is reported. */
  public boolean isDurable() throws IOException {
    String lax =
        "select count(*) from pg_settings"
            + " where name in ('fsync', 'synchronous_commit', 'full_page_writes') and setting <> ?";
    return number(lax, "on") == 0;
  }

  /** Does now the tidying that would otherwise slow whatever is measured next. */
  public void settle() throws IOException {
    tables.use(sql -> sql.execute("vacuum analyze") + sql.execute("checkpoint"));
  }

  private long number(String query, String argument) throws IOException {
    return tables.use(sql -> sql.select(query, argument).mapTo(Long.class).one());
  }
}
