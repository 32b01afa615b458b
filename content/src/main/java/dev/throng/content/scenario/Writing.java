package dev.throng.content.scenario;

import static dev.throng.engine.plugin.Text.quote;
import static java.util.Objects.requireNonNullElse;

import dev.throng.engine.plugin.TextUse;
import dev.throng.engine.script.Review;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Verdict;

/** Shows what a player writes to the game's scripts. */
record Writing(Turn turn) {
  void write(String text) {
    Step step = turn.step;
    TextUse use = requireNonNullElse(step.as(), TextUse.CHAT);
    String usualChannel =
        switch (use) {
          case CHAT -> "nearby";
          case WHISPER -> "whisper";
          default -> "";
        };
    switch (turn.player.write(use, text, requireNonNullElse(step.channel(), usualChannel))) {
      case Review.Refused(Verdict verdict, String reason) -> {
        turn.judge(ActionResult.newBuilder().setVerdict(verdict).setMessage(reason).build());
        expect("the refusal", reason);
      }
      case Review.Passed(String left) -> {
        turn.judge(ActionResult.getDefaultInstance());
        expect("the text", left);
      }
    }
  }

  private void expect(String what, String found) {
    String expected = turn.step.reads();
    if (expected != null && !expected.equals(found)) {
      throw new Failure(
          "expected %s to read %s, but it reads %s".formatted(what, quote(expected), quote(found)));
    }
  }
}
