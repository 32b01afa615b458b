package dev.throng.content.scenario;

import static dev.throng.engine.plugin.Text.quote;
import static java.util.Objects.requireNonNullElse;

import dev.throng.engine.chat.Invocation;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.plugin.TextUse;
import dev.throng.engine.script.Review;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Verdict;
import java.util.Locale;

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

  /** Runs one of the rules' slash commands. */
  void command(String line) {
    Ruling ruling = turn.player.consult(invocationOf(line), Ruling.class);
    turn.judge(
        ruling instanceof Ruling.Refused(Verdict verdict, String reason)
            ? ActionResult.newBuilder().setVerdict(verdict).setMessage(reason).build()
            : ActionResult.getDefaultInstance());
  }

  /** Reads a line as a player types it, with or without its slash. */
  static Invocation invocationOf(String line) {
    String[] parts = line.strip().replaceFirst("^/", "").split("\\s+", 2);
    return new Invocation(parts[0].toLowerCase(Locale.ROOT), parts.length > 1 ? parts[1] : "");
  }

  private void expect(String what, String found) {
    String expected = turn.step.reads();
    if (expected != null && !expected.equals(found)) {
      throw new Failure(
          "expected %s to read %s, but it reads %s".formatted(what, quote(expected), quote(found)));
    }
  }
}
