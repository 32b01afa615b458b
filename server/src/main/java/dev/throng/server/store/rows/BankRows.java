package dev.throng.server.store.rows;

import static dev.throng.server.store.sql.Pipeline.longs;
import static dev.throng.server.store.sql.Pipeline.texts;

import dev.throng.engine.goods.BankAccess;
import dev.throng.engine.goods.BankChange;
import dev.throng.engine.goods.BankEntry;
import dev.throng.engine.goods.Quota;
import dev.throng.engine.rules.Goods;
import dev.throng.server.store.lane.Changes;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.store.sql.RowLocks;
import dev.throng.server.store.sql.StoredJson;
import dev.throng.server.store.sql.StoredText;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The lane's SQL for guilds' banks. */
final class BankRows {
  /** A member's guild is read first, for Citus. */
  private static final String MEMBERS =
      """
      with m as materialized (
        select character_id, guild, rank from guild_members where character_id = any(?))
      select m.character_id, m.guild, r.place = 0 as leads,
        'deposit' = any(r.permissions) as deposits, 'withdraw' = any(r.permissions) as withdraws,
        r.items_a_day, r.money_a_day, t.day, t.items, t.money
      from m join guild_ranks r on r.guild = m.guild and r.id = m.rank
      left join guild_takings t on t.guild = r.guild and t.character_id = m.character_id
      """;

  private BankRows() {}

  /**
   * Locks guilds and reads their banks' versions. It passes over one that another holds, whose bank
   * is most likely changing: a zone tries again sooner than the lane would, and holds up no save.
   */
  static void lock(
      Pipeline pipeline, RowLocks locks, Collection<Long> guilds, Map<Long, Long> versions) {
    locks.take(
        pipeline,
        "select id from guilds where id",
        guilds,
        "for no key update skip locked",
        row -> versions.put(row.getLong(1), 0L));
    pipeline.query(
        row -> versions.replace(row.getLong(1), row.getLong(2)),
        "select holder, latest from holdings where holder = any(?)",
        (Object) longs(guilds, id -> id));
  }

  static void readMembers(
      Pipeline pipeline, Collection<Long> characterIds, Map<Long, BankAccess> into) {
    pipeline.query(
        row -> into.put(row.getLong("character_id"), access(row)),
        MEMBERS,
        (Object) longs(characterIds, id -> id));
  }

  static void write(Pipeline pipeline, Changes changes) {
    if (!changes.banks.isEmpty()) {
      contents(pipeline, changes.banks);
      log(pipeline, changes.banks);
      takings(pipeline, changes.takings);
    }
  }

  /** Each row must be at the version on which its first change rests, whatever has been read. */
  private static void contents(Pipeline pipeline, List<BankChange> changes) {
    var follows = new TreeMap<Long, Long>();
    var last = new TreeMap<Long, BankChange>();
    for (BankChange change : changes) {
      follows.putIfAbsent(change.guild(), change.seen().version());
      last.put(change.guild(), change);
    }
    pipeline.forIds(
        changes.stream().filter(it -> it.seen().version() == 0).map(BankChange::guild).toList(),
        "insert into holdings (holder, kind) select unnest(?), 'guild' on conflict do nothing");
    pipeline.change(
        last.size(),
        """
        update holdings h set latest = n.latest, contents = cast(n.contents as json)
        from (select unnest(?), unnest(?), unnest(?), unnest(?)) n (holder, follows, latest, contents)
        where h.holder = n.holder and h.kind = 'guild' and h.epoch = 0 and h.latest = n.follows
        """,
        longs(last.keySet(), guild -> guild),
        longs(follows.values(), version -> version),
        longs(last.values(), BankRows::versionAfter),
        texts(last.values(), change -> HoldingJson.write(change.after())));
  }

  private static void log(Pipeline pipeline, List<BankChange> changes) {
    long[] guilds = longs(changes, BankChange::guild);
    pipeline.change(
        changes.size(),
        """
        insert into guild_bank_log (guild, version, name, goods, change, at)
        select guild, version, name, goods, change, timestamptz 'epoch' + at * interval '1 millisecond'
        from unnest(?, ?, ?, ?, ?, ?) n (guild, version, name, goods, change, at)
        """,
        guilds,
        longs(changes, BankRows::versionAfter),
        texts(changes, change -> StoredText.write(change.entry().name())),
        texts(changes, change -> change.entry().goods()),
        longs(changes, change -> change.entry().change()),
        longs(changes, change -> change.entry().atMs()));
    pipeline.execute(
        """
        delete from guild_bank_log l using (select unnest(?), unnest(?)) n (guild, version)
        where l.guild = n.guild and l.version = n.version
        """,
        guilds,
        longs(changes, change -> versionAfter(change) - BankEntry.KEPT));
  }

  /** Yesterday's rows stay, for a node whose clock is behind. */
  private static void takings(Pipeline pipeline, SortedMap<Long, BankAccess> takings) {
    if (takings.isEmpty()) {
      return;
    }
    long[] guilds = longs(takings.values(), BankAccess::guild);
    long[] days = longs(takings.values(), BankAccess::day);
    pipeline.execute(
        """
        delete from guild_takings t using (select unnest(?), unnest(?)) n (guild, day)
        where t.guild = n.guild and t.day < n.day - 1
        """,
        guilds,
        days);
    pipeline.change(
        takings.size(),
        """
        insert into guild_takings (guild, character_id, day, items, money)
        select unnest(?), unnest(?), unnest(?), unnest(?), cast(unnest(?) as json)
        on conflict (guild, character_id)
        do update set day = excluded.day, items = excluded.items, money = excluded.money
        """,
        guilds,
        longs(takings.keySet(), id -> id),
        days,
        longs(takings.values(), each -> each.taken().items()),
        texts(takings.values(), each -> StoredJson.write(each.taken().money(), Integer.MAX_VALUE)));
  }

  private static long versionAfter(BankChange change) {
    return change.seen().version() + 1;
  }

  private static BankAccess access(ResultSet row) throws SQLException {
    boolean leads = row.getBoolean("leads");
    return new BankAccess(
        row.getLong("guild"),
        leads || row.getBoolean("deposits"),
        leads || row.getBoolean("withdraws"),
        leads ? null : quota(row.getLong("items_a_day"), row.getString("money_a_day")),
        row.getLong("day"),
        quota(row.getLong("items"), row.getString("money")));
  }

  /** What is no amount allows nothing, and must not stop the lane. */
  private static Quota quota(long items, @Nullable String money) {
    var amounts = new TreeMap<String, Long>();
    try {
      StoredJson.read(money == null ? "{}" : money)
          .fields()
          .forEach(
              (id, value) -> {
                if (value instanceof Long amount) {
                  amounts.put(id, Math.clamp(amount, 0, Goods.MOST));
                }
              });
    } catch (StoredJson.Unfit e) {
      amounts.clear();
    }
    return new Quota(Math.clamp(items, 0, Goods.MOST), amounts);
  }
}
