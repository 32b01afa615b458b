package dev.throng.content.rehearsal.story;

import java.util.Map;
import dev.throng.engine.Stored;
import org.junit.jupiter.api.Test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.gear;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Zone;
import dev.throng.api.Stack;
import dev.throng.api.Refusal;
import dev.throng.api.ItemKind;
import dev.throng.api.Point;
import dev.throng.engine.Output;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.Transfer;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.rules.Goods;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Drops;
import dev.throng.protocol.message.Verdict;
import org.junit.jupiter.api.AfterEach;


class RenamingTests extends Errands {
  private static final String RENAMED = RULES.replace("  pelts:\n", "  hides:\n    formerly: [pelts]\n");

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
