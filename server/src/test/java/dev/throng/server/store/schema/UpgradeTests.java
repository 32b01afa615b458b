package dev.throng.server.store.schema;

import static dev.throng.server.cluster.DirectoryContract.IDLE;
import static dev.throng.server.cluster.DirectoryContract.LEASE;
import static dev.throng.server.cluster.DirectoryContract.card;
import static dev.throng.server.store.SteppedNode.admitted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.throng.engine.Identity;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.goods.MailReply;
import dev.throng.engine.map.ObjectChange;
import dev.throng.protocol.movement.Position;
import dev.throng.server.store.Eventually;
import dev.throng.server.store.Roster;
import dev.throng.server.store.Store;
import dev.throng.server.store.Tables;
import dev.throng.server.store.TestDatabase;
import dev.throng.server.store.link.DatabaseUrl;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Save;
import dev.throng.server.zone.CharacterStore.Stay;
import dev.throng.server.zone.ZoneId;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A node of this build, beside a later build that migrates its database. */
@Timeout(120)
class UpgradeTests {
  private static final Duration AMPLE = Duration.ofSeconds(60);

  private final TestDatabase database = TestDatabase.create();
  private final MeterRegistry meters = new SimpleMeterRegistry();
  @AutoClose private final Store store = open(meters);
  private final long node = store.directory().enrol(card("old"), IDLE, LEASE, false);
  private final int own =
      Integer.parseInt(database.select("select schema_version from nodes").getFirst());
  @TempDir private Path later;
  private int plays;

  UpgradeTests() throws IOException {}

  @Test
  void nodeRunsOnAndRestartsAfterACompatibleMigration() throws IOException {
    for (int i = 0; i < 6; i++) {
      play(store); // Until the driver has prepared each statement.
    }
    var widen = new StringBuilder("select shut_out_before(%d);".formatted(own));
    database.select("select tablename from pg_tables where schemaname = current_schema").stream()
        .filter(table -> !table.equals("throng_migrations"))
        .forEach(table -> widen.append("alter table " + table + " add later text default 'new';"));
    add(own + 1, widen.toString());
    add(
        own + 2,
        "drop index concurrently if exists i; create index concurrently i on seats (later);");

    assertThat(migrate(AMPLE).version()).isEqualTo(own + 2);

    play(store);
    assertThat(meters.counter("throng.store.failures").count()).isZero();
    try (Store restarted = open(new SimpleMeterRegistry())) {
      play(restarted);
      assertThat(restarted.directory().enrol(card("old"), IDLE, LEASE, true)).isGreaterThan(node);
    }
    assertThat(Tables.at(database.url())).isNotNull();
  }

  @Test
  void incompatibleMigrationWaitsForOldNodesToStopAndThenKeepsThemOut() throws IOException {
    add(own + 1, "-- This build no longer uses the facing.");
    add(
        own + 2,
        "select shut_out_before(%d); alter table characters drop facing;".formatted(own + 1));

    assertThatIOException()
        .isThrownBy(() -> migrate(AMPLE))
        .withMessageEndingWith("stop them: old");
    play(store);

    store.directory().resign(node);
    migrate(AMPLE);

    String refusal = "version %d or later, but this has %d".formatted(own + 1, own);
    assertThatIOException()
        .isThrownBy(() -> open(new SimpleMeterRegistry()))
        .withMessageContainingAll("newer Throng", refusal);
    assertThatIOException()
        .isThrownBy(() -> Tables.at(database.url()))
        .withMessageContaining(refusal);
    assertThatIllegalStateException()
        .isThrownBy(() -> store.directory().enrol(card("old"), IDLE, LEASE, true));
  }

  @Test
  void migrationThatMustWaitForATableLetsRenewalsPast() throws Exception {
    add(own + 1, "alter table nodes add rack text;");
    var migration = new FutureTask<>(() -> migrate(AMPLE));
    try (Handle backup = Jdbi.open(database.url())) {
      backup.begin().execute("select from nodes");
      assertThatIOException()
          .isThrownBy(() -> migrate(Duration.ZERO))
          .withMessageContaining("lock timeout");

      Thread.startVirtualThread(migration);
      var attempts = new HashSet<String>();
      Eventually.holds(
          "it has tried twice",
          () -> {
            attempts.addAll(
                backup
                    .select("select waitstart from pg_locks where waitstart is not null")
                    .mapTo(String.class)
                    .list());
            return attempts.size() > 1;
          });
      assertThat(store.directory().renew(node, IDLE, LEASE)).isTrue();
      assertThat(migration).isNotDone();
      backup.rollback();
    }
    assertThat(migration.get().version()).isEqualTo(own + 1);
  }

  @Test
  void indexWhoseBuildingFailedIsBuiltAgainAndStopsNoOldNode() throws IOException {
    database.execute("insert into seats (account_id, node) values (99, 0)");
    add(
        own + 1,
        "drop index concurrently if exists i; create index concurrently i on seats ((1 / node));");
    assertThatIOException().isThrownBy(() -> migrate(AMPLE)).withMessageContaining("by zero");
    open(new SimpleMeterRegistry()).close();

    database.execute("delete from seats");
    migrate(AMPLE);

    assertThat(database.select("select indisvalid from pg_index where indexrelid = 'i'::regclass"))
        .containsExactly("t");
  }

  /** Goes once through most of what a node asks of the store. */
  private void play(Store store) {
    String name = "Ann" + ++plays;
    long account = store.accounts().create(name, Set.of(name), null, "hash").orElseThrow();
    assertThat(store.accounts().withNameKey(name)).isEqualTo(store.accounts().withId(account));
    assertThat(store.logins().of(account)).isEmpty();
    var creation = store.roster().create(account, "main", Identity.of(name, ""), Set.of(name), 1);
    Roster.Entry ann = ((Roster.Creation.Created) creation).character();

    assertThat(store.directory().renew(node, IDLE, LEASE)).isTrue();
    ZoneId zone = ZoneId.ofLayer("main", "meadow", plays);
    store.directory().place(zone, node);
    store.directory().openInstance("main", "crypt", name, Stored.EMPTY, node);
    assertThat(store.directory().survey(node).zones()).containsEntry(node, 2 * plays);
    long epoch = store.zones().claim(zone, node).join().orElseThrow().epoch();
    assertThat(store.zones().save(zone, epoch, new ObjectChange.Removed("gate")).join()).isTrue();

    Claim claim = admitted(store.seats().claim(node, account, ann.characterId()).join());
    var save = new Output.Save(ann.characterId(), new Position(1, 2, 3), 0, 9, Stored.EMPTY, 0, 0);
    var stay = new Stay(claim.fence(), claim.whereabouts(), null);
    store.characters().write(List.of(new Save(stay, save)));
    store.seats().release(node, account, null).join();
    assertThat(store.roster().of(account)).map(Roster.Entry::level).containsExactly(9);
    assertThat(store.characters().ask(ann.characterId(), new MailQuery.Page(0, 1)).join())
        .isInstanceOf(MailReply.Page.class);
    store.roster().delete(ann);
  }

  private void add(int version, String script) throws IOException {
    Files.writeString(later.resolve("V" + version + "__later.sql"), script);
  }

  private Schema migrate(Duration patience) throws IOException {
    return Schema.migrate(
        DatabaseUrl.parse(database.url()),
        patience,
        List.of(Migrations.OWN, "filesystem:" + later));
  }

  private Store open(MeterRegistry registry) throws IOException {
    return Store.open(database.url(), Duration.ZERO, registry);
  }
}
