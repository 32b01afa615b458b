package dev.throng.server.audit;

import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.Transfer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Puts names to holders' ids. It remembers each, so ask only about what will be shown. */
final class Directory {
  private static final long FIRST_ID_ABOVE_CHARACTERS = Estate.FIRST_BLOCK << Estate.ID_BITS;

  private final Handle sql;
  private final Map<Long, Holder> known = new HashMap<>();

  private record Ends(long sender, long recipient) {}

  Directory(Handle sql) {
    this.sql = sql;
  }

  Holder find(long id) {
    Holder holder = known.get(id);
    if (holder == null) {
      holder = lookUp(id);
      known.put(id, holder);
    }
    return holder;
  }

  private Holder lookUp(long id) {
    if (id == Transfer.NOBODY) {
      return new Holder(id, Holder.Kind.NOBODY, List.of());
    } else if (id < FIRST_ID_ABOVE_CHARACTERS) {
      return new Holder(
          id, Holder.Kind.CHARACTER, names("select name from characters where id = ?", id));
    } else if (startsBlock(id) && isGuild(id)) {
      return new Holder(id, Holder.Kind.GUILD, names("select name from guilds where id = ?", id));
    } else if (startsBlock(id)) {
      String members =
          """
          select name from families join characters using (account_id, realm)
          where holder = ? order by id
          """;
      return new Holder(id, Holder.Kind.FAMILY, names(members, id));
    }
    return letter(id)
        .map(ends -> List.of(nameOf(ends.sender()), nameOf(ends.recipient())))
        .map(names -> new Holder(id, Holder.Kind.LETTER, names))
        .orElse(new Holder(id, Holder.Kind.UNKNOWN, List.of()));
  }

  /** A family or a guild takes the first id of a block, which no letter can. */
  private static boolean startsBlock(long id) {
    return Long.numberOfTrailingZeros(id) >= Estate.ID_BITS;
  }

  /** One that has ended keeps its holding, and one whose bank is unused has none yet. */
  private boolean isGuild(long id) {
    return sql.createQuery(
            """
            select exists (select from guilds where id = :id)
              or exists (select from holdings where holder = :id and kind = 'guild')
            """)
        .bind("id", id)
        .mapTo(Boolean.class)
        .one();
  }

  /** Of a letter that has been deleted, the ledger says who filled it and who emptied it. */
  private Optional<Ends> letter(long id) {
    return sql.createQuery(
            """
            select sender, recipient, 1 as preference from letters where id = :id
            union all
            select min(other) filter (where change > 0), min(other) filter (where change < 0), 2
            from ledger where holder = :id having count(*) > 0
            order by preference limit 1
            """)
        .bind("id", id)
        .map((row, _) -> new Ends(row.getLong(1), row.getLong(2)))
        .findOne();
  }

  private String nameOf(long id) {
    boolean named = id < FIRST_ID_ABOVE_CHARACTERS || startsBlock(id);
    return named ? find(id).names().stream().findFirst().orElse("") : "";
  }

  private List<String> names(String query, long id) {
    return sql.select(query, id).mapTo(String.class).list();
  }
}
