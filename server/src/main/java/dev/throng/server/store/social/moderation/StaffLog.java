package dev.throng.server.store.social.moderation;

import dev.throng.server.social.Answer;
import java.time.Duration;
import java.time.Instant;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jspecify.annotations.Nullable;

/** The audit log: every deed of staff and operators, also those that were refused. */
public final class StaffLog {
  public static final Duration KEPT = Duration.ofDays(730);

  public enum Outcome {
    /** It was allowed, and nothing has been heard of it since. */
    BEGUN,
    DONE,
    REFUSED
  }

  /**
   * One deed.
   *
   * @param message why it was refused
   */
  public record Entry(
      long id,
      long atMs,
      long byAccountId,
      String by,
      String role,
      String deed,
      long accountId,
      String whom,
      String detail,
      String reason,
      String outcome,
      String message) {}

  /** What is null does not narrow the list. Operators' deeds are by the account 0. */
  public record Filter(
      @Nullable Long byAccount,
      @Nullable Long aboutAccount,
      @Nullable Deed deed,
      @Nullable Outcome outcome,
      @Nullable Instant since,
      @Nullable Instant until) {
    public static final Filter ALL = new Filter(null, null, null, null, null, null);
  }

  private static final RowMapper<Entry> ENTRY =
      (row, _) ->
          new Entry(
              row.getLong("id"),
              Columns.ms(row, "at"),
              row.getLong("agent_account"),
              Columns.text(row, "agent"),
              row.getString("role"),
              row.getString("deed"),
              row.getLong("whom_account"),
              Columns.text(row, "whom"),
              Columns.text(row, "detail"),
              Columns.text(row, "reason"),
              row.getString("outcome"),
              Columns.text(row, "message"));

  private final Jdbi jdbi;

  StaffLog(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** Gives a deed that has begun its outcome. The first word on it stands. */
  public void conclude(long entry, Answer answer) {
    jdbi.useHandle(
        sql ->
            sql.execute(
                "update staff_log set outcome = ?, message = ? where id = ? and outcome = 'begun'",
                Labels.of(answer.isRefusal() ? Outcome.REFUSED : Outcome.DONE),
                answer.isRefusal() ? Columns.stored(answer.message()) : "",
                entry));
  }

  public Window.Page<Entry> list(Filter filter, Window window) {
    var terms =
        new Terms()
            .and("agent_account =", filter.byAccount())
            .and("whom_account =", filter.aboutAccount())
            .and("deed =", filter.deed())
            .and("outcome =", filter.outcome())
            .and("at >=", filter.since())
            .and("at <", filter.until());
    String select =
        """
        select id, at, agent_account, agent, role, deed, whom_account, whom, detail, reason,
          outcome, message
        from staff_log where id < :before <terms> order by id desc limit :limit
        """;
    return jdbi.withHandle(sql -> window.read(terms.in(sql, select), ENTRY, Entry::id));
  }

  /** Gifts stay, since the ledger names them, and so does how each came by its role. */
  void tidy(Instant now) {
    jdbi.useHandle(
        sql ->
            sql.execute(
                "delete from staff_log where at < ? and deed not in ('give', 'role')",
                now.minus(KEPT)));
  }

  static long nextId(Handle sql) {
    return sql.select("select nextval('staff_log_ids')").mapTo(Long.class).one();
  }

  static void append(Warrants.Hearing hearing, Outcome outcome, String message) {
    Order order = hearing.order();
    hearing
        .sql()
        .execute(
            """
            insert into staff_log (id, at, agent_account, agent, role, deed, whom_account, whom,
              detail, reason, outcome, message)
            values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            """,
            hearing.entry(),
            order.at(),
            order.agent().accountId(),
            Columns.stored(order.agent().name()),
            Labels.of(hearing.role()),
            Labels.of(order.deed()),
            hearing.subject().accountId(),
            Columns.stored(hearing.subject().name()),
            Columns.stored(order.detail()),
            Columns.stored(order.reason()),
            Labels.of(outcome),
            Columns.stored(message));
  }
}
