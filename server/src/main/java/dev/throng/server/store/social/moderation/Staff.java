package dev.throng.server.store.social.moderation;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** The accounts that have a role. */
public final class Staff {
  /** Every node holds them all. */
  public static final int MOST = 1_000;

  public record Member(long accountId, String account, String role, long sinceMs) {}

  private final Jdbi jdbi;
  private final Warrants warrants;

  Staff(Jdbi jdbi, Warrants warrants) {
    this.jdbi = jdbi;
    this.warrants = warrants;
  }

  /** {@link Role#PLAYER} takes a role away. */
  public Checked<Subject> appoint(Order order, Role role) {
    return warrants.carryOut(
        order,
        hearing -> {
          Handle sql = hearing.sql();
          long account = hearing.subject().accountId();
          Map<Long, Role> roles = roles(sql);
          if (role != Role.PLAYER && roles.size() >= MOST && !roles.containsKey(account)) {
            return Checked.failed(Verdict.NO_ROOM, "There are " + MOST + " staff already.");
          }
          sql.execute("delete from staff where account_id = ?", account);
          if (role != Role.PLAYER) {
            sql.execute(
                "insert into staff (account_id, role, since) values (?, ?, ?)",
                account,
                Labels.of(role),
                order.at());
          }
          return new Checked.Passed<>(hearing.subject());
        });
  }

  public List<Member> list() {
    return jdbi.withHandle(
        sql ->
            sql.select(
                    """
                    select account_id, name, role, since
                    from staff join accounts on id = account_id order by account_id
                    """)
                .map(
                    (row, _) ->
                        new Member(
                            row.getLong("account_id"),
                            row.getString("name"),
                            row.getString("role"),
                            Columns.ms(row, "since")))
                .list());
  }

  /** By account. */
  static Map<Long, Role> roles(Handle sql) {
    return sql.select("select account_id, role from staff")
        .map((row, _) -> Map.entry(row.getLong(1), Labels.read(Role.class, row.getString(2))))
        .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
  }

  static Role roleOf(Handle sql, Order.Agent agent) {
    return agent.isOperator() ? Role.OPERATOR : roleOf(sql, agent.accountId());
  }

  static Role roleOf(Handle sql, long accountId) {
    return sql.select("select role from staff where account_id = ?", accountId)
        .map((row, _) -> Labels.read(Role.class, row.getString(1)))
        .findOne()
        .orElse(Role.PLAYER);
  }
}
