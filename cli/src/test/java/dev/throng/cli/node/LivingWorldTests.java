package dev.throng.cli.node;

import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.play.Combat;
import dev.throng.client.play.Story;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a character and a zone keep, through the whole server and PostgreSQL. */
@Timeout(300)
class LivingWorldTests {
  @AutoClose private final Pilgrim pilgrim = new Pilgrim();
  @AutoClose private final TestNode node;

  LivingWorldTests(@TempDir Path folder) throws Exception {
    node = TestNode.start(new Shrine(folder).folder());
    pilgrim.enter(node.endpoints());
  }

  @Test
  void tenMinuteCooldownOutlastsReloggingAndARestart() throws Exception {
    assertThat(pilgrim.use("vigil")).isEqualTo("ACCEPTED");
    pilgrim.leave();
    pilgrim.enter(node.endpoints());
    assertThat(pilgrim.use("vigil")).isEqualTo("NOT_READY");

    node.restart();
    pilgrim.enter(node.endpoints());
    assertThat(pilgrim.use("vigil")).isEqualTo("NOT_READY");
    assertThat(pilgrim.game.combat().readyIn("vigil"))
        .isBetween(Duration.ofMinutes(5), Duration.ofSeconds(602));
    assertThat(pilgrim.use("pray")).isEqualTo("ACCEPTED");
  }

  @Test
  void levelIsAnnouncedOnlyOnceItIsCommitted() throws Exception {
    try (Connection psql = DriverManager.getConnection(node.databaseUrl());
        Statement sql = psql.createStatement()) {
      psql.setAutoCommit(false);
      sql.execute("select from characters for update");
      assertThat(pilgrim.game.story().send(Shrine.STUDY, Map.of()).join().accepted()).isTrue();
      eventually(
          () -> assertThat(node.meters().counter("throng.store.failures").count()).isPositive());
      pilgrim.ring(); // Messages keep their order, so any news would have come before the answer.
      assertThat(pilgrim.game.combat().growth()).map(Combat.Growth::level).contains(1);

      psql.rollback();
      eventually(
          () ->
              assertThat(pilgrim.game.combat().growth()).contains(new Combat.Growth(2, 30, 1_000)));
      try (ResultSet row = sql.executeQuery("select level from characters")) {
        row.next();
        assertThat(row.getInt(1)).isEqualTo(2);
      }
    }
  }

  @Test
  void identityQuestsPropertiesAndVariablesOutliveARestart() throws Exception {
    pilgrim.ring();
    assertThat(pilgrim.ring()).isEqualTo("Ding 2, yours 2.0");

    node.restart();
    pilgrim.enter(node.endpoints());
    Story story = pilgrim.game.story();
    eventually(
        () -> {
          assertThat(story.quests()).singleElement().returns(2, Story.Quest::progress);
          assertThat(story.properties()).isEqualTo(Map.of("alms", 10L, "mood", 0L));
          assertThat(pilgrim.game.descriptor().orElseThrow())
              .extracting("familyName", "kind", "appearance")
              .containsExactly("Thorn", "pilgrim", Map.of("hair", "red"));
        });
    assertThat(pilgrim.ring()).isEqualTo("Ding 3, yours 3.0");
    eventually(() -> assertThat(story.quests()).isEmpty());

    node.restart();
    pilgrim.enter(node.endpoints());
    pilgrim.ring();
    assertThat(pilgrim.game.story().quests()).as("it would start again if forgotten").isEmpty();
  }

  @Test
  void rowOfAbsurdValuesLoadsAtASafePoint() throws Exception {
    pilgrim.ring();
    pilgrim.use("pray");
    pilgrim.use("vigil");
    pilgrim.leave();
    node.restart();
    try (Connection psql = DriverManager.getConnection(node.databaseUrl());
        Statement sql = psql.createStatement()) {
      sql.execute(
          """
          update characters set x_mm = 2000000000, level = -1,
            state = regexp_replace(state::text, '(?<!"version"):[-0-9.E]+', ':1e30', 'g')::json
          """);
    }

    pilgrim.enter(node.endpoints());
    assertThat(Math.hypot(pilgrim.game.self().x(), pilgrim.game.self().z())).isLessThan(11);
    assertThat(pilgrim.use("pray")).isEqualTo("ACCEPTED");
    assertThat(pilgrim.game.combat().readyIn("vigil")).isLessThan(Duration.ofMinutes(11));
    assertThat(pilgrim.faith()).isBetween(0, 100);
    assertThat(node.meters().get("throng.zone.failures").counter().count()).isZero();
  }
}
