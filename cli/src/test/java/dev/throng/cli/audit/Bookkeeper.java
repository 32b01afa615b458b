package dev.throng.cli.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.game.Run;
import dev.throng.cli.node.TestDatabase;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Unique;
import dev.throng.server.store.Store;
import dev.throng.server.store.rows.HoldingJson;
import dev.throng.server.text.NameKeys;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Keeps honest books in a database by hand, a day for each operation, for a test to spoil. */
final class Bookkeeper implements AutoCloseable {
  static final long NOBODY = 0;
  static final long ALICE = 1;
  static final long BOB = 2;
  static final long ALICES_FAMILY = 1L << 32;
  static final long SWORD = ALICES_FAMILY + 1;
  static final long LETTER = ALICES_FAMILY + 2;

  static final long GUILD = 2L << 32;

  private static String sharedUrl;

  final String url;
  final Handle sql;
  private Instant day = Instant.parse("2020-01-01T12:00:00.000001Z");
  private long operation;

  Bookkeeper(String url) {
    this.url = url;
    sql = Jdbi.open(url);
  }

  /** Empties the one database that these tests share, since migrating a new one is slow. */
  static Bookkeeper withEmptyBooks() throws IOException {
    if (sharedUrl == null) {
      sharedUrl = migrated(TestDatabase.create());
    }
    var keeper = new Bookkeeper(sharedUrl);
    String tables =
        """
        select tablename from pg_tables
        where schemaname = 'public' and tablename <> 'throng_migrations'
        """;
    for (String table : keeper.sql.select(tables).mapTo(String.class).list()) {
      keeper.sql.execute("delete from " + table);
    }
    return keeper;
  }

  static String migrated(String url) throws IOException {
    Store.open(url, Duration.ZERO, new SimpleMeterRegistry()).close();
    return url;
  }

  /** From 1 to 6 January, a sword goes from Alice to Bob by trade, and back by letter. */
  Bookkeeper tellStory() {
    character(ALICE, "Alice", "main");
    character(BOB, "Bob", "main");
    sql.execute("insert into families values (?, 'main', ?)", ALICE, ALICES_FAMILY);
    sql.execute("insert into holdings (holder, kind) values (?, 'family')", ALICES_FAMILY);
    gold("start", NOBODY, ALICE, 100);
    sword("loot", NOBODY, ALICE);
    sword("trade", ALICE, BOB);
    sql.execute(
        """
        insert into letters (id, recipient, sender, sender_name, subject, body, sent_at)
        values (?, ?, ?, 'Bob', '', '', now())
        """,
        LETTER,
        ALICE,
        BOB);
    sql.execute("insert into holdings (holder, kind) values (?, 'letter')", LETTER);
    sword("mail", BOB, LETTER);
    gold("bank", ALICE, ALICES_FAMILY, 30);
    gold("buy", ALICE, NOBODY, 5);
    return this;
  }

  void character(long id, String name, String realm) {
    sql.execute(
        "insert into characters (id, account_id, realm, name) values (?, ?, ?, ?)",
        id,
        id,
        realm,
        name);
    sql.execute(
        "insert into character_names values (?, ?, ?)", NameKeys.of(name).getFirst(), realm, id);
    sql.execute("insert into holdings (holder, kind) values (?, 'character')", id);
  }

  /** Alice gives it 9 gold. */
  void foundGuild(String name) {
    sql.execute(
        "insert into guilds (id, realm, name, leader, founded_at) values (?, 'main', ?, 1, now())",
        GUILD,
        name);
    sql.execute(
        "insert into guild_names values (?, 'main', ?)", NameKeys.of(name).getFirst(), GUILD);
    sql.execute("insert into holdings (holder, kind) values (?, 'guild')", GUILD);
    gold("guild", ALICE, GUILD, 9);
  }

  void gold(String reason, long from, long to, long amount) {
    edit(from, holding -> holding.withMoney("gold", holding.money("gold") - amount));
    edit(to, holding -> holding.withMoney("gold", holding.money("gold") + amount));
    record(reason, from, to, "gold", amount, null);
  }

  void sword(String reason, long from, long to) {
    edit(from, Bookkeeper::withoutSword);
    edit(to, Bookkeeper::withSword);
    sql.execute("delete from unique_items where id = ?", SWORD);
    if (to != NOBODY) {
      sql.execute("insert into unique_items values (?, 'sword', ?)", SWORD, to);
    }
    record(reason, from, to, "sword", 1, SWORD);
  }

  /** Changes a holding, and tells the ledger nothing. */
  void edit(long holder, UnaryOperator<Holding> change) {
    if (holder != NOBODY) {
      String text =
          sql.select("select contents from holdings where holder = ?", holder)
              .mapTo(String.class)
              .one();
      sql.execute(
          "update holdings set contents = ?::json where holder = ?",
          HoldingJson.write(change.apply(HoldingJson.read(text))),
          holder);
    }
  }

  static Holding withSword(Holding holding) {
    return holding.with(Slot.of(Slot.Place.BAG, holding.stacks().size()), sword());
  }

  static Holding withoutSword(Holding holding) {
    return holding.with(Slot.of(Slot.Place.BAG, 0), null);
  }

  static Stack sword() {
    return new Stack("sword", 1, false, new Unique(SWORD, new TreeMap<>(), 0, 0, new TreeMap<>()));
  }

  long count(String table) {
    return sql.select("select count(*) from " + table).mapTo(Long.class).one();
  }

  Run audit(String... flags) {
    return Run.throng(
        Stream.concat(Stream.of("audit", "--database", url), Stream.of(flags))
            .toArray(String[]::new));
  }

  /** The lines between an audit's first and last, which must have found faults. */
  List<String> findings(String... flags) {
    Run run = audit(flags);
    assertThat(run.status()).as(run.output()).isEqualTo(AuditCommand.FAULTS_FOUND);
    List<String> lines = run.output().lines().toList();
    return lines.subList(1, lines.size() - 1);
  }

  void assertSound() {
    Run run = audit();
    assertThat(run.output()).endsWith("No faults.\n");
    assertThat(run.status()).isZero();
  }

  @Override
  public void close() {
    sql.close();
  }

  private void record(String reason, long from, long to, String item, long count, Long id) {
    sql.execute(
        """
        insert into ledger (holder, operation, line, at, other, change, unique_id, item, reason, detail)
        select holder, ?, 0, ?, other, change, ?::bigint, ?, ?, ''
        from (values (?, ?, ?), (?, ?, ?)) side (holder, other, change) where holder <> 0
        """,
        ++operation,
        day,
        id,
        item,
        reason,
        from,
        to,
        -count,
        to,
        from,
        count);
    day = day.plus(Duration.ofDays(1));
  }
}
