package dev.throng.server.store.social.contacts;

import dev.throng.server.store.social.People;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** One character's list, locked, in a transaction that is about one other character. */
public final class Side {
  private final Handle sql;
  private final People.Entry owner;
  private final long other;
  private final Instant now;
  private final Map<Long, Tie> ties = new HashMap<>();

  Side(Handle sql, People.Entry owner, long other, Instant now) {
    this.sql = sql;
    this.owner = owner;
    this.other = other;
    this.now = now;
    long id = owner.characterId();
    sql.execute("delete from contacts where character_id = ? and expires_at <= ?", id, now);
    sql.select("select other, tie from contacts where character_id = ?", id)
        .map((row, _) -> Map.entry(row.getLong("other"), Tie.of(row.getString("tie"))))
        .forEach(row -> ties.put(row.getKey(), row.getValue()));
  }

  public People.Entry owner() {
    return owner;
  }

  /** What the other is to its owner. */
  public Tie tie() {
    return ties.getOrDefault(other, Tie.NONE);
  }

  public long count(Tie tie) {
    return ties.values().stream().filter(tie::equals).count();
  }

  public void set(Tie tie) {
    write(tie, null);
  }

  public void set(Tie tie, Duration life) {
    write(tie, now.plus(life));
  }

  public void clear() {
    if (ties.remove(other) != null) {
      sql.execute(
          "delete from contacts where character_id = ? and other = ?", owner.characterId(), other);
    }
  }

  private void write(Tie tie, @Nullable Instant expiry) {
    clear();
    ties.put(other, tie);
    sql.createUpdate(
            """
            insert into contacts (character_id, other, tie, since, expires_at)
            values (:owner, :other, :tie, :now, :expiry)
            """)
        .bind("owner", owner.characterId())
        .bind("other", other)
        .bind("tie", tie.label())
        .bind("now", now)
        .bindByType("expiry", expiry, Instant.class)
        .execute();
  }
}
