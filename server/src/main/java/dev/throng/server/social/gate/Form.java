package dev.throng.server.social.gate;

import dev.throng.engine.plugin.TextUse;
import dev.throng.engine.script.Review;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import dev.throng.server.text.Names;
import dev.throng.server.text.Prose;
import java.util.OptionalInt;

/**
 * What a text must be like, whoever writes it and whatever it says.
 *
 * @param noun what a refusal calls it
 * @param longest in code points
 */
record Form(String noun, Shape shape, boolean mayBeEmpty, int longest) {
  enum Shape {
    NAME,
    LINE,
    LINES
  }

  static final Form REPORT = new Form("reason", Shape.LINE, false, 500);

  static Form of(TextUse use, int longest) {
    String noun =
        switch (use) {
          case CHAT, WHISPER, COMMAND, MESSAGE -> "text";
          case MAIL_SUBJECT -> "subject";
          case MAIL_BODY -> "body";
          case GUILD_NAME, RANK_NAME, CHARACTER_NAME, FAMILY_NAME -> "name";
          case GUILD_MOTD -> "message of the day";
          case GUILD_NOTE -> "note";
        };
    Shape shape = use.isName() ? Shape.NAME : use.hasLines() ? Shape.LINES : Shape.LINE;
    return new Form(noun, shape, use.mayBeEmpty(), longest);
  }

  /** Given how many items the text is to link to. */
  Checked<String> clean(String raw, int links) {
    if (shape == Shape.NAME) {
      return Names.asCharacter(raw)
          .<Checked<String>>map(Checked.Passed::new)
          .orElseGet(() -> invalid(Names.SPELLING));
    }
    OptionalInt flaw = Prose.flawIn(raw);
    if (flaw.isPresent()) {
      return invalid("may not hold the character U+%04X.".formatted(flaw.getAsInt()));
    }
    String text = shape == Shape.LINES ? Prose.lines(raw) : Prose.line(raw);
    int length = text.codePointCount(0, text.length());
    if (length > longest) {
      return invalid("may have " + longest + " characters, not " + length + ".");
    } else if (length == 0 && !mayBeEmpty) {
      return invalid("is empty.");
    } else if (text.chars().filter(unit -> unit == Review.LINK).count() != links) {
      return invalid(
          links == 0
              ? "may not hold the character U+FFFC, which stands for a linked item."
              : "must have one U+FFFC for each linked item.");
    }
    return new Checked.Passed<>(text);
  }

  private Checked<String> invalid(String problem) {
    return Checked.failed(Verdict.INVALID, "The " + noun + " " + problem);
  }
}
