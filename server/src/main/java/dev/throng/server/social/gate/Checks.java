package dev.throng.server.social.gate;

import dev.throng.engine.plugin.TextUse;
import dev.throng.engine.rules.TextRules;
import dev.throng.protocol.message.Mute;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.text.Censor;
import io.micrometer.core.instrument.Counter;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/** The steps of the gate that depend on who writes, and on the game's lists. */
final class Checks {
  private static final DateTimeFormatter UNTIL =
      DateTimeFormatter.ofPattern("' until' uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  final Allowances allowances;
  private final Society society;
  private final Counter masked;
  private Censor censor;
  private long reloads;

  Checks(Society society) {
    this.society = society;
    allowances = new Allowances(society, "text");
    masked = society.means().meters().counter("throng.text.masked");
    censor = Censor.of(society.rules().text());
  }

  /** The old lists hold until the new are ready. */
  void reloaded() {
    TextRules rules = society.rules().text();
    long reload = ++reloads;
    var _ =
        society
            .aside(() -> Censor.of(rules))
            .thenAccept(next -> censor = reload == reloads ? next : censor);
  }

  <T> Checked<T> unlessMuted(Guest author, T writing) {
    return society
        .mutes()
        .of(author.accountId, society.wallMs())
        .map(mute -> this.<T>refuse("mute", Verdict.MUTED, explain(mute)))
        .orElseGet(() -> new Checked.Passed<>(writing));
  }

  <T> Checked<T> atRate(Guest author, T writing) {
    TextRules rules = society.rules().text();
    long waitMs = allowances.take(author.accountId, rules.perSecond(), rules.burst());
    return waitMs == 0
        ? new Checked.Passed<>(writing)
        : refuse(
            "rate", Verdict.TOO_OFTEN, "You are writing too fast. " + Allowances.advice(waitMs));
  }

  /** Refuses a name, and masks anything else. Only a guild sees its ranks, which may be "Admin". */
  Checked<String> filter(TextUse use, String text) {
    if (!use.isName()) {
      return new Checked.Passed<>(mask(text));
    }
    Optional<String> why = use == TextUse.RANK_NAME ? censor.offence(text) : censor.objection(text);
    return why.isPresent()
        ? refuse("name", Verdict.FILTERED, why.get())
        : new Checked.Passed<>(text);
  }

  String mask(String text) {
    String left = censor.mask(text);
    if (!left.equals(text)) {
      masked.increment();
    }
    return left;
  }

  <T> Checked<T> refuse(String cause, Verdict verdict, String message) {
    society.means().meters().counter("throng.text.refused", "cause", cause).increment();
    return Checked.failed(verdict, message);
  }

  /** The time is rounded up, so that the mute is over by then. */
  private static String explain(Mute mute) {
    Instant end = Instant.ofEpochSecond(Math.ceilDiv(mute.getUntilMs(), 60_000) * 60);
    return "You are muted"
        + (mute.getUntilMs() == 0 ? "" : UNTIL.format(end))
        + (mute.getReason().isEmpty() ? "." : ": " + mute.getReason());
  }
}
