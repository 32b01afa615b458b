package dev.throng.server.store.social.moderation;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Checked;
import java.time.Instant;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * The one way in which anything is done by staff or operators. A single transaction finds the
 * subject, checks both roles, does the deed and writes the log, also of a refusal.
 */
public final class Warrants {
  /**
   * Leave for a deed that is done outside the database.
   *
   * @param entry of the log, which awaits its {@link StaffLog#conclude conclusion}
   */
  public record Warrant(long entry, Subject subject) {}

  /** What a deed has to go on. Those with a later version commit later. */
  record Hearing(Handle sql, Order order, Role role, Subject subject, long version, long entry) {}

  private static final Answer NOT_PERMITTED =
      new Answer(Verdict.NOT_PERMITTED, "Your role does not allow that.");

  private final Jdbi jdbi;

  Warrants(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  public Checked<Warrant> issue(Order order) {
    return hear(
        order,
        StaffLog.Outcome.BEGUN,
        hearing -> new Checked.Passed<>(new Warrant(hearing.entry(), hearing.subject())));
  }

  /** For a deed that cannot fail, such as a look at where someone is. */
  public Checked<Subject> allow(Order order) {
    return carryOut(order, hearing -> new Checked.Passed<>(hearing.subject()));
  }

  /** A deed that refuses must have changed nothing. */
  <T> Checked<T> carryOut(Order order, Function<Hearing, Checked<T>> deed) {
    return hear(order, StaffLog.Outcome.DONE, deed);
  }

  private <T> Checked<T> hear(
      Order order, StaffLog.Outcome success, Function<Hearing, Checked<T>> deed) {
    return jdbi.inTransaction(
        sql -> {
          long version = takeTurn(sql, order.at());
          Role role = Staff.roleOf(sql, order.agent());
          Whom whom = order.whom();
          Checked<Subject> found =
              whom == null ? new Checked.Passed<>(Subject.NOBODY) : Subject.find(sql, whom);
          Subject subject =
              found instanceof Checked.Passed<Subject>(Subject known)
                  ? known
                  : new Subject(0, 0, whom == null ? "" : whom.typed());
          var hearing = new Hearing(sql, order, role, subject, version, StaffLog.nextId(sql));
          Checked<T> result =
              role.may(order.deed())
                  ? found.and(_ -> checkRank(hearing)).and(deed)
                  : new Checked.Failed<>(NOT_PERMITTED);
          if (result instanceof Checked.Failed<T>(Answer refusal)) {
            StaffLog.append(hearing, StaffLog.Outcome.REFUSED, refusal.message());
          } else {
            StaffLog.append(hearing, success, "");
          }
          return result;
        });
  }

  /** Versions keep up with the clock, so that they still rise after the database is restored. */
  private static long takeTurn(Handle sql, Instant now) {
    return sql.select(
            """
            insert into moderation_head as h (id, version) values (1, ?)
            on conflict (id) do update set version = greatest(h.version + 1, excluded.version)
            returning version
            """,
            now.toEpochMilli())
        .mapTo(Long.class)
        .one();
  }

  private static Checked<Hearing> checkRank(Hearing hearing) {
    long account = hearing.subject().accountId();
    boolean own = account == hearing.order().agent().accountId();
    Deed.Scope scope = hearing.order().deed().scope;
    if (account == 0
        || scope == Deed.Scope.ANYONE
        || (own && scope == Deed.Scope.SELF_AND_JUNIORS)
        || hearing.role().outranks(Staff.roleOf(hearing.sql(), account))) {
      return new Checked.Passed<>(hearing);
    }
    return Checked.failed(
        Verdict.NOT_PERMITTED,
        own
            ? "That cannot be about your own account."
            : "That is about staff whose role is not below yours.");
  }
}
