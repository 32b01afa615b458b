package dev.throng.server.store;

import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jspecify.annotations.Nullable;

/** People's accounts. Calls block. */
public final class Accounts {
  private static final RowMapper<Account> ACCOUNT =
      (row, _) ->
          new Account(
              row.getLong("id"),
              row.getString("name"),
              row.getString("nickname"),
              row.getString("password_hash"));

  private final Jdbi jdbi;

  /** An account that can be logged in to. */
  public record Account(long id, String name, @Nullable String nickname, String passwordHash) {
    @Override
    public String toString() {
      return "Account " + id;
    }
  }

  Accounts(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** Returns the new id, or nothing if another account holds any of the name's keys. */
  public Optional<Long> create(
      String name, Set<String> nameKeys, @Nullable String nickname, String passwordHash) {
    return jdbi.inTransaction(
        handle -> {
          long id =
              handle
                  .createQuery(
                      """
                      insert into accounts (name, nickname, password_hash)
                      values (:name, :nickname, :hash) returning id
                      """)
                  .bind("name", name)
                  .bind("nickname", nickname)
                  .bind("hash", passwordHash)
                  .mapTo(Long.class)
                  .one();
          // In key order, so that two who race for a name cannot deadlock.
          int won =
              handle
                  .createUpdate(
                      """
                      insert into account_names (name_key, account_id)
                      select key, :id from unnest(:keys) key order by key
                      on conflict do nothing
                      """)
                  .bind("id", id)
                  .bindArray("keys", String.class, nameKeys)
                  .execute();
          if (won < nameKeys.size()) {
            handle.rollback();
            return Optional.empty();
          }
          return Optional.of(id);
        });
  }

  public Optional<Account> withNameKey(String nameKey) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    """
                    select id, name, nickname, password_hash from accounts
                    where password_hash is not null
                    and id = (select account_id from account_names where name_key = ?)
                    """,
                    nameKey)
                .map(ACCOUNT)
                .findOne());
  }

  public Optional<Account> withId(long id) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    "select id, name, nickname, password_hash from accounts"
                        + " where password_hash is not null and id = ?",
                    id)
                .map(ACCOUNT)
                .findOne());
  }
}
