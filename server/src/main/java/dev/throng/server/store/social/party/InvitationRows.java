package dev.throng.server.store.social.party;

import java.util.Collection;
import java.util.List;
import org.jdbi.v3.core.statement.Query;

/** Invitations to parties. */
public final class InvitationRows {
  private static final String COLUMNS = "inviter, invitee, expiry_ms";

  private final Rows rows;

  InvitationRows(Rows rows) {
    this.rows = rows;
  }

  /** Those from or to any of the characters that have not lapsed, oldest first. */
  public List<Invitation> of(Collection<Long> characters, long nowMs) {
    return read(
        rows.query(
                """
                select <columns> from party_invitations
                where realm = :realm and expiry_ms > :now and (inviter = any(:ids) or invitee = any(:ids))
                order by expiry_ms, inviter, invitee
                """,
                characters)
            .bind("now", nowMs));
  }

  /** It replaces one that has lapsed. */
  public void add(Invitation invitation) {
    rows.update(
            """
            insert into party_invitations (realm, inviter, invitee, expiry_ms)
            values (:realm, :inviter, :invitee, :expiryMs)
            on conflict (realm, inviter, invitee) do update set expiry_ms = excluded.expiry_ms
            """)
        .bindMethods(invitation)
        .execute();
    rows.concern(List.of(invitation.inviter(), invitation.invitee()));
  }

  /** Says whether there was one that had not lapsed. */
  public boolean remove(long inviter, long invitee, long nowMs) {
    return run(
            deletion("inviter = :from and invitee = :to").bind("from", inviter).bind("to", invitee))
        .stream()
        .anyMatch(invitation -> invitation.expiryMs() > nowMs);
  }

  public void removeFrom(long inviter) {
    run(deletion("inviter = :id").bind("id", inviter));
  }

  void removeAllOf(long characterId) {
    run(deletion("(inviter = :id or invitee = :id)").bind("id", characterId));
  }

  /** It passes over a row that is locked, and so cannot deadlock. */
  public int removeLapsed(long nowMs) {
    return rows.update(
            """
            delete from party_invitations where realm = :realm and (inviter, invitee) in (
              select inviter, invitee from party_invitations where realm = :realm and expiry_ms <= :now
              for update skip locked)
            """)
        .bind("now", nowMs)
        .execute();
  }

  private List<Invitation> run(Query deletion) {
    List<Invitation> removed = read(deletion);
    removed.forEach(each -> rows.concern(List.of(each.inviter(), each.invitee())));
    return removed;
  }

  private Query deletion(String condition) {
    return rows.query(
        "delete from party_invitations where realm = :realm and %s returning <columns>"
            .formatted(condition));
  }

  private static List<Invitation> read(Query query) {
    return query
        .define("columns", COLUMNS)
        .map((row, _) -> new Invitation(row.getLong(1), row.getLong(2), row.getLong(3)))
        .list();
  }
}
