package dev.throng.server.store;

import dev.throng.server.cluster.Holders;
import java.util.OptionalLong;
import org.jdbi.v3.core.Jdbi;

/** Looks up seats. */
record StoredHolders(Jdbi jdbi) implements Holders {
  @Override
  public OptionalLong ofAccount(long accountId) {
    return first("select node from seats where account_id = ?", accountId);
  }

  @Override
  public OptionalLong ofCharacter(long characterId) {
    OptionalLong account = first("select account_id from characters where id = ?", characterId);
    return account.isEmpty() ? account : ofAccount(account.getAsLong());
  }

  private OptionalLong first(String query, long key) {
    return jdbi.withHandle(handle -> handle.select(query, key).mapTo(Long.class).findOne()).stream()
        .mapToLong(value -> value)
        .findFirst();
  }
}
