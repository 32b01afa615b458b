package dev.throng.server.simulation;

import static dev.throng.server.simulation.Chatter.say;
import static dev.throng.server.simulation.Chatter.texts;
import static dev.throng.server.simulation.Chatter.whisper;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Game;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChatTests {
  private static Game game;

  @BeforeAll
  static void load(@TempDir Path folder) throws Exception {
    game = Isles.gameIn(folder);
  }

  @Test
  void eachChannelReachesItsOwnAudience() {
    var commons = new Commons(game, 7, 2);
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    Player cy = commons.inHarbour("Cy");
    commons.succeed(ada, say("nearby", "near"));
    commons.succeed(ada, say("map", "town"));
    commons.succeed(ada, say("world", "all"));
    commons.succeed(ada, whisper("cy", "psst"));

    assertThat(texts(bob, "nearby")).containsExactly("near");
    assertThat(texts(bob, "map")).containsExactly("town");
    assertThat(texts(cy, "map")).isEmpty();
    assertThat(texts(cy, "world")).containsExactly("all");
    assertThat(texts(cy, "whisper")).isEqualTo(texts(ada, "whisper")).containsExactly("psst");
  }
}
