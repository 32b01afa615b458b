package dev.throng.engine.mail;

import dev.throng.engine.goods.Letter;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.plugin.Text;
import dev.throng.protocol.message.MailSend;
import dev.throng.protocol.message.Verdict;
import org.jspecify.annotations.Nullable;

/** Checks what a player has written. Lengths are in code points. */
final class Wording {
  private Wording() {}

  /** The same letter, with no space round the name and with line feeds for CRLF. */
  static MailSend tidy(MailSend letter) {
    return letter.toBuilder()
        .setTo(letter.getTo().strip())
        .setBody(letter.getBody().replace("\r\n", "\n"))
        .build();
  }

  static Ruling.@Nullable Refused fault(MailSend letter) {
    String fault =
        letter.getTo().isEmpty()
            ? "Say whom the letter is for."
            : fault("name", letter.getTo(), Text.LONGEST_NAME, false);
    if (fault == null) {
      fault = fault("subject", letter.getSubject(), Letter.LONGEST_SUBJECT, false);
    }
    if (fault == null) {
      fault = fault("body", letter.getBody(), Letter.LONGEST_BODY, true);
    }
    return fault == null ? null : new Ruling.Refused(Verdict.INVALID, fault);
  }

  private static @Nullable String fault(String what, String text, int longest, boolean lines) {
    int length = text.codePointCount(0, text.length());
    if (length > longest) {
      return "The %s may have %d characters, not %d.".formatted(what, longest, length);
    }
    return text.codePoints()
        .filter(point -> isForbidden(point) && !(lines && point == '\n'))
        .mapToObj(point -> "The %s may not hold the character U+%04X.".formatted(what, point))
        .findFirst()
        .orElse(null);
  }

  /** The plain direction marks stay, as honest Arabic and Hebrew need them. */
  private static boolean isForbidden(int point) {
    return switch (Character.getType(point)) {
      case Character.CONTROL,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    };
  }
}
