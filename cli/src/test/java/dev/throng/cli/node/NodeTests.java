package dev.throng.cli.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.throng.client.Ticket;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.auth.BotTickets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;

class NodeTests {
  @Test
  void everyRoleAnswersOnItsPortUntilTheStop() throws Exception {
    Endpoints at;
    try (TestNode node = TestNode.start();
        AuthClient auth = new AuthClient(node.endpoints().api());
        BotTickets bots = new BotTickets(node.endpoints().admin(), node.adminToken())) {
      at = node.endpoints();
      auth.register("alice", "long enough");
      auth.login("alice", "long enough");
      Ticket ticket = auth.selectRealm("main");

      assertThat(ticket.host() + ":" + ticket.port()).isEqualTo(at.game().getAuthority());
      assertThat(bots.issue("main", List.of(new BotTickets.Wanted(0, null, null)))).hasSize(1);
      assertThat(Http.get(at.api(), "/").body()).contains("AuthServer");
      assertThat(Http.get(at.ops(), "/health").statusCode()).isEqualTo(200);
      assertThat(Http.get(at.ops(), "/ready").statusCode()).isEqualTo(200);
      assertThat(Http.get(at.ops(), "/metrics").body()).contains("hikaricp_connections");
    }
    assertThatIOException().isThrownBy(() -> Http.get(at.api(), "/"));
    assertThatIOException().isThrownBy(() -> Http.get(at.admin(), "/"));
    assertThatIOException().isThrownBy(() -> Http.get(at.ops(), "/health"));
  }

  @Test
  void accountsOutliveARestart() throws Exception {
    try (TestNode node = TestNode.start()) {
      long id;
      try (AuthClient auth = new AuthClient(node.endpoints().api())) {
        id = auth.register("alice", "long enough");
      }
      node.restart();
      try (AuthClient auth = new AuthClient(node.endpoints().api())) {
        assertThat(auth.login("alice", "long enough")).isEqualTo(id);
      }
    }
  }

  @Test
  void outageMakesItUnreadyButNotUnhealthy() throws Exception {
    try (TestNode node = TestNode.start();
        Connection other = DriverManager.getConnection(TestDatabase.create());
        Statement sql = other.createStatement()) {
      String name = node.databaseUrl().replaceFirst(".*/(\\w+)\\?.*", "$1");
      sql.execute("alter database " + name + " allow_connections false");
      sql.execute(
          "select pg_terminate_backend(pid, 30000) from pg_stat_activity where datname = '"
              + name
              + "'");

      assertThat(Http.get(node.endpoints().ops(), "/ready").body()).contains("database");
      assertThat(Http.get(node.endpoints().ops(), "/health").statusCode()).isEqualTo(200);
    }
  }
}
