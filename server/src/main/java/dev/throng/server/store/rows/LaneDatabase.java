package dev.throng.server.store.rows;

import dev.throng.engine.Output;
import dev.throng.engine.ledger.Transaction;
import dev.throng.server.store.lane.Changes;
import dev.throng.server.store.lane.Database;
import dev.throng.server.store.lane.Facts;
import dev.throng.server.store.lane.Trouble;
import dev.throng.server.store.sql.Failures;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.store.sql.RowLocks;
import dev.throng.server.zone.Seats.Admission;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.atomic.AtomicLong;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * The lane's transactions, in PostgreSQL.
 *
 * <p>Each writes its number in the lane's row of {@code writers}. Whoever can lock that row knows
 * that the transaction has ended, and reads how. The commit is a round trip of its own, so
 * statements that were given up on and arrive late are never committed.
 */
public final class LaneDatabase implements Database {
  /**
   * Every statement goes from arrays to rows by primary key, in the arrays' order. A plan that is
   * kept from when a table was small might not. The last line keeps Citus from letting only one
   * lane write at a time, and means nothing without it.
   */
  public static final String SESSION =
      """
      set plan_cache_mode = force_custom_plan; set jit = off; set enable_seqscan = off;
      set enable_bitmapscan = off; set enable_hashjoin = off; set enable_mergejoin = off;
      set enable_memoize = off;
      set citus.all_modifications_commutative = on
      """;

  private static final String MARK =
      """
      insert into writers (id, batch) values (?, ?) on conflict (id)
      do update set batch = greatest(writers.batch, excluded.batch), written_at = excluded.written_at
      returning batch
      """;

  private final DataSource source;
  private final RowLocks locks;
  private final long writer = new SecureRandom().nextLong();

  public LaneDatabase(DataSource source, RowLocks locks) {
    this.locks = locks;
    this.source = source;
  }

  @Override
  public Transaction begin(long batch) {
    return open(batch);
  }

  @Override
  public boolean wasCommitted(long batch) {
    try (Batch probe = open(0)) {
      var latest = new AtomicLong();
      var pipeline = new Pipeline();
      pipeline.query(row -> latest.set(row.getLong(1)), MARK, writer, 0L);
      probe.run(pipeline);
      return latest.get() == batch;
    }
  }

  @Override
  public @Nullable String stateOf(Output.Save save) {
    return CharacterRows.stateOf(save);
  }

  private Batch open(long number) {
    try {
      return new Batch(source.getConnection(), number);
    } catch (SQLException e) {
      throw new Trouble(Trouble.Kind.OUTAGE, Failures.describe(e), e);
    }
  }

  private static Trouble trouble(SQLException e) {
    Trouble.Kind kind = Failures.isOutage(e) ? Trouble.Kind.OUTAGE : Trouble.Kind.REJECTED;
    return new Trouble(
        Failures.isLockConflict(e) ? Trouble.Kind.LOCKED : kind, Failures.describe(e), e);
  }

  private final class Batch implements Transaction {
    private final Connection connection;
    private final long number;

    Batch(Connection connection, long number) {
      this.connection = connection;
      this.number = number;
    }

    @Override
    public void awaitTables() {
      Pipeline pipeline = marked();
      pipeline.execute(
          "lock table characters, families, holdings, unique_items, letters, ledger, seats,"
              + " account_variables, guilds, guild_members, guild_ranks, guild_takings,"
              + " guild_bank_log in row exclusive mode");
      try {
        run(pipeline);
      } catch (Trouble e) {
        throw new Trouble(Trouble.Kind.OUTAGE, Failures.describe(e), e);
      }
    }

    @Override
    public void survey(Map<Facts.Kind, SortedSet<Long>> rows, Facts into) {
      new Survey(locks, into).take(rows, this::run);
    }

    @Override
    public boolean write(Changes changes) {
      Pipeline pipeline = marked();
      GoodsRows.write(pipeline, changes);
      CharacterRows.save(pipeline, changes);
      AccountRows.save(pipeline, changes.saves.values());
      LetterRows.write(pipeline, changes.letters);
      BankRows.write(pipeline, changes);
      CharacterRows.sendOnward(pipeline, changes.onward.values());
      SeatRows.free(pipeline, changes.releases);
      return run(pipeline);
    }

    @Override
    public Map<Long, Integer> unread(SortedSet<Long> characterIds) {
      var unread = new HashMap<Long, Integer>();
      var pipeline = new Pipeline();
      LetterRows.countUnread(pipeline, characterIds, unread);
      run(pipeline);
      return unread;
    }

    @Override
    public Map<Long, Admission> claim(SortedMap<Long, Applicant> applicants) {
      return Claims.make(applicants, this::run);
    }

    @Override
    public void commit() {
      try {
        connection.commit();
      } catch (SQLException e) {
        throw trouble(e);
      }
    }

    @Override
    public void close() {
      try {
        connection.close();
      } catch (SQLException e) {
        throw new Trouble(Trouble.Kind.OUTAGE, Failures.describe(e), e);
      }
    }

    private Pipeline marked() {
      var pipeline = new Pipeline();
      pipeline.execute(MARK, writer, number);
      return pipeline;
    }

    boolean run(Pipeline pipeline) {
      try {
        connection.setAutoCommit(false);
        return pipeline.run(connection);
      } catch (SQLException e) {
        throw trouble(e);
      }
    }
  }
}
