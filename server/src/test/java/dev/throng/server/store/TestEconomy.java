package dev.throng.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.throng.engine.goods.Holding;
import dev.throng.server.audit.Audit;
import dev.throng.server.store.link.DatabaseUrl;
import dev.throng.server.store.rows.HoldingJson;
import dev.throng.server.store.schema.Schema;
import dev.throng.server.store.sql.RowLocks;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.function.LongSupplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Real tables that a class of tests shares, since emptying them costs less than making them. */
public final class TestEconomy implements AutoCloseable {
  /** The one node that is enrolled. Each {@link SteppedNode} passes for it. */
  public static final long NODE = 1;

  public static final long ANN = 1;
  public static final long BOB = 2;
  public static final long CAT = 3;

  /** Of Ann's account. */
  public static final long AMY = 4;

  /** Ann leads it, and Bob is an officer, who may take 2 items and 30 gold in a day. */
  public static final long GUILD = 1L << 50;

  public final TestDatabase database = TestDatabase.create();
  private final HikariDataSource pool;
  private final Handle sql;
  private final Tables tables;

  public TestEconomy() {
    try {
      Schema.migrate(DatabaseUrl.parse(database.url()), Duration.ZERO);
      pool = poolAt(database.url());
      tables = Tables.at(database.url());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    sql = Jdbi.open(database.url());
  }

  static HikariDataSource poolAt(String url) throws IOException {
    return Store.lanePool(DatabaseUrl.parse(url), new SimpleMeterRegistry());
  }

  public static long accountOf(long characterId) {
    return characterId == AMY ? ANN : characterId;
  }

  /** Leaves four characters, who have never entered, and a guild. */
  public void reset() {
    TestDatabase.enrol(sql, NODE);
    sql.execute(
        """
        delete from characters; delete from character_names; delete from families; delete from seats;
        delete from holdings; delete from unique_items; delete from ledger; delete from letters;
        insert into characters (id, account_id, realm, name, class)
        values (1, 1, 'r', 'Ann', 'pedlar'), (2, 2, 'r', 'Bob', 'pedlar'),
          (3, 3, 'r', 'Cat', 'pedlar'), (4, 1, 'r', 'Amy', 'pedlar');
        insert into character_names select 'fold1:' || lower(name), realm, id from characters;
        delete from guilds; delete from guild_members; delete from guild_takings;
        delete from guild_bank_log;
        insert into guilds (id, realm, name, leader, founded_at)
        values (1::bigint << 50, 'r', 'Foxes', 1, now());
        insert into guild_ranks (guild, id, place, name, permissions, items_a_day, money_a_day)
        select id, r.* from guilds, (values (1, 0, 'Leader', '{}'::text[], 0, '{}'::json),
          (2, 1, 'Officer', '{deposit,withdraw}', 2, '{"gold": 30}'), (3, 2, 'Member', '{}', 9, '{}')) r;
        insert into guild_members (character_id, guild, rank, joined_at)
        select n, id, n, now() from guilds, generate_series(1, 2) n
        """);
  }

  public SteppedNode node(LongSupplier nanos) {
    return node(nanos, RowLocks.TOGETHER);
  }

  SteppedNode node(LongSupplier nanos, RowLocks locks) {
    return new SteppedNode(pool, nanos, locks);
  }

  public Holding holding(long holder) {
    List<String> found = select("select contents from holdings where holder = ?", holder);
    return HoldingJson.read(found.isEmpty() ? null : found.getFirst());
  }

  /** The first column of each row. */
  public List<String> select(String query, Object... values) {
    return sql.select(query, values).mapTo(String.class).list();
  }

  void execute(String statement, Object... values) {
    sql.execute(statement, values);
  }

  public void assertBalances(String when) {
    try {
      assertThat(Audit.of(tables, 10).findings()).as("the audit %s", when).isEmpty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    sql.close();
    pool.close();
  }
}
