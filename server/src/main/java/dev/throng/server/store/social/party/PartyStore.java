package dev.throng.server.store.social.party;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** The way to one realm's parties, invitations and tickets. */
public final class PartyStore {
  /**
   * What came of a transaction.
   *
   * @param concerned the characters for whom something has changed
   */
  public record Changed<T>(T result, Set<Long> concerned) {}

  private final Jdbi jdbi;

  public PartyStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** Each statement is a transaction of its own. */
  public <T> T look(String realm, Function<Rows, T> work) {
    return jdbi.withHandle(sql -> work.apply(new Rows(sql, realm)));
  }

  public <T> Changed<T> change(String realm, Function<Rows, T> work) {
    return jdbi.inTransaction(
        sql -> {
          var rows = new Rows(sql, realm);
          return new Changed<>(work.apply(rows), rows.concerned);
        });
  }

  /**
   * For the transaction that deletes a character. The next round breaks up any match it was in.
   *
   * @return whom that concerns
   */
  public static Set<Long> forget(Handle sql, String realm, long characterId) {
    var rows = new Rows(sql, realm);
    rows.tickets().lock();
    rows.tickets().remove(characterId);
    rows.lock(List.of(characterId));
    rows.parties()
        .lockOf(characterId)
        .ifPresent(party -> rows.parties().remove(party, characterId, Set.of()));
    rows.invitations().removeAllOf(characterId);
    // All of an inviter's party know whom it has invited.
    rows.parties().of(rows.concerned).forEach(party -> rows.concern(party.characters()));
    rows.concerned.remove(characterId);
    return rows.concerned;
  }
}
