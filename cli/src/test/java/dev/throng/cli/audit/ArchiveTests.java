package dev.throng.cli.audit;

import static dev.throng.cli.audit.Bookkeeper.ALICE;
import static dev.throng.cli.audit.Bookkeeper.ALICES_FAMILY;
import static dev.throng.cli.audit.Bookkeeper.BOB;
import static dev.throng.cli.audit.Bookkeeper.SWORD;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.throng.cli.game.Run;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTests {
  private Bookkeeper books;

  @BeforeEach
  void tellStory() throws IOException {
    books = Bookkeeper.withEmptyBooks().tellStory();
  }

  @AfterEach
  void close() {
    books.close();
  }

  @TempDir Path folder;

  @Test
  void oldTransfersMoveToTheFileAndTheAuditStillPasses() throws IOException {
    Run run = archive("old.gz", "2020-01-04");

    assertThat(run.output()).contains("has 3 transfers from before 2020-01-04T00:00:00Z, and 3");
    assertThat(lines("old.gz"))
        .hasSize(4)
        .endsWith(
            """
            {"at":"2020-01-03T12:00:00.000001Z","operation":3,"line":0,"reason":"trade",\
            "detail":"","from":1,"to":2,"item":"sword","count":1,"uniqueId":4294967297}""")
        .first()
        .asString()
        .startsWith("{\"format\":\"throng-ledger\",\"version\":1,");
    assertThat(books.count("ledger")).isEqualTo(5);
    assertThat(folder.toFile().list()).containsExactly("old.gz");
    books.assertSound();
    assertThat(books.audit("--item=" + SWORD).output().lines())
        .hasSize(3)
        .startsWith("Transfers before 2020-01-04T00:00:00Z have been archived.");
  }

  @Test
  void totalsKeepOnlyWhatIsHeldAndStillShowFaults() {
    archive("first.gz", "2020-01-04");
    archive("second.gz", "2021-01-01T01:00:00+01:00");
    assertThat(books.count("ledger")).isZero();
    assertThat(books.count("ledger_totals")).isEqualTo(3);
    books.assertSound();

    books.edit(BOB, Bookkeeper::withSword);
    books.edit(ALICE, holding -> holding.withMoney("gold", 1));

    assertThat(books.findings())
        .contains("supply   gold: 31 held, but 100 minted and 5 burned, so 64 too few")
        .anyMatch(line -> line.endsWith("of sword #4294967297, but its ledger rows come to 0"));
  }

  @Test
  void halfATransferIsNotArchivedOutOfSight() {
    books.sql.execute("update ledger set line = 1 where holder = ?", ALICES_FAMILY);
    List<String> findings = books.findings();

    assertThat(archive("old.gz", "2021-01-01").status()).isZero();

    assertThat(books.findings()).isEqualTo(findings);
  }

  @Test
  void runThatIsCutOffLeavesSoundBooksAndIsFinishedByTheSameCommand() throws IOException {
    passGoldToAndFro(2_500);
    try (var obstacle = new Bookkeeper(books.url)) {
      obstacle.sql.begin().execute("select from ledger where operation = 2200 for update");
      var first =
          CompletableFuture.supplyAsync(
              () -> archive("old.gz", "2021-01-01"), Thread::startVirtualThread);
      await().until(() -> books.count("pg_locks where not granted") == 1);
      assertThat(archive("other.gz", "2021-01-01").output()).contains("being archived already");
      books.sql.execute("select pg_terminate_backend(pid, 60000) from pg_locks where not granted");
      assertThat(first.join().status()).isEqualTo(1);
      obstacle.sql.rollback();
    }
    books.assertSound();
    byte[] written = Files.readAllBytes(folder.resolve("old.gz"));

    assertThat(archive("old.gz", "2021-01-01").output())
        .contains("2,506 transfers", "and 1,506 left");
    assertThat(archive("old.gz", "2021-01-01").output()).contains("and 0 left");

    assertThat(folder.resolve("old.gz")).hasBinaryContent(written);
    assertThat(books.count("ledger")).isZero();
    books.assertSound();
  }

  @Test
  void draftOfARunThatWasKilledIsClearedAway() throws IOException {
    var id = new UUID(1, 2);
    Files.writeString(folder.resolve("old.gz." + id + ".partial"), "half");
    books.sql.execute(
        "insert into ledger_archives values (?, ?, now())",
        id,
        folder.resolve("old.gz").toString());
    assertThat(books.audit("--item=gold").output()).doesNotContain("archived");

    assertThat(archive("old.gz", "2021-01-01").status()).isZero();

    assertThat(folder.toFile().list()).containsExactly("old.gz");
  }

  @Test
  void fileThatIsCutShortDeletesNothing() throws IOException {
    passGoldToAndFro(1_500);
    books.sql.execute("create temporary table kept as select * from ledger");
    archive("old.gz", "2021-01-01");
    books.sql.execute("insert into ledger select * from kept");
    byte[] whole = Files.readAllBytes(folder.resolve("old.gz"));
    Files.write(folder.resolve("old.gz"), Arrays.copyOf(whole, whole.length - 1));

    assertThat(archive("old.gz", "2021-01-01").output()).contains("is damaged or cut short");
    assertThat(books.count("ledger")).isEqualTo(books.count("kept"));
  }

  @Test
  void noFileIsEverOverwritten() throws IOException {
    Files.writeString(folder.resolve("notes.txt"), "mine");
    Files.createSymbolicLink(folder.resolve("link"), folder.resolve("nowhere"));
    archive("old.gz", "2020-01-02");

    assertThat(archive("notes.txt", "2021-01-01").output()).contains("name a new file");
    assertThat(archive("link", "2021-01-01").output()).contains("name a new file");
    assertThat(archive("old.gz", "2021-01-01").output()).contains("before 2020-01-02T00:00:00Z");
    books.sql.execute("delete from ledger_archives");
    assertThat(archive("old.gz", "2020-01-02").output()).contains("of another database");

    assertThat(folder.resolve("notes.txt")).hasContent("mine");
    assertThat(lines("old.gz")).hasSize(2);
    assertThat(books.count("ledger")).isEqualTo(8);
  }

  @Test
  void slipsInTheDateOrThePathArchiveNothing() {
    assertThat(archive("old.gz", "2999-01-01").output()).contains("has yet to come");
    assertThat(archive("missing/old.gz", "2021-01-01").output()).contains("there is no folder");

    assertThat(folder).isEmptyDirectory();
    assertThat(books.count("ledger")).isEqualTo(9);
  }

  private Run archive(String file, String before) {
    return books.audit("--archive", folder.resolve(file).toString(), "--before", before);
  }

  /** An even number of transfers leaves everyone as they were. */
  private void passGoldToAndFro(int transfers) {
    books.sql.execute(
        """
        insert into ledger (holder, operation, line, at, other, change, item, reason, detail)
        select holder, 1000 + n, 0, '2020-02-01', 3 - holder, (n + holder) % 2 * 2 - 1,
          'gold', 'trade', ''
        from generate_series(1, ?) n, generate_series(1, 2) holder
        """,
        transfers);
  }

  private List<String> lines(String file) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve(file)))) {
      return new String(in.readAllBytes(), UTF_8).lines().toList();
    }
  }
}
