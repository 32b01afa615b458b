package dev.throng.server.store.social.guild;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.throng.engine.rules.GuildRules.Permission;
import dev.throng.server.store.sql.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** The table {@code guild_ranks}. */
final class RankRows {
  private static final int MOST_MONEY_BYTES = 64 * 1_024;

  private RankRows() {}

  /** By guild, and highest first. */
  static Map<Long, List<Rank>> read(Handle sql, Collection<Long> guilds) {
    return sql.createQuery(
            """
            select guild, id, place, name, permissions, items_a_day, money_a_day
            from guild_ranks where guild = any(:guilds) order by place
            """)
        .bindArray("guilds", Long.class, guilds)
        .map((row, _) -> Map.entry(row.getLong("guild"), rank(row)))
        .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toList())));
  }

  static void replace(Handle sql, long guild, List<Rank> ranks) {
    sql.execute("delete from guild_ranks where guild = ?", guild);
    PreparedBatch batch =
        sql.prepareBatch(
            """
            insert into guild_ranks (guild, id, place, name, permissions, items_a_day, money_a_day)
            values (:guild, :id, :place, :name, :permissions, :items, cast(:money as json))
            """);
    for (Rank rank : ranks) {
      List<String> permissions = rank.permissions().stream().sorted().map(RankRows::word).toList();
      batch
          .bind("guild", guild)
          .bind("id", rank.id())
          .bind("place", rank.place())
          .bind("name", rank.name())
          .bindArray("permissions", String.class, permissions)
          .bind("items", rank.itemsADay())
          .bind("money", StoredJson.write(rank.moneyADay(), MOST_MONEY_BYTES))
          .add();
    }
    batch.execute();
  }

  private static Rank rank(ResultSet row) throws SQLException {
    List<String> words = List.of((String[]) row.getArray("permissions").getArray());
    EnumSet<Permission> permissions = EnumSet.allOf(Permission.class);
    permissions.removeIf(permission -> !words.contains(word(permission)));
    var money = new TreeMap<String, Long>();
    StoredJson.read(row.getString("money_a_day"))
        .fields()
        .forEach((currency, most) -> money.put(currency, most instanceof Long whole ? whole : 0L));
    return new Rank(
        row.getInt("id"),
        row.getInt("place"),
        row.getString("name"),
        permissions,
        row.getLong("items_a_day"),
        money);
  }

  private static String word(Permission permission) {
    return permission.name().toLowerCase(Locale.ROOT);
  }
}
