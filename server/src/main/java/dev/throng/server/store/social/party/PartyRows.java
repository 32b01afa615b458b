package dev.throng.server.store.social.party;

import dev.throng.engine.rules.PartyRules;
import dev.throng.server.store.social.party.StoredParty.Member;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.statement.Query;

/** Parties and their members. One that is to be changed must have been locked. */
public final class PartyRows {
  private static final String SELECT =
      """
      select p.id, p.leader, p.loot, p.activity, m.character_id, m.role, m.seen_ms
      from parties p join party_members m on m.realm = p.realm and m.party = p.id
      where p.realm = :realm and p.id in (%s) order by p.id, m.place
      """;

  private static final String OF_CHARACTERS =
      "select party from party_members where realm = :realm and character_id = any(:ids)";

  private final Rows rows;

  PartyRows(Rows rows) {
    this.rows = rows;
  }

  public List<StoredParty> of(Collection<Long> characters) {
    return read(rows.query(SELECT.formatted(OF_CHARACTERS), characters));
  }

  /** The characters must be locked, so that none joins another party meanwhile. */
  public List<StoredParty> lockOf(Collection<Long> characters) {
    List<Long> locked =
        rows.query(
                "select id from parties where realm = :realm and id in (%s) order by id for update"
                    .formatted(OF_CHARACTERS),
                characters)
            .mapTo(Long.class)
            .list();
    return locked.isEmpty() ? List.of() : of(characters);
  }

  public Optional<StoredParty> lockOf(long characterId) {
    return lockOf(List.of(characterId)).stream().findFirst();
  }

  /** Some of those with a member unseen since one time, or a leader unseen since another. */
  public List<StoredParty> neglected(long memberMs, long leaderMs, int most) {
    String which =
        """
        select o.party from party_members o join parties q on q.realm = o.realm and q.id = o.party
        where o.realm = :realm group by o.party
        having min(o.seen_ms) < :member
          or (bool_or(o.character_id = q.leader and o.seen_ms < :leader) and max(o.seen_ms) >= :leader)
        order by min(o.seen_ms) limit :most
        """;
    return read(
        rows.query(SELECT.formatted(which))
            .bind("member", memberMs)
            .bind("leader", leaderMs)
            .bind("most", most));
  }

  /** Notes that members are online. It passes over a row that is locked, and so cannot deadlock. */
  public int see(Collection<Long> characters, long nowMs) {
    return rows.update(
            """
            update party_members set seen_ms = :now where realm = :realm and character_id in (
              select character_id from party_members where realm = :realm and character_id = any(:ids)
              for update skip locked)
            """,
            characters)
        .bind("now", nowMs)
        .execute();
  }

  public void found(StoredParty party) {
    rows.update(
            """
            insert into parties (realm, id, leader, loot, activity)
            values (:realm, :id, :leader, :loot, :activity)
            """)
        .bind("id", party.id())
        .bind("leader", party.leader())
        .bind("loot", Rows.spell(party.loot()))
        .bind("activity", party.activity())
        .execute();
    party.members().forEach(member -> add(party, member));
  }

  public void add(StoredParty party, Member member) {
    rows.update(
            """
            insert into party_members (realm, character_id, party, place, role, seen_ms)
            select :realm, :characterId, :party, coalesce(max(place), 0) + 1, :role, :seenMs
            from party_members where realm = :realm and party = :party
            """)
        .bind("party", party.id())
        .bindMethods(member)
        .execute();
    rows.concern(party.characters());
    rows.concerned.add(member.characterId());
  }

  /** A party that is left with one member ends. One that loses its leader gets another. */
  public void remove(StoredParty party, long characterId, Set<Long> online) {
    if (party.members().size() <= 2) {
      dissolve(party);
      return;
    }
    rows.update("delete from party_members where realm = :realm and character_id = :id")
        .bind("id", characterId)
        .execute();
    rows.concern(party.characters());
    if (party.leader() == characterId) {
      setLeader(party, heirOf(party, online));
    }
  }

  public void dissolve(StoredParty party) {
    rows.update("delete from party_members where realm = :realm and party = :id")
        .bind("id", party.id())
        .execute();
    rows.update("delete from parties where realm = :realm and id = :id")
        .bind("id", party.id())
        .execute();
    rows.concern(party.characters());
  }

  public void setLeader(StoredParty party, long leader) {
    rows.update("update parties set leader = :leader where realm = :realm and id = :id")
        .bind("id", party.id())
        .bind("leader", leader)
        .execute();
    rows.concern(party.characters());
  }

  public void setLoot(StoredParty party, PartyRules.Loot loot) {
    rows.update("update parties set loot = :loot where realm = :realm and id = :id")
        .bind("id", party.id())
        .bind("loot", Rows.spell(loot))
        .execute();
    rows.concern(party.characters());
  }

  /** The member of longest standing who is online, or else the one who was seen last. */
  public static long heirOf(StoredParty party, Set<Long> online) {
    List<Member> others =
        party.members().stream().filter(member -> member.characterId() != party.leader()).toList();
    return others.stream()
        .filter(member -> online.contains(member.characterId()))
        .findFirst()
        .orElseGet(() -> Collections.max(others, Comparator.comparingLong(Member::seenMs)))
        .characterId();
  }

  private static List<StoredParty> read(Query query) {
    var parties = new ArrayList<StoredParty>();
    return query.reduceResultSet(
        parties,
        (all, row, _) -> {
          if (all.isEmpty() || all.getLast().id() != row.getLong("id")) {
            var loot = PartyRules.Loot.valueOf(row.getString("loot").toUpperCase(Locale.ROOT));
            all.add(
                new StoredParty(
                    row.getLong("id"),
                    row.getLong("leader"),
                    loot,
                    row.getString("activity"),
                    new ArrayList<>()));
          }
          all.getLast()
              .members()
              .add(
                  new Member(
                      row.getLong("character_id"), row.getString("role"), row.getLong("seen_ms")));
          return all;
        });
  }
}
