package dev.throng.server.store.rows;

import static dev.throng.engine.variables.AccountVariables.PART;
import static dev.throng.server.store.sql.Pipeline.longs;
import static dev.throng.server.store.sql.Pipeline.texts;

import dev.throng.engine.Stored;
import dev.throng.server.store.lane.Changes.Saved;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.store.sql.StoredJson;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.Seats.Admission;
import dev.throng.server.zone.Seats.Admitted;
import dev.throng.server.zone.Seats.Gone;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The SQL for accounts' variables. A zone has them as one part of a character's state, which is
 * taken out of each save and put into each claim.
 */
final class AccountRows {
  private static final Logger LOG = LoggerFactory.getLogger(AccountRows.class);

  private AccountRows() {}

  /**
   * The rest of a state. Throws {@link StoredJson.Unfit} if the account's part cannot be stored.
   */
  static Map<String, Object> leaveOut(Stored state) {
    if (!state.fields().containsKey(PART)) {
      return state.fields();
    }
    var _ = textOf(state);
    var rest = new TreeMap<>(state.fields());
    rest.remove(PART);
    return rest;
  }

  /** If a character's own save is fenced out, its transaction is rolled back, and this with it. */
  static void save(Pipeline pipeline, Collection<Saved> saves) {
    var states = new TreeMap<Long, String>();
    for (Saved saved : saves) {
      if (saved.save().state().fields().containsKey(PART)) {
        states.put(saved.accountId(), textOf(saved.save().state()));
      }
    }
    if (!states.isEmpty()) {
      pipeline.execute(
          """
          insert into account_variables as a (account_id, state)
          select id, cast(state as json) from unnest(?, ?) n (id, state)
          on conflict (account_id) do update set state = excluded.state
          where cast(a.state as text) <> cast(excluded.state as text)
          """,
          longs(states.keySet(), id -> id),
          texts(states.values(), text -> text));
    }
  }

  /**
   * Adds to the claims that the statement before has made. It is a statement of its own, so that it
   * sees any save that the claim has had to wait for.
   *
   * @param admissions by account
   */
  static void claim(Pipeline pipeline, Collection<Long> accounts, Map<Long, Admission> admissions) {
    pipeline.query(
        row -> {
          String text = row.getString("state");
          admissions.computeIfPresent(
              row.getLong("account_id"),
              (_, admission) ->
                  admission instanceof Admitted(Claim claim)
                      ? with(claim, text).<Admission>map(Admitted::new).orElseGet(Gone::new)
                      : admission);
        },
        "select account_id, state from account_variables where account_id = any(?)",
        (Object) longs(accounts, id -> id));
  }

  private static Optional<Claim> with(Claim claim, String text) {
    try {
      var state = new TreeMap<>(claim.state().fields());
      state.put(PART, StoredJson.read(text).fields());
      return Optional.of(
          new Claim(
              claim.fence(),
              claim.identity(),
              claim.position(),
              claim.facing(),
              claim.level(),
              Stored.of(state),
              claim.estate(),
              claim.whereabouts()));
    } catch (StoredJson.Unfit e) {
      LOG.error(
          "Character {} cannot enter until the variables of account {} are mended: {}",
          claim.characterId(),
          claim.fence().accountId(),
          e.getMessage());
      return Optional.empty();
    }
  }

  private static String textOf(Stored state) {
    return StoredJson.write(state.table(PART).fields(), CharacterRows.MOST_STATE_BYTES);
  }
}
