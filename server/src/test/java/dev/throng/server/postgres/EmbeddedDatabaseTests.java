package dev.throng.server.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.store.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Creating a database is slow, so these share one folder, and each leaves it stopped. */
class EmbeddedDatabaseTests {
  private static Path data;

  @BeforeAll
  static void createWithOneRow(@TempDir Path parent) throws Exception {
    data = parent.resolve("it's a \"$folder\" with spaces");
    // What an interrupted first start leaves.
    Files.createDirectories(data.resolve("postgres.tmp/base"));
    try (EmbeddedDatabase database = EmbeddedDatabase.start(data)) {
      query(database.url(), "create table kept (word text); insert into kept values ('Ísland')");
    }
  }

  @Test
  void commitsAreDurableAndTheServerIsPrivate() throws Exception {
    try (EmbeddedDatabase database = EmbeddedDatabase.start(data)) {
      String url = database.url();

      assertThat(query(url, "select word from kept")).isEqualTo("Ísland");
      assertThat(query(url, "show fsync")).isEqualTo("on");
      assertThat(query(url, "show synchronous_commit")).isEqualTo("on");
      assertThat(query(url, "show full_page_writes")).isEqualTo("on");
      assertThat(query(url, "show listen_addresses")).isEqualTo("127.0.0.1");
      assertThat(query(url, "show unix_socket_directories")).isEmpty();
      assertThatThrownBy(() -> query(url.replaceFirst("password=\\w+", "password=x"), "select 1"))
          .hasMessageContaining("password authentication failed");
      assertThatThrownBy(() -> query(url.replaceFirst("&password=\\w+", ""), "select 1"))
          .hasMessageContaining("no password");
    }
    assertThat(pidFile()).doesNotExist();
  }

  @Test
  void folderInUseIsRefusedAndItsOwnerGoesOn() throws Exception {
    try (EmbeddedDatabase first = EmbeddedDatabase.start(data)) {
      assertThatIOException()
          .isThrownBy(() -> EmbeddedDatabase.start(data.resolve("postgres/..")))
          .withMessageContaining("is in use by another Throng");
      assertThat(query(first.url(), "select word from kept")).isEqualTo("Ísland");
    }
  }

  @Test
  void serverLeftByAKilledRunIsReplaced() throws Exception {
    Postmaster orphan = new Postmaster(data.toRealPath(), Binaries.unpacked(data));
    orphan.start(EmbeddedDatabase.freePort());
    String orphanId = Files.readAllLines(pidFile()).getFirst();

    try (EmbeddedDatabase database = EmbeddedDatabase.start(data)) {
      assertThat(Files.readAllLines(pidFile()).getFirst()).isNotEqualTo(orphanId);
      assertThat(query(database.url(), "select word from kept")).isEqualTo("Ísland");
    } finally {
      orphan.stop();
    }
  }

  @Test
  void commitSurvivesAKillOfEveryProcess() throws Exception {
    try (EmbeddedDatabase database = EmbeddedDatabase.start(data)) {
      query(database.url(), "create table late as select 'confirmed' as word");
      long pid = Long.parseLong(Files.readAllLines(pidFile()).getFirst());
      ProcessHandle postmaster = ProcessHandle.of(pid).orElseThrow();
      var processes = Stream.concat(Stream.of(postmaster), postmaster.descendants()).toList();
      processes.forEach(ProcessHandle::destroyForcibly);
      // Not isAlive, which is true of the dead until something reaps them.
      Eventually.holds(
          "all have ended", () -> processes.stream().allMatch(it -> it.info().command().isEmpty()));
    }
    try (EmbeddedDatabase database = EmbeddedDatabase.start(data)) {
      assertThat(query(database.url(), "select word from late")).isEqualTo("confirmed");
      assertThat(data.resolve("postgres.log")).content().contains("automatic recovery");
    }
  }

  @Test
  void strangerWithTheOldProcessIdIsLeftAlone() throws Exception {
    Process stranger = new ProcessBuilder("cat").start();
    try {
      Files.writeString(pidFile(), stranger.pid() + "\n" + data.resolve("postgres") + "\n");
      try (EmbeddedDatabase database = EmbeddedDatabase.start(data)) {
        assertThat(query(database.url(), "select word from kept")).isEqualTo("Ísland");
      }
      assertThat(stranger.isAlive()).isTrue();
    } finally {
      stranger.destroy();
    }
  }

  @Test
  void foldersThatItCannotUseAreRefusedUntouched(@TempDir Path other) throws IOException {
    assertRefused(Files.writeString(other.resolve("notes"), "mine"), "is a file");

    Files.createDirectory(other.resolve("postgres"));
    Path version = Files.writeString(other.resolve("postgres/PG_VERSION"), "12\n");
    assertRefused(other, "so it is not Throng's");

    Files.writeString(other.resolve("format"), "2\n");
    assertRefused(other, "upgrade Throng");

    Files.writeString(other.resolve("format"), "1\r\n");
    assertRefused(other, "database-password is missing");

    Files.writeString(other.resolve("database-password"), "secret\n");
    assertRefused(other, "is from PostgreSQL 12");
    assertThat(version).hasContent("12");
  }

  private static void assertRefused(Path folder, String cause) {
    assertThatIOException()
        .isThrownBy(() -> EmbeddedDatabase.start(folder))
        .withMessageContaining(cause)
        .withMessageNotContaining("\n");
  }

  private static Path pidFile() {
    return data.resolve("postgres/postmaster.pid");
  }

  private static String query(String url, String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      if (!statement.execute(sql)) {
        return "";
      }
      ResultSet rows = statement.getResultSet();
      return rows.next() ? rows.getString(1) : "";
    }
  }
}
