package dev.throng.cli.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.Ticket;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.server.postgres.EmbeddedDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Real processes, stopped by real signals. */
@Timeout(300)
class StopTests {
  @TempDir Path folder;

  @AutoClose private final Network network = new Network();
  @AutoClose private final SilentPlayers players = new SilentPlayers();

  @Test
  void devSurvivesAKillThenSavesAndStopsItsDatabaseOnSigterm() throws Exception {
    Path pidFile = folder.resolve(".throng/postgres/postmaster.pid");
    try {
      try (ThrongProcess dev = ThrongProcess.start(folder, "dev");
          AuthClient auth = new AuthClient(dev.endpoints().api())) {
        try (ThrongProcess rival = ThrongProcess.start(folder, "dev", "meadow")) {
          assertThat(rival.exitStatus()).isEqualTo(1);
          assertThat(rival.log()).hasLineCount(1).contains("is in use by another Throng");
        }
        auth.register("alice", "long enough");
        dev.kill();
      }
      assertThat(pidFile).as("the mark of the database that was left").exists();

      try (ThrongProcess dev = ThrongProcess.start(folder, "dev");
          AuthClient auth = new AuthClient(dev.endpoints().api())) {
        auth.login("alice", "long enough");
        Ticket ticket = auth.selectRealm("main").withoutRenewal();
        GameClient alice = GameClient.enter(network, ticket);
        Http.teleport(dev.endpoints(), ticket.characterId(), 123, -45);
        dev.terminate();

        assertThat(alice.ended().get().code()).isEqualTo("SHUTTING_DOWN");
        assertThat(dev.exitStatus()).as(dev.log()).isZero();
      }
      assertThat(pidFile).doesNotExist();
      assertThat(folder.resolve(".throng/.gitignore")).hasContent("*");
    } catch (Exception | AssertionError e) {
      EmbeddedDatabase.start(folder.resolve(".throng")).close(); // Leaves no database running.
      throw e;
    }
    try (EmbeddedDatabase database = EmbeddedDatabase.start(folder.resolve(".throng"))) {
      assertThat(count(database.url(), "x_mm = 123000 and z_mm = -45000")).isEqualTo(1);
    }
  }

  @Test
  void sigtermWaitsForAStalledStoreToTakeAThousandSaves() throws Exception {
    String database = TestDatabase.create();
    try (ThrongProcess serve = serve(database, "60s")) {
      players.enter(serve.endpoints(), 1_000);
      try (Connection stall = forgetAndStallSaves(database)) {
        serve.terminate();

        assertThat(players.farewells()).hasSize(1_000).containsOnly(Reason.SHUTTING_DOWN);
        assertThat(Http.get(serve.endpoints().ops(), "/ready").body()).contains("stopping");
        stall.commit();
      }
      assertThat(serve.exitStatus()).as(serve.log()).isZero();
    }
    assertThat(count(database, "x_mm % 20000 = 0")).isEqualTo(1_000);
  }

  @Test
  void sigtermNamesWhatItCouldNotSave() throws Exception {
    String database = TestDatabase.create();
    try (ThrongProcess serve = serve(database, "7s")) {
      players.enter(serve.endpoints(), 2);
      try (Connection stall = forgetAndStallSaves(database);
          Statement sql = stall.createStatement()) {
        sql.execute("lock table zones in exclusive mode");
        assertThat(new Operator(serve.endpoints(), "main").place("crate", Operator.CRATE))
            .startsWith("503 UNAVAILABLE: The change may be in effect, but is not saved yet");
        serve.terminate();

        assertThat(serve.exitStatus()).isEqualTo(1);
      }
      List<Long> ids = players.characterIds();
      assertThat(serve.log().lines())
          .contains(
              "throng: these characters were not saved within 7s: %s, %s"
                  .formatted(ids.getFirst(), ids.getLast()))
          .anyMatch(
              line -> line.matches("throng: these objects were not saved .*: main/\\w+/crate"));
    }
  }

  private ThrongProcess serve(String database, String stopTimeout) throws IOException {
    // On flat ground, nothing moves a player aside from its place.
    Path game = Files.writeString(folder.resolve("game.yaml"), "version: 1\nname: Flat\n");
    return ThrongProcess.start(
        folder,
        "serve",
        game.toString(),
        "--database=" + database,
        "--set=stopTimeout=" + stopTimeout,
        "--set=game.linkTimeout=60s",
        "--set=game.snapshotsPerSecond=5");
  }

  /** Wipes what was saved so far, and holds up every later save until the transaction ends. */
  private static Connection forgetAndStallSaves(String database) throws SQLException {
    Connection connection = DriverManager.getConnection(database);
    connection.setAutoCommit(false);
    try (Statement sql = connection.createStatement()) {
      sql.execute("lock table characters in exclusive mode");
      sql.execute("update characters set x_mm = null, y_mm = null, z_mm = null");
    }
    return connection;
  }

  private static int count(String database, String condition) throws SQLException {
    try (Connection connection = DriverManager.getConnection(database);
        Statement sql = connection.createStatement();
        ResultSet rows = sql.executeQuery("select count(*) from characters where " + condition)) {
      return rows.next() ? rows.getInt(1) : 0;
    }
  }
}
