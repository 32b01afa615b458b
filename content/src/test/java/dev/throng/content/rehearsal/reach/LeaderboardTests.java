package dev.throng.content.rehearsal.reach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.api.Event.LeaderboardRead;
import dev.throng.api.Standing;
import dev.throng.content.rehearsal.Playtest;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeaderboardTests {
  private final Outpost outpost;
  private final Playtest game;

  LeaderboardTests(@TempDir Path folder) {
    outpost = new Outpost(folder);
    game = outpost.game;
  }

  @ParameterizedTest
  @CsvSource({"kills, 21", "race, 3", "jump, 9", "mood, 4"})
  void rulesSayWhichScoreCounts(String board, long kept) {
    game.run(
        (zone, player) -> {
          LongStream.of(5, 9, 3, 4).forEach(score -> player.submitScore(board, score));
          zone.readLeaderboard(board, 10, null, null);
        });

    assertThat(read().top()).containsExactly(new Standing(1, "Hero", kept));
  }

  @Test
  void playerBelowTheTopLearnsItsOwnPlace() {
    game.join("Ada", 1, 0);
    game.join("Bob", 2, 0);
    game.run(
        (zone, player) -> {
          List<Entity> runners = zone.players();
          runners.get(2).submitScore("race", 50);
          runners.get(1).submitScore("race", 50);
          player.submitScore("race", 70);
          zone.readLeaderboard("race", 2, player, "for the board");
        });

    LeaderboardRead read = read();
    assertThat(read.top()).containsExactly(new Standing(1, "Bob", 50), new Standing(1, "Ada", 50));
    assertThat(read.own()).isEqualTo(new Standing(3, "Hero", 70));
    assertThat(read.player().id()).isEqualTo(game.hero().actor().serial());
    assertThat(read.context()).isEqualTo("for the board");
  }

  @Test
  void answerForOneWhoHasLeftNamesNoPlayer() {
    outpost.realm().stall();
    game.run((zone, player) -> zone.readLeaderboard("race", 2, player, null));
    game.relog();
    outpost.realm().resume();

    assertThat(read()).isEqualTo(new LeaderboardRead("race", List.of(), null, null, null, null));
  }

  @Test
  void wrongArgumentsFailTheCall() {
    assertThat(game.failureOf((_, player) -> player.submitScore("kils", 1)))
        .contains("did you mean 'kills'?");
    assertThat(game.failureOf((_, player) -> player.submitScore("kills", Long.MAX_VALUE)))
        .contains("the score");
    assertThat(game.failureOf((zone, _) -> zone.readLeaderboard("kills", 101, null, null)))
        .contains("the count");
    assertThat(
            game.failureOf((zone, _) -> zone.readLeaderboard("kills", 1, null, "x".repeat(1_000))))
        .contains("the context is larger");
  }

  private LeaderboardRead read() {
    return outpost.heard(LeaderboardRead.class).getFirst();
  }
}
