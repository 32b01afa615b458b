package dev.throng.server.audit;

import dev.throng.server.store.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.result.ResultIterator;

/**
 * Moves old transfers from the ledger to a file. It deletes only rows that it has read back from
 * that file, once the file is durable, and their sums take their place in the same statement. So it
 * may be stopped anywhere, and the same call finishes the work.
 */
public final class Archiver {
  /** Half a transfer stays in the ledger, where the audit goes on reporting it. */
  private static final String OLD_TRANSFERS =
      """
      select * from (
        select * from ledger where at < :before and other = 0
        union all
        select * from ledger a
        where at < :before and change > 0 and other <> 0 and exists (select from ledger b where %s)
      ) whole order by at, operation, line
      """
          .formatted(Entry.IS_OTHER_SIDE);

  private static final String FOLD =
      """
      with gone as (
        delete from ledger l
        using unnest(cast(:ats as timestamptz[]), :operations, :lines, :reasons, :details, :sources,
            :targets, :items, :counts, :ids)
          as t (at, operation, line, reason, detail, source, target, item, count, unique_id),
          lateral (values (source, target, -count), (target, source, count))
          as side (holder, other, change)
        where (l.holder, l.operation, l.line) = (side.holder, t.operation, t.line)
          and (l.at, l.other, l.change, l.item, coalesce(l.unique_id, 0), l.reason, l.detail)
            is not distinct from
            (t.at, side.other, side.change, t.item, t.unique_id, t.reason, t.detail)
        returning l.*
      ), totals as (
        insert into ledger_totals as t (holder, item, unique_id, change)
        select holder, item, coalesce(unique_id, 0), sum(change) from gone group by 1, 2, 3
        on conflict (holder, item, unique_id) do update set change = t.change + excluded.change
      ), supplies as (
        insert into supply_totals as t (item, minted, burned)
        select item, sum(greatest(change, 0)), -sum(least(change, 0)) from gone where other = 0
        group by item
        on conflict (item) do update
        set minted = t.minted + excluded.minted, burned = t.burned + excluded.burned
      )
      select count(*) from gone where %s
      """
          .formatted(Entry.IS_FIRST_SIDE);

  /**
   * What came of it.
   *
   * @param transfers how many the file has
   * @param removed how many of those this call took out of the ledger
   */
  public record Outcome(long transfers, long removed) {}

  private final Handle sql;
  private final Path path;
  private final Instant before;

  private Archiver(Handle sql, Path path, Instant before) {
    this.sql = sql;
    this.path = path;
    this.before = before;
  }

  /** If the file exists, it must be from an earlier call with the same database and time. */
  public static Outcome archive(Tables tables, Path file, Instant before) throws IOException {
    return tables.use(sql -> new Archiver(sql, file.toAbsolutePath(), before).run());
  }

  private Outcome run() throws IOException {
    checkAndLock();
    clearDrafts();
    if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      write();
    }
    long transfers = verify();
    ArchiveFile.sync(path);
    try (ArchiveFile file = ArchiveFile.open(path)) {
      return new Outcome(transfers, file.sumOverBatches(batch -> fold(file.header().id(), batch)));
    }
  }

  /** The lock ends with the connection. */
  private void checkAndLock() throws IOException {
    Path folder = Objects.requireNonNullElse(path.getParent(), path);
    if (!Files.isDirectory(folder)) {
      throw new IOException("there is no folder " + folder);
    } else if (isTrue("select ? > now()", before)) {
      throw new IOException(before + " has yet to come, by the database's clock");
    } else if (!isTrue("select pg_try_advisory_lock('ledger_archives'::regclass::oid::bigint)")) {
      throw new IOException("this ledger is being archived already; wait for that to end");
    }
  }

  private void clearDrafts() throws IOException {
    String earlier = "select id from ledger_archives where file = ? and folded = 0";
    for (UUID id : sql.select(earlier, path.toString()).mapTo(UUID.class).list()) {
      Files.deleteIfExists(ArchiveFile.draftOf(path, id));
    }
  }

  private void write() throws IOException {
    var header = new ArchiveFile.Header(UUID.randomUUID(), before);
    sql.execute(
        "insert into ledger_archives (id, file, before) values (?, ?, ?)",
        header.id(),
        path.toString(),
        before);
    Snapshot.read(
        sql,
        snapshot -> {
          try (ResultIterator<Entry> entries =
              Snapshot.stream(snapshot, OLD_TRANSFERS)
                  .bind("before", before)
                  .map((row, _) -> Entry.of(row))
                  .iterator()) {
            // Syncing a large file may take longer than a snapshot is usually left idle.
            snapshot.execute("set local idle_in_transaction_session_timeout = '10min'");
            ArchiveFile.write(path, header, entries);
          }
          return header;
        });
  }

  /** Reads the file to its checksum, and counts its transfers. */
  private long verify() throws IOException {
    try (ArchiveFile file = ArchiveFile.open(path)) {
      ArchiveFile.Header header = file.header();
      if (!isTrue("select exists (select from ledger_archives where id = ?)", header.id())) {
        throw new IOException(path + " is an archive of another database; name a new file");
      } else if (!header.before().equals(before)) {
        throw new IOException(
            "%s is an archive of transfers before %s; give that time, or name a new file"
                .formatted(path, header.before()));
      }
      return file.sumOverBatches(List::size);
    }
  }

  private long fold(UUID archive, List<Entry> batch) {
    List<Long> sources = batch.stream().map(Entry::from).toList();
    List<Long> targets = batch.stream().map(Entry::to).toList();
    return sql.inTransaction(
        _ -> {
          long removed =
              sql.createQuery(FOLD)
                  .bindArray("ats", String.class, column(batch, entry -> entry.at().toString()))
                  .bindArray("operations", Long.class, column(batch, Entry::operation))
                  .bindArray("lines", Integer.class, column(batch, Entry::line))
                  .bindArray("reasons", String.class, column(batch, Entry::reason))
                  .bindArray("details", String.class, column(batch, Entry::detail))
                  .bindArray("sources", Long.class, sources)
                  .bindArray("targets", Long.class, targets)
                  .bindArray("items", String.class, column(batch, Entry::item))
                  .bindArray("counts", Long.class, column(batch, Entry::count))
                  .bindArray("ids", Long.class, column(batch, Entry::uniqueId))
                  .mapTo(Long.class)
                  .one();
          sql.createUpdate(
                  "delete from ledger_totals where holder = any(:sources || :targets) and change = 0")
              .bindArray("sources", Long.class, sources)
              .bindArray("targets", Long.class, targets)
              .execute();
          sql.execute(
              "update ledger_archives set folded = folded + ? where id = ?", removed, archive);
          return removed;
        });
  }

  private boolean isTrue(String query, Object... values) {
    return sql.select(query, values).mapTo(Boolean.class).one();
  }

  private static <T> List<T> column(List<Entry> batch, Function<Entry, T> field) {
    return batch.stream().map(field).toList();
  }
}
