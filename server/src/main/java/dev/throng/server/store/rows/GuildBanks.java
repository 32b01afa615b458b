package dev.throng.server.store.rows;

import dev.throng.engine.goods.BankAccess;
import dev.throng.engine.goods.BankEntry;
import dev.throng.engine.goods.BankReply;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.store.sql.StoredText;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Guilds' banks, for all but the lane. Calls block. */
public final class GuildBanks {
  private GuildBanks() {}

  /**
   * The bank of a character's guild. It takes no lock, since a commit checks all that it rests on.
   *
   * @throws HoldingJson.Damaged if its goods cannot be read
   */
  public static BankReply read(Jdbi jdbi, long characterId) {
    return jdbi.withHandle(
        sql -> {
          var found = new HashMap<Long, BankAccess>();
          var pipeline = new Pipeline();
          BankRows.readMembers(pipeline, List.of(characterId), found);
          pipeline.run(sql);
          BankAccess access = found.get(characterId);
          return access == null ? new BankReply.NoGuild() : read(sql, access);
        });
  }

  /** For whoever has locked the guild's row. One that cannot be read may hold anything. */
  public static boolean isEmpty(Handle sql, long guild) {
    try {
      return sql.select("select contents from holdings where holder = ?", guild)
          .mapTo(String.class)
          .findOne()
          .map(contents -> HoldingJson.read(contents).isEmpty())
          .orElse(true);
    } catch (HoldingJson.Damaged e) {
      return false;
    }
  }

  /**
   * Closes the bank of a guild that is locked, and deleted in the same transaction. Whatever is in
   * it stays, as a deleted character's goods do, so that the ledger still balances.
   */
  public static void close(Handle sql, long guild) {
    sql.execute("update holdings set epoch = epoch + 1 where holder = ?", guild);
    sql.execute("delete from guild_takings where guild = ?", guild);
    sql.execute("delete from guild_bank_log where guild = ?", guild);
  }

  /** One statement, so that the goods and the log are those of the version. */
  private static BankReply read(Handle sql, BankAccess access) {
    return sql.select(
            """
            select g.name, h.latest, h.contents, l.*
            from guilds g left join holdings h on h.holder = g.id,
            lateral (
              select array_agg(name order by version desc) as names,
                array_agg(goods order by version desc) as goods,
                array_agg(change order by version desc) as changes,
                array_agg(cast(extract(epoch from at) * 1000 as bigint) order by version desc) as times
              from guild_bank_log where guild = g.id) l
            where g.id = ?
            """,
            access.guild())
        .<BankReply>map(
            (row, _) ->
                new BankReply.Seen(
                    row.getString("name"),
                    access,
                    row.getLong("latest"),
                    HoldingJson.read(row.getString("contents")),
                    log(row)))
        .findOne()
        .orElseGet(BankReply.NoGuild::new);
  }

  private static List<BankEntry> log(ResultSet row) throws SQLException {
    if (row.getArray("names") == null) {
      return List.of();
    }
    var names = (String[]) row.getArray("names").getArray();
    var goods = (String[]) row.getArray("goods").getArray();
    var changes = (Long[]) row.getArray("changes").getArray();
    var times = (Long[]) row.getArray("times").getArray();
    return IntStream.range(0, names.length)
        .mapToObj(i -> new BankEntry(StoredText.read(names[i]), goods[i], changes[i], times[i]))
        .toList();
  }
}
