package dev.throng.server.store.reach;

import dev.throng.engine.reach.RealmSheet;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.RealmCopy;
import dev.throng.engine.remote.Reply;
import dev.throng.server.reach.RealmStore;
import dev.throng.server.store.sql.Failures;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/**
 * One realm's store, as one node uses it.
 *
 * <p>Every transaction first locks the realm's row, so they happen one after another, and notes its
 * number under this writer's id. Whoever holds that lock later knows that it has ended, and reads
 * how.
 */
public final class RealmRows implements RealmStore {
  private static final String LOCK =
      """
      insert into realm_heads (realm) values (?)
      on conflict (realm) do update set version = realm_heads.version
      """;

  private static final String MARK =
      """
      insert into realm_writers (realm, id, batch) values (?, ?, ?)
      on conflict (realm, id) do update set batch = excluded.batch, written_at = excluded.written_at
      """;

  private final Jdbi jdbi;
  private final Jdbi borrowed;
  private final String realm;
  private final VariableRows variables;
  private final ScoreRows scores;
  private final long writer = new SecureRandom().nextLong();
  private long batch;
  private RealmCopy copy = RealmCopy.EMPTY;

  /** What the latest transaction did, while it is not known whether that was committed. */
  private @Nullable Applied inDoubt;

  /** It looks through {@code borrowed} for as long as it has found and written nothing. */
  public RealmRows(Jdbi jdbi, Jdbi borrowed, String realm) {
    this.jdbi = jdbi;
    this.borrowed = borrowed;
    this.realm = realm;
    variables = new VariableRows(realm);
    scores = new ScoreRows(realm);
  }

  @Override
  public RealmCopy refresh() {
    Jdbi line = batch == 0 && copy.version() == 0 ? borrowed : jdbi;
    copy =
        guarded(
            () ->
                line.withHandle(
                    sql -> {
                      scores.tidy(sql);
                      return variables.read(sql, copy);
                    }));
    return copy;
  }

  @Override
  public Applied apply(List<Ask.OfStore> asks) {
    batch++;
    try {
      return adopt(guarded(() -> jdbi.inTransaction(sql -> stage(sql, asks))));
    } catch (RuntimeException e) {
      throw inDoubt == null || e instanceof Away ? e : new Away("a commit has failed", e);
    }
  }

  @Override
  public Optional<Applied> settle() {
    Applied doubted = inDoubt;
    if (doubted != null && guarded(() -> jdbi.inTransaction(this::wasCommitted))) {
      return Optional.of(adopt(doubted));
    }
    inDoubt = null;
    return Optional.empty();
  }

  @Override
  public Reply.Board read(Ask.Read read) {
    return guarded(() -> jdbi.withHandle(sql -> scores.read(sql, read)));
  }

  private Applied adopt(Applied applied) {
    inDoubt = null;
    copy = applied.copy();
    return applied;
  }

  private Applied stage(Handle sql, List<Ask.OfStore> asks) {
    sql.execute(LOCK, realm);
    if (batch == 1) {
      // A node that is running puts its row back, and none is in doubt for so long.
      sql.execute(
          "delete from realm_writers where realm = ? and written_at < now() - interval '90 days'",
          realm);
    }
    sql.execute(MARK, realm, writer, batch);
    var work = new Work(sql, new RealmSheet(variables.read(sql, copy)));
    List<Reply> replies = work.each(asks);
    work.writeScores();
    inDoubt = new Applied(replies, variables.write(sql, work.sheet));
    return inDoubt;
  }

  private boolean wasCommitted(Handle sql) {
    sql.execute(LOCK, realm);
    return sql.select("select batch from realm_writers where realm = ? and id = ?", realm, writer)
        .mapTo(Long.class)
        .list()
        .contains(batch);
  }

  private static <T> T guarded(Supplier<T> call) {
    try {
      return call.get();
    } catch (RuntimeException e) {
      throw Failures.isOutage(e) ? new Away(Failures.describe(e), e) : e;
    }
  }

  /** One transaction. Variables and scores are gathered, and written in bulk. */
  private final class Work {
    final RealmSheet sheet;
    private final Handle sql;
    private final Map<String, List<Ask.Score>> unwritten = new TreeMap<>();

    Work(Handle sql, RealmSheet sheet) {
      this.sql = sql;
      this.sheet = sheet;
    }

    List<Reply> each(List<Ask.OfStore> asks) {
      var replies = new ArrayList<Reply>(asks.size());
      asks.forEach(ask -> replies.add(one(ask)));
      return replies;
    }

    void writeScores() {
      unwritten.forEach((board, entries) -> scores.write(sql, board, entries));
      unwritten.clear();
    }

    private Reply one(Ask.OfStore ask) {
      return switch (ask) {
        case Ask.Write write -> sheet.write(write);
        case Ask.Score score -> {
          unwritten.computeIfAbsent(score.board(), _ -> new ArrayList<>()).add(score);
          yield Reply.DONE;
        }
        case Ask.Read read -> {
          writeScores();
          yield scores.read(sql, read);
        }
        case Ask.Reset(String board) -> {
          unwritten.remove(board);
          scores.reset(sql, board);
          yield Reply.DONE;
        }
        case Ask.LastRun(String schedule, long nowMs) -> new Reply.Mark(lastRun(schedule, nowMs));
        case Ask.Run run -> claim(run) ? new Reply.Each(each(run.asks())) : Ask.Run.TOO_LATE;
      };
    }

    private long lastRun(String schedule, long nowMs) {
      return sql.select(
              """
              insert into realm_schedules (realm, name, done_ms) values (?, ?, ?)
              on conflict (realm, name) do update set done_ms = realm_schedules.done_ms
              returning done_ms
              """,
              realm,
              schedule,
              nowMs)
          .mapTo(Long.class)
          .one();
    }

    private boolean claim(Ask.Run run) {
      return 1
          == sql.execute(
              "update realm_schedules set done_ms = ? where realm = ? and name = ? and done_ms < ?",
              run.dueMs(),
              realm,
              run.schedule(),
              run.dueMs());
    }
  }
}
