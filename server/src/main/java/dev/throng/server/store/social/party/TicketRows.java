package dev.throng.server.store.social.party;

import dev.throng.server.store.social.party.Ticket.Place;
import dev.throng.server.store.social.party.Ticket.Stage;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jdbi.v3.core.statement.Query;

/** The group finder's queue. It must be locked before any of it is changed. */
public final class TicketRows {
  private static final String SELECT =
      """
      select character_id, activity, roles, since_ms, seen_ms, stage, match, size, role, expiry_ms
      from finder_tickets where realm = :realm and %s order by since_ms, character_id
      """;

  /** How many wait for an activity, and would take a role. */
  public record Demand(String activity, String role, int waiting) {}

  private final Rows rows;

  TicketRows(Rows rows) {
    this.rows = rows;
  }

  public void lock() {
    rows.query(
            "select count(pg_advisory_xact_lock('finder_tickets'::regclass::oid::int, hashtext(:realm)))")
        .mapTo(Long.class)
        .one();
  }

  /** The longest waiting first, as in every list. */
  public List<Ticket> all() {
    return read(rows.query(SELECT.formatted("true")));
  }

  public List<Ticket> of(Collection<Long> characters) {
    return read(rows.query(SELECT.formatted("character_id = any(:ids)"), characters));
  }

  public Optional<Ticket> of(long characterId) {
    return of(List.of(characterId)).stream().findFirst();
  }

  public List<Ticket> inMatches(Collection<Long> matches) {
    return matches.isEmpty()
        ? List.of()
        : read(rows.query(SELECT.formatted("match = any(:ids)"), matches));
  }

  public int count(String activity) {
    return rows.query(
            "select count(*) from finder_tickets where realm = :realm and activity = :activity")
        .bind("activity", activity)
        .mapTo(Integer.class)
        .one();
  }

  public List<Demand> demand() {
    return rows.query(
            """
            select activity, offered, count(*) from finder_tickets, unnest(roles) offered
            where realm = :realm and stage = 'queued' group by activity, offered
            """)
        .map((row, _) -> new Demand(row.getString(1), row.getString(2), row.getInt(3)))
        .list();
  }

  public void add(long characterId, String activity, List<String> roles, long nowMs) {
    rows.update(
            """
            insert into finder_tickets (realm, character_id, activity, roles, since_ms, seen_ms, stage)
            values (:realm, :id, :activity, :roles, :now, :now, 'queued')
            """)
        .bind("id", characterId)
        .bind("activity", activity)
        .bindArray("roles", String.class, roles)
        .bind("now", nowMs)
        .execute();
    rows.concerned.add(characterId);
  }

  public void move(long characterId, Stage stage, Place place) {
    rows.update(
            """
            update finder_tickets
            set stage = :stage, match = :match, size = :size, role = :role, expiry_ms = :expiryMs
            where realm = :realm and character_id = :id
            """)
        .bind("id", characterId)
        .bind("stage", Rows.spell(stage))
        .bindMethods(place)
        .execute();
    rows.concerned.add(characterId);
  }

  public void remove(long characterId) {
    rows.update("delete from finder_tickets where realm = :realm and character_id = :id")
        .bind("id", characterId)
        .execute();
    rows.concerned.add(characterId);
  }

  /** Notes that characters are online, unless that was noted since some time. */
  public void see(Collection<Long> characters, long nowMs, long unlessSinceMs) {
    rows.update(
            """
            update finder_tickets set seen_ms = :now
            where realm = :realm and character_id = any(:ids) and seen_ms < :since
            """,
            characters)
        .bind("now", nowMs)
        .bind("since", unlessSinceMs)
        .execute();
  }

  private static List<Ticket> read(Query query) {
    return query
        .map(
            (row, _) ->
                new Ticket(
                    row.getLong("character_id"),
                    row.getString("activity"),
                    List.of((String[]) row.getArray("roles").getArray()),
                    row.getLong("since_ms"),
                    row.getLong("seen_ms"),
                    Stage.valueOf(row.getString("stage").toUpperCase(Locale.ROOT)),
                    new Place(
                        row.getLong("match"),
                        row.getInt("size"),
                        row.getString("role"),
                        row.getLong("expiry_ms"))))
        .list();
  }
}
