package dev.throng.server.store.rows;

import dev.throng.engine.Output;
import dev.throng.engine.ledger.Transaction;
import dev.throng.server.store.lane.Changes;
import dev.throng.server.store.lane.Database;
import dev.throng.server.store.lane.Facts;
import dev.throng.server.store.lane.Trouble;
import dev.throng.server.store.sql.Failures;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.Seats.Admission;
import dev.throng.server.zone.Seats.Admitted;
import dev.throng.server.zone.Seats.Gone;
import dev.throng.server.zone.Seats.Held;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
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
   * kept from when a table was small might not.
   */
  public static final String SESSION =
      """
      set plan_cache_mode = force_custom_plan; set jit = off; set enable_seqscan = off;
      set enable_bitmapscan = off; set enable_hashjoin = off; set enable_mergejoin = off;
      set enable_memoize = off
      """;

  private static final String MARK =
      """
      insert into writers (id, batch) values (?, ?) on conflict (id)
      do update set batch = greatest(writers.batch, excluded.batch), written_at = now()
      returning batch
      """;

  private final DataSource source;
  private final long writer = new SecureRandom().nextLong();

  public LaneDatabase(DataSource source) {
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
              + " account_variables in row exclusive mode");
      try {
        run(pipeline);
      } catch (Trouble e) {
        throw new Trouble(Trouble.Kind.OUTAGE, Failures.describe(e), e);
      }
    }

    @Override
    public void survey(Map<Facts.Kind, SortedSet<Long>> rows, Facts into) {
      var pipeline = new Pipeline();
      rows.forEach((kind, ids) -> Survey.add(pipeline, kind, ids, into));
      run(pipeline);
    }

    @Override
    public boolean write(Changes changes) {
      Pipeline pipeline = marked();
      GoodsRows.write(pipeline, changes);
      CharacterRows.save(pipeline, changes);
      AccountRows.save(pipeline, changes.saves.values());
      LetterRows.write(pipeline, changes.letters);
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
      var admissions = new HashMap<Long, Admission>();
      if (applicants.isEmpty()) {
        return admissions;
      }
      var seats = new HashMap<Long, Held>();
      var enrolled = new HashSet<Long>();
      var look = new Pipeline();
      SeatRows.lock(look, applicants.keySet(), seats, enrolled);
      run(look);

      var accounts = new TreeMap<Long, Long>();
      var displaced = new ArrayList<Held>();
      applicants.forEach(
          (account, applicant) -> {
            Held seat = Objects.requireNonNull(seats.get(account));
            if (applicant.node() != 0 && !enrolled.contains(applicant.node())) {
              return;
            }
            if (seat.node() != applicant.node() && enrolled.contains(seat.node())) {
              admissions.put(account, seat);
            } else {
              admissions.put(account, new Gone());
              accounts.put(applicant.characterId(), account);
              if (seat.node() != 0 && seat.characterId() != applicant.characterId()) {
                displaced.add(seat);
              }
            }
          });
      var claims = new HashMap<Long, Optional<Claim>>();
      var enter = new Pipeline();
      CharacterRows.displace(enter, displaced);
      CharacterRows.claim(enter, accounts, claims);
      run(enter);

      var taken = new LinkedHashMap<Fence, Long>();
      var untaken = new TreeMap<Long, Long>();
      applicants.forEach(
          (account, applicant) -> {
            Claim claim =
                claims.getOrDefault(applicant.characterId(), Optional.empty()).orElse(null);
            if (claim != null && claim.fence().accountId() == account) {
              admissions.put(account, new Admitted(claim));
              taken.put(claim.fence(), applicant.node());
            } else {
              untaken.put(account, 0L);
            }
          });
      var sit = new Pipeline();
      SeatRows.take(sit, taken);
      SeatRows.free(sit, untaken);
      run(sit);
      return admissions;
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
