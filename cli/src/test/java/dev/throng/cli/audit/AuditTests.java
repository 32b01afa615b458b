package dev.throng.cli.audit;

import static dev.throng.cli.audit.Bookkeeper.ALICE;
import static dev.throng.cli.audit.Bookkeeper.ALICES_FAMILY;
import static dev.throng.cli.audit.Bookkeeper.BOB;
import static dev.throng.cli.audit.Bookkeeper.LETTER;
import static dev.throng.cli.audit.Bookkeeper.NOBODY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.cli.game.Run;
import dev.throng.cli.node.TestDatabase;
import dev.throng.engine.goods.Receipt;
import dev.throng.server.postgres.EmbeddedDatabase;
import dev.throng.server.store.rows.GuildBanks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditTests {
  private Bookkeeper books;

  @BeforeEach
  void tellStory() throws IOException {
    books = Bookkeeper.withEmptyBooks().tellStory();
  }

  @AfterEach
  void close() {
    books.close();
  }

  @Test
  void honestBooksPass() throws IOException {
    books.assertSound();

    JsonNode report = new ObjectMapper().readTree(books.audit("--json").output());
    assertThat(report.path("supplies").get(0))
        .hasToString("{\"item\":\"gold\",\"minted\":100,\"burned\":5,\"held\":95}");
    assertThat(report.path("ledgerRows").asInt()).isEqualTo(9);
    assertThat(report.path("findings")).isEmpty();
  }

  @Test
  void duplicateNamesBothOwners() {
    books.edit(BOB, Bookkeeper::withSword);

    assertThat(books.findings())
        .containsExactly(
            "supply   sword: 2 held, but 1 minted and 0 burned, so 1 too many",
            "balance  \"Bob\" (character 2) has 1 of sword #4294967297, but its ledger rows come to 0",
            "unique   \"Bob\" (character 2) has sword #4294967297, and so does letter 4294967298"
                + " from \"Bob\" to \"Alice\"");
  }

  @Test
  void lossNamesWhoShouldHaveIt() {
    books.edit(ALICES_FAMILY, holding -> holding.withMoney("gold", 29));

    assertThat(books.findings())
        .containsExactly(
            "supply   gold: 94 held, but 100 minted and 5 burned, so 1 too few",
            "balance  family 4294967296 of \"Alice\" has 29 of gold, but its ledger rows come to 30");
  }

  @Test
  void goodsThatMoveWithoutTheLedgerAreFoundThoughTheSupplyIsRight() {
    books.edit(LETTER, Bookkeeper::withoutSword);
    books.edit(ALICE, Bookkeeper::withSword);

    assertThat(books.findings())
        .hasSize(4)
        .noneMatch(line -> line.startsWith("supply"))
        .anyMatch(line -> line.contains("but unique_items gives sword #4294967297 to letter"))
        .anyMatch(line -> line.endsWith("lacks sword #4294967297, which unique_items gives it"));
  }

  @Test
  void uniqueItemThatWasMintedTwiceIsFoundThoughTheLedgerAgrees() {
    books.sword("mail", LETTER, ALICE);
    books.sword("buyback", NOBODY, ALICE);

    assertThat(books.findings())
        .containsExactly("unique   \"Alice\" (character 1) has sword #4294967297 2 times");
  }

  @Test
  void uniqueItemMustBeRegistered() {
    books.sql.execute("delete from unique_items");

    assertThat(books.findings()).singleElement().asString().endsWith("is not in unique_items");
  }

  @Test
  void holdingThatHasVanishedIsALoss() {
    books.sql.execute("delete from holdings where holder = ?", ALICE);

    assertThat(books.findings()).anyMatch(line -> line.contains("has 0 of gold, but"));
  }

  @Test
  void transferNeedsItsOtherSide() {
    books.sql.execute("update ledger set line = 1 where holder = ?", ALICES_FAMILY);

    assertThat(books.findings())
        .hasSize(2)
        .contains(
            "transfer operation 5, line 0, changes gold by -30 for \"Alice\" (character 1), and"
                + " has no matching row for family 4294967296 of \"Alice\"");
  }

  @Test
  void holdingNeedsItsLetterOrItsFamilyButOutlivesItsCharacter() {
    books.sql.execute("delete from letters");
    books.sql.execute("delete from families");
    books.sql.execute("delete from characters");

    assertThat(books.findings())
        .containsExactlyInAnyOrder(
            "orphan   family 4294967296 has a holding, but there is no such family",
            "orphan   letter 4294967298 has a holding, but there is no such letter");
  }

  @Test
  void guildsGoodsAreCheckedAndOutliveItOnlyIfItsBankWasClosed() {
    books.foundGuild("Foxes");
    books.assertSound();

    books.sql.execute("delete from guilds");
    assertThat(books.findings()).singleElement().asString().endsWith("there is no such guild");
    GuildBanks.close(books.sql, Bookkeeper.GUILD);
    books.assertSound();

    books.edit(Bookkeeper.GUILD, holding -> holding.withMoney("gold", 10));
    assertThat(books.findings())
        .contains(
            "balance  disbanded guild 8589934592 has 10 of gold, but its ledger rows come to 9");
  }

  @Test
  void damagedHoldingIsOneFindingAndTheRestIsStillChecked() {
    books.sql.execute("update holdings set contents = '{\"v\": 1, \"purse\": 7}' where holder = 1");
    books.edit(BOB, holding -> holding.withMoney("gems", 3));

    assertThat(books.findings())
        .hasSize(3)
        .anyMatch(line -> line.startsWith("damaged  \"Alice\" (character 1) has a holding that"))
        .anyMatch(line -> line.startsWith("supply   gems: 3 held"));
    assertThat(books.audit("--character", "Alice").output()).contains("has cannot be read");
  }

  @Test
  void receiptIsNotHeld() {
    books.sword("sell", LETTER, NOBODY);
    books.edit(
        ALICE, it -> it.withReceipts(List.of(new Receipt(Bookkeeper.sword(), new TreeMap<>()))));

    books.assertSound();
  }

  @Test
  void sumsBeyondALongAreExact() {
    books.sql.execute(
        """
        insert into ledger (holder, operation, line, other, change, item, reason, detail)
        select 2, 100, n, 0, 1::bigint << 62, 'gold', 'script', '' from generate_series(1, 4) n
        """);

    assertThat(books.findings()).anyMatch(line -> line.endsWith("18446744073709551616 too few"));
  }

  @Test
  void everyFindingIsCountedAndFewAreShown() {
    books.sql.execute(
        """
        insert into ledger (holder, operation, line, other, change, item, reason, detail)
        select n, 100, 0, 0, 1, 'gold', 'script', '' from generate_series(1001, 3000) n
        """);

    assertThat(books.findings("--limit=2"))
        .hasSize(4)
        .endsWith("balance  and 1998 more; a higher --limit shows them");
    assertThat(books.audit().output()).endsWith("Found 2,001 faults.\n");
  }

  @Test
  void commitInTheMiddleOfAnAuditNeitherWaitsNorRaisesAnAlarm() {
    CompletableFuture<Run> audit;
    try (var obstacle = new Bookkeeper(books.url)) {
      // The audit reads this table after the holdings, so it stops just there.
      obstacle.sql.begin().execute("lock table supply_totals");
      audit = CompletableFuture.supplyAsync(books::audit, Thread::startVirtualThread);
      await().until(() -> books.count("pg_locks where not granted") == 1);
      books.gold("loot", NOBODY, BOB, 7);
      obstacle.sql.rollback();
    }

    assertThat(audit.join().output()).contains("9 ledger rows").endsWith("No faults.\n");
  }

  @Test
  void userWhoMayOnlyReadCanAudit() {
    books.sql.execute("create role auditor login password 'only-looking' in role pg_read_all_data");
    String url = books.url.replaceFirst("user=.*", "user=auditor&password=only-looking");

    assertThat(Run.throng("audit", "--database", url).output()).endsWith("No faults.\n");
  }

  @Test
  void databaseThatCannotBeCheckedIsNotOneWithFaults() throws IOException {
    Run locked = Run.throng("audit", "--database", books.url + "wrong");
    assertThat(locked.status()).isEqualTo(1);
    assertThat(locked.output()).contains("cannot connect").doesNotContain("wrong");

    try (var empty = new Bookkeeper(TestDatabase.create())) {
      assertThat(empty.audit()).extracting(Run::status).isEqualTo(1);
      assertThat(empty.audit().output()).contains("has none of Throng's tables");
      assertThat(empty.count("pg_tables where schemaname = 'public'")).isZero();
    }
  }

  @Test
  void olderSchemaIsNotMigrated() {
    String last = "installed_rank = (select max(installed_rank) from throng_migrations)";
    books.sql.execute(
        "create temporary table kept as select * from throng_migrations where " + last);
    books.sql.execute("delete from throng_migrations where " + last);
    Run run = books.audit();
    books.sql.execute("insert into throng_migrations select * from kept");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.output()).contains("from an older Throng");
  }

  @Test
  void dataFolderIsAuditedWhetherOrNotItIsRunning(@TempDir Path folder) throws IOException {
    String data = "--data=" + folder.resolve("data");
    assertThat(Run.throng("audit", data).output()).contains("there is no database in");
    assertThat(folder).isEmptyDirectory();

    try (var database = EmbeddedDatabase.start(folder.resolve("data"));
        var own = new Bookkeeper(Bookkeeper.migrated(database.url()))) {
      own.tellStory();
      assertThat(Run.throng("audit", data).output()).contains("9 ledger rows", "No faults.");
      assertThat(own.count("ledger")).isEqualTo(9);
    }

    assertThat(Run.throng("audit", data).output()).contains("9 ledger rows", "No faults.");
    assertThat(folder.resolve("data/postgres/postmaster.pid")).doesNotExist();
  }

  @Test
  void flagsThatContradictAreRefused() {
    for (String flags :
        List.of(
            "--item=gold --character=Bob",
            "--archive=old.gz",
            "--before=2020-01-01",
            "--archive=old.gz --before=01/02/2020",
            "--realm=main",
            "--limit=0",
            "--data=elsewhere")) {
      assertThat(books.audit(flags.split(" ", -1)).status()).as(flags).isEqualTo(2);
    }
  }
}
