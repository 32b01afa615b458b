package dev.throng.cli.node;

import static dev.throng.cli.game.Run.throng;
import static dev.throng.cli.sdk.Patience.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.throng.cli.game.Run;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Lua script reaches PostgreSQL, the bus and a host on loopback, through a whole node. */
class ReachTests {
  private static final String SECRET = "the-oracles-own-secret";

  private static final String SCRIPT =
      """
      on("started", function(zone) zone:set_variable("found", zone:realm_variable("rung") or 0) end)

      on("joined", function(_, event)
        event.player:set_account_variable("visits", (event.player:account_variable("visits") or 0) + 1)
      end)

      on("message", "ring", function(zone, event)
        event.player:submit_score("ringers", 2)
        zone:add_to_realm_variable("rung", 1)
      end)
      on("realm_written", "rung", function(zone) zone:broadcast("rung") end)
      on("broadcast", "rung", function(zone) zone:fetch("omen", {host = "oracle"}) end)
      on("fetched", "omen", function(zone, event) zone:read_leaderboard("ringers", 1, zone:players()[1], event.body) end)

      on("leaderboard_read", function(zone, event)
        event.player:tell(string.format("%s has %d; found %d, rung %d, visit %d, years %d; %s",
          event.own.name, event.own.score, zone:variable("found"), zone:realm_variable("rung"),
          event.player:account_variable("visits"), zone:realm_variable("years") or 0, event.context))
      end)

      on("scheduled", "new_year", function(zone) zone:add_to_realm_variable("years", 1) end)
      """;

  @Test
  void allOfItOutlastsARestartAndReplays(@TempDir Path folder) throws Exception {
    var shrine = new Shrine(folder);
    shrine.writeScript(SCRIPT);
    shrine.write(
        "rules/reach.yaml",
        """
        version: 1
        leaderboards: {ringers: {keep: sum}}
        schedules: {new_year: {cron: "0 0 29 feb *", once: true}}
        """);
    HttpServer oracle = startOracle();
    String hosts =
        "fetch.hosts=[{name: oracle, url: 'http://127.0.0.1:%d', timeout: 30s, headers: {Key: %s}}]"
            .formatted(oracle.getAddress().getPort(), SECRET);
    try (var node = TestNode.start(folder, hosts, "recording.mode=ring");
        var pilgrim = new Pilgrim();
        Connection psql = DriverManager.getConnection(node.databaseUrl());
        Statement sql = psql.createStatement()) {
      pilgrim.enter(node.endpoints());
      assertThat(pilgrim.ring())
          .isEqualTo("Ysolde has 2; found 0, rung 1, visit 1, years 0; key ***");

      // As if the server had been off since 1970.
      assertThat(sql.executeUpdate("update realm_schedules set done_ms = 0")).isOne();
      node.restart();
      pilgrim.enter(node.endpoints());
      eventually(
          () ->
              assertThat(sql.executeQuery("select from realm_schedules where done_ms > 0").next())
                  .isTrue());
      assertThat(pilgrim.ring())
          .isEqualTo("Ysolde has 4; found 1, rung 2, visit 2, years 1; key ***");

      String recording =
          throng(
                  "admin",
                  "record",
                  "--set=admin.port=" + node.endpoints().admin().getPort(),
                  "--set=adminToken=" + node.adminToken())
              .output()
              .strip();
      Run replay = throng("replay", recording);
      assertThat(replay.status()).as(replay.output()).isZero();
    } finally {
      oracle.stop(0);
    }
  }

  private static HttpServer startOracle() throws IOException {
    var server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            byte[] body = ("key " + exchange.getRequestHeaders().getFirst("Key")).getBytes(UTF_8);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
          }
        });
    server.start();
    return server;
  }
}
