package dev.throng.server.store.social.party;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.throng.server.store.social.People;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.Update;

/** One realm's rows, on one connection. */
public final class Rows {
  final Handle sql;
  final String realm;
  final Set<Long> concerned = new TreeSet<>();

  Rows(Handle sql, String realm) {
    this.sql = sql;
    this.realm = realm;
  }

  public PartyRows parties() {
    return new PartyRows(this);
  }

  public InvitationRows invitations() {
    return new InvitationRows(this);
  }

  public TicketRows tickets() {
    return new TicketRows(this);
  }

  /** The locks are advisory, as one who is in no party has no row, and saves must not wait. */
  public void lock(Collection<Long> characters) {
    sql.createQuery(
            "select count(pg_advisory_xact_lock('party_members'::regclass::oid::bigint << 32 | id)) from unnest(:ids) id")
        .bindArray("ids", Long.class, new TreeSet<>(characters))
        .mapTo(Long.class)
        .one();
  }

  /** Has characters read again for a change that is not to rows of their own. */
  public void concern(Collection<Long> characters) {
    concerned.addAll(characters);
  }

  public Optional<People.Entry> find(List<String> nameKeys) {
    return People.find(sql, realm, nameKeys);
  }

  /** Those that have been deleted are left out. */
  public Map<Long, People.Entry> people(Collection<Long> characters) {
    return People.byId(sql, characters);
  }

  public boolean areEstranged(long one, long other) {
    return People.areEstranged(sql, one, other);
  }

  /** By character, those of the others whom it has blocked. */
  public Map<Long, Set<Long>> blocksAmong(Collection<Long> characters) {
    return sql.createQuery(
            """
            select character_id, other from contacts
            where tie = 'blocked' and character_id = any(:ids) and other = any(:ids)
            """)
        .bindArray("ids", Long.class, characters)
        .map((row, _) -> Map.entry(row.getLong(1), row.getLong(2)))
        .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toSet())));
  }

  /** Whether any of them is in a party, or has given or been given an invitation. */
  public boolean involve(Collection<Long> characters) {
    return query(
            """
            select exists (select from party_members where realm = :realm and character_id = any(:ids))
              or exists (select from party_invitations
                where realm = :realm and (inviter = any(:ids) or invitee = any(:ids)))
            """,
            characters)
        .mapTo(Boolean.class)
        .one();
  }

  public long nextPartyId() {
    return sql.select("select nextval('party_ids')").mapTo(Long.class).one();
  }

  Query query(String text) {
    return sql.createQuery(text).bind("realm", realm);
  }

  Query query(String text, Collection<Long> ids) {
    return query(text).bindArray("ids", Long.class, ids);
  }

  Update update(String text) {
    return sql.createUpdate(text).bind("realm", realm);
  }

  Update update(String text, Collection<Long> ids) {
    return update(text).bindArray("ids", Long.class, ids);
  }

  static String spell(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
