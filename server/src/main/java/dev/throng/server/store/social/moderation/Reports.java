package dev.throng.server.store.social.moderation;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import dev.throng.server.store.sql.StoredText;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/**
 * Players' reports. An account has one session, whose actions take turns, so filing locks nothing.
 */
public final class Reports {
  public static final int MOST_IN_AN_HOUR = 5;
  public static final int MOST_OPEN_BY_ONE = 20;
  public static final int MOST_OPEN_IN_A_REALM = 10_000;
  public static final Duration KEPT = Duration.ofDays(90);

  /** Within this time a second report of the same account would show the same chat. */
  public static final Duration REPEAT = Duration.ofMinutes(10);

  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private static final String SELECT =
      """
      select id, realm, filed_at, reporter, subject, reason, %s as chat, closed_at, closed_by, note
      from reports
      """;

  private static final RowMapper<Report> REPORT =
      (row, _) ->
          new Report(
              row.getLong("id"),
              row.getString("realm"),
              Columns.ms(row, "filed_at"),
              read(row.getString("reporter"), Report.Witness.class),
              read(row.getString("subject"), Report.Witness.class),
              Columns.text(row, "reason"),
              List.of(read(row.getString("chat"), Report.Line[].class)),
              Columns.ms(row, "closed_at"),
              Columns.text(row, "closed_by"),
              Columns.text(row, "note"));

  /** One that is yet to be filed. */
  public record Draft(
      String realm,
      Report.Witness reporter,
      Report.Witness subject,
      String reason,
      List<Report.Line> chat) {}

  /** What is null does not narrow the list. */
  public record Filter(
      boolean closedToo,
      @Nullable String realm,
      @Nullable Long byAccount,
      @Nullable Long aboutAccount) {}

  private final Jdbi jdbi;
  private final Warrants warrants;

  Reports(Jdbi jdbi, Warrants warrants) {
    this.jdbi = jdbi;
    this.warrants = warrants;
  }

  /** Gives its id. */
  public Checked<Long> file(Draft draft, Instant now) {
    return jdbi.withHandle(sql -> checkLimits(sql, draft, now).and(_ -> insert(sql, draft, now)));
  }

  /** For an operator. */
  public Window.Page<Report> list(Filter filter, Window window) {
    return jdbi.withHandle(sql -> list(sql, filter, List.of(), window));
  }

  /** For staff: the open ones of a realm, less those about anyone whom the agent cannot act on. */
  public Checked<Window.Page<Report>> listOpen(Order order, String realm, Window window) {
    return warrants.carryOut(
        order,
        hearing -> {
          List<Long> peers =
              Staff.roles(hearing.sql()).entrySet().stream()
                  .filter(member -> !hearing.role().outranks(member.getValue()))
                  .map(Map.Entry::getKey)
                  .toList();
          var filter = new Filter(false, realm, null, null);
          return new Checked.Passed<>(list(hearing.sql(), filter, peers, window));
        });
  }

  /** It has private chat, so the log says who has read it. */
  public Checked<Report> read(Order order, long id) {
    return warrants.carryOut(order, hearing -> require(hearing.sql(), id));
  }

  /** The order's reason is its note. */
  public Checked<Report> close(Order order, long id) {
    return warrants.carryOut(
        order,
        hearing -> {
          int closed =
              hearing
                  .sql()
                  .execute(
                      """
                      update reports set closed_at = ?, closed_by = ?, note = ?
                      where id = ? and closed_at is null
                      """,
                      order.at(),
                      Columns.stored(order.agent().name()),
                      Columns.stored(order.reason()),
                      id);
          return closed > 0
              ? require(hearing.sql(), id)
              : Checked.failed(Verdict.ALREADY, "That report is closed already.");
        });
  }

  void tidy(Instant now) {
    jdbi.useHandle(sql -> sql.execute("delete from reports where filed_at < ?", now.minus(KEPT)));
  }

  static Optional<Report> find(Handle sql, long id) {
    return sql.select(SELECT.formatted("chat") + "where id = ?", id).map(REPORT).findOne();
  }

  private static Checked<Report> require(Handle sql, long id) {
    return find(sql, id)
        .<Checked<Report>>map(Checked.Passed::new)
        .orElse(Checked.failed(Verdict.UNKNOWN, "There is no such report."));
  }

  private static Window.Page<Report> list(
      Handle sql, Filter filter, List<Long> notAbout, Window window) {
    Query query =
        new Terms()
            .andIf(!filter.closedToo(), "closed_at is null")
            .and("realm =", filter.realm())
            .and("reporter_account =", filter.byAccount())
            .and("subject_account =", filter.aboutAccount())
            .in(
                sql,
                SELECT.formatted("'[]'")
                    + "where id < :before and subject_account != all(:spared) <terms>"
                    + " order by id desc limit :limit")
            .bindArray("spared", Long.class, notAbout);
    return window.read(query, REPORT, Report::id);
  }

  private static Checked<Draft> checkLimits(Handle sql, Draft draft, Instant now) {
    record Counts(int repeats, int lately, int open) {}
    Counts own =
        sql.select(
                """
                select count(*) filter (where subject_account = ? and filed_at > ?),
                  count(*) filter (where filed_at > ?), count(*) filter (where closed_at is null)
                from reports where reporter_account = ?
                """,
                draft.subject().accountId(),
                now.minus(REPEAT),
                now.minus(Duration.ofHours(1)),
                draft.reporter().accountId())
            .map((row, _) -> new Counts(row.getInt(1), row.getInt(2), row.getInt(3)))
            .one();
    if (own.repeats() > 0) {
      return Checked.failed(Verdict.ALREADY, "You have just reported that player.");
    } else if (own.lately() >= MOST_IN_AN_HOUR) {
      return Checked.failed(
          Verdict.TOO_OFTEN, "You can make " + MOST_IN_AN_HOUR + " reports in an hour.");
    } else if (own.open() >= MOST_OPEN_BY_ONE) {
      return Checked.failed(
          Verdict.NO_ROOM, MOST_OPEN_BY_ONE + " of your reports still wait for the staff.");
    }
    int open =
        sql.select(
                "select count(*) from reports where realm = ? and closed_at is null", draft.realm())
            .mapTo(Integer.class)
            .one();
    return open < MOST_OPEN_IN_A_REALM
        ? new Checked.Passed<>(draft)
        : Checked.failed(Verdict.NO_ROOM, "The staff have too many reports to take another.");
  }

  private static Checked<Long> insert(Handle sql, Draft draft, Instant now) {
    long id = sql.select("select nextval('report_ids')").mapTo(Long.class).one();
    sql.execute(
        """
        insert into reports (id, realm, filed_at, reporter_account, subject_account, reporter,
          subject, reason, chat)
        values (?, ?, ?, ?, ?, cast(? as json), cast(? as json), ?, cast(? as json))
        """,
        id,
        draft.realm(),
        now,
        draft.reporter().accountId(),
        draft.subject().accountId(),
        JSON.valueToTree(draft.reporter()).toString(),
        JSON.valueToTree(draft.subject()).toString(),
        StoredText.write(draft.reason()),
        JSON.valueToTree(draft.chat()).toString());
    return new Checked.Passed<>(id);
  }

  private static <T> T read(String json, Class<T> type) {
    try {
      return JSON.readValue(json, type);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
