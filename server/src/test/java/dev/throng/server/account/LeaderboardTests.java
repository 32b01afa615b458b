package dev.throng.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Merge;
import dev.throng.server.game.GameFiles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeaderboardTests {
  @Test
  void anyoneMayReadABoardThatIsPublishedAndNoOther(@TempDir Path folder) {
    try (var node = new TestApi()) {
      node.presence.game =
          new GameFiles(folder).rules("leaderboards: {open: {published: true}, shut: {}}").load();
      long alice =
          node.player("alice")
              .post("/characters", "serverId", "main", "name", "Alice")
              .ok()
              .get("characterId")
              .asLong();
      List<Ask.OfStore> score = List.of(new Ask.Score("open", alice, 6, Merge.SUM));
      node.store.realm("main").apply(score);

      assertThat(node.http.get("/leaderboards/main/open").ok())
          .hasToString("{\"places\":[{\"rank\":1,\"name\":\"Alice\",\"score\":6}]}");
      assertThat(node.http.get("/leaderboards/west/open").ok().get("places")).isEmpty();
      assertThat(node.http.get("/leaderboards/main/shut").outcome()).isEqualTo("404 NOT_FOUND");
      assertThat(node.http.get("/leaderboards/main/none").outcome()).isEqualTo("404 NOT_FOUND");
      assertThat(node.http.get("/leaderboards/east/open").outcome())
          .isEqualTo("400 UNKNOWN_SERVER");

      node.store.realm("main").apply(score);
      assertThat(node.http.get("/leaderboards/main/open").ok().at("/places/0/score").asInt())
          .isEqualTo(6);
      node.pass(Duration.ofSeconds(5));
      assertThat(node.http.get("/leaderboards/main/open").ok().at("/places/0/score").asInt())
          .isEqualTo(12);
    }
  }
}
