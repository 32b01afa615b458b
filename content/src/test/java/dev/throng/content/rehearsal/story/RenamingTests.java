package dev.throng.content.rehearsal.story;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Stored;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RenamingTests extends Errands {
  private static final String RENAMED =
      RULES.replace("  pelts:\n", "  hides:\n    formerly: [pelts]\n");

  @Test
  void progressFollowsARenamedQuestAtAReload() {
    tanPelts();
    game.hero().heard().clear();
    game.reload(RENAMED);
    game.talkTo("elder");
    game.rehearsal().tick();
    assertThat(updates()).containsExactly("pelts ABANDONED", "Report 0/1", "hides COMPLETED");
    assertThat(journal().table("active").fields()).isEmpty();
  }

  @Test
  void aCompletionFollowsItAtTheNextLoginSoItCannotBeDoneAgain() {
    tanPelts();
    game.talkTo("elder");
    game.hero().leave();
    game.reload(RENAMED);
    game.hero().enter();
    assertThat(game.<Boolean>ask((_, player) -> player.canStartQuest("hides"))).isFalse();
    game.relog();
    assertThat(journal().table("completed").fields()).isEqualTo(Map.of("hides", 1L));
  }

  @Test
  void progressUnderAnOldIdDoesNotReopenAQuestThatHasBeenCompletedUnderTheNew() {
    game.reload(RENAMED);
    Map<String, ?> story =
        Map.of(
            "active", Map.of("pelts", Map.of("stage", "report")),
            "completed", Map.of("hides", 1));
    game.relogWith(Stored.of(Map.of("story", story)));
    game.talkTo("elder");
    assertThat(updates()).isEmpty();
    assertThat(game.owned("sword")).isZero();
  }

  @Test
  void aQuestGoesOnCollectingGoodsThatHaveBeenRenamed() {
    tanPelts();
    game.reload(
        RULES
            .replace("pelt: {name: Pelt,", "fur: {name: Fur, formerly: [pelt],")
            .replace("collect: pelt", "collect: fur"));
    game.pass(0.2);
    game.talkTo("elder");
    assertThat(completions("pelts")).isOne();
    assertThat(game.owned("fur")).isZero();
  }
}
