package dev.throng.engine.script;

import dev.throng.api.Event;
import dev.throng.api.Handlers.Handler;
import dev.throng.api.ScriptException;
import dev.throng.api.Zone;
import dev.throng.engine.Actor;
import dev.throng.engine.Hooks;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.plugin.Text;
import dev.throng.engine.plugin.TextUse;
import dev.throng.engine.rules.MessageKind;
import dev.throng.engine.script.Call.Purpose;
import dev.throng.engine.script.Review.Finding;
import dev.throng.engine.script.Review.Passed;
import dev.throng.engine.script.Review.Refused;
import dev.throng.protocol.message.MailSend;
import dev.throng.protocol.message.Verdict;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows players' texts to scripts, one handler after another, until one refuses. */
final class Reviews {
  private static final Refused FAILED =
      new Refused(Verdict.SCRIPT_FAILED, "A script of this game has failed, so that was refused.");

  private final Host host;
  private final Supplier<Hooks> hooks;
  private final Supplier<Zone> zone;

  /** What the handlers are looking at, as they have left it so far. */
  private @Nullable Review current;

  private @Nullable Refused refusal;

  Reviews(Host host, Supplier<Hooks> hooks, Supplier<Zone> zone) {
    this.host = host;
    this.hooks = hooks;
    this.zone = zone;
  }

  /** Only a name has no author. */
  Finding conduct(@Nullable Actor author, Review review) {
    if (!review.concerns(hooks.get())) {
      return new Passed(review.text());
    }
    TextUse use = review.use();
    var purpose = new Purpose.ForEvent(use.event(), use.subject(), author);
    current = review;
    refusal = null;
    for (Handler<Event> handler : hooks.get().of(use.event(), use.subject())) {
      Event event = eventOf(author, current);
      if (refusal == null && !host.calls().make(purpose, () -> handler.handle(zone.get(), event))) {
        refusal = FAILED;
      }
    }
    Finding finding = refusal != null ? refusal : new Passed(current.text());
    current = null;
    return finding;
  }

  /** Goes on with a letter as the scripts leave it. */
  Ruling ofLetter(Actor author, MailSend letter, Function<MailSend, Ruling> next) {
    return passing(
        author,
        Review.of(TextUse.MAIL_SUBJECT, letter.getSubject(), "", host.stage().rules()),
        subject ->
            passing(
                author,
                Review.of(TextUse.MAIL_BODY, letter.getBody(), "", host.stage().rules()),
                body -> next.apply(letter.toBuilder().setSubject(subject).setBody(body).build())));
  }

  /** Goes on with a message's fields as the scripts leave those that are speech. */
  Ruling ofMessage(
      Actor author,
      MessageKind kind,
      Map<String, Object> fields,
      Function<Map<String, Object>, Ruling> next) {
    var reviewed = new LinkedHashMap<>(fields);
    for (Map.Entry<String, MessageKind.Field> field : kind.fields().entrySet()) {
      if (field.getValue().speech() && fields.get(field.getKey()) instanceof String text) {
        int longest = field.getValue().maxLength();
        switch (conduct(author, new Review(TextUse.MESSAGE, text, kind.name(), longest))) {
          case Passed(String left) -> reviewed.put(field.getKey(), left);
          case Refused(Verdict verdict, String reason) -> {
            return new Ruling.Refused(verdict, reason);
          }
        }
      }
    }
    return next.apply(Collections.unmodifiableMap(reviewed));
  }

  void refuse(String reason) {
    underReview("writing or naming");
    String line = Measures.line(reason);
    if (line.isBlank()) {
      throw new ScriptException("a refusal must say why");
    }
    host.call().later(() -> refusal = new Refused(Verdict.FILTERED, line));
  }

  void rewrite(String text) {
    Review review = underReview("writing");
    TextUse use = review.use();
    String line = Text.shown("the text", text, Integer.MAX_VALUE);
    int length = line.codePointCount(0, line.length());
    if (use.isName()) {
      throw new ScriptException("a name can be refused, but not rewritten");
    } else if (length > review.longest()) {
      throw new ScriptException(
          "the text must be at most " + review.longest() + " characters, not " + length);
    } else if (line.isBlank() && !use.mayBeEmpty()) {
      throw new ScriptException("the text must not be empty; use refuse_text");
    } else if (line.contains("\t") || (line.contains("\n") && !use.hasLines())) {
      throw new ScriptException("the text may have no tab, and a line feed only in a mail_body");
    } else if (linksIn(line) != linksIn(review.text())) {
      throw new ScriptException("the text must have as many U+FFFC as before, one for each item");
    }
    host.call().later(() -> current = review.with(line));
  }

  private Ruling passing(Actor author, Review review, Function<String, Ruling> next) {
    return switch (conduct(author, review)) {
      case Passed(String text) -> next.apply(text);
      case Refused(Verdict verdict, String reason) -> new Ruling.Refused(verdict, reason);
    };
  }

  private Review underReview(String events) {
    host.call();
    if (current == null) {
      throw new ScriptException("that is for a handler of " + events);
    }
    return current;
  }

  private Event eventOf(@Nullable Actor author, Review review) {
    String use = review.use().subject();
    return author == null
        ? new Event.Naming(use, review.text())
        : new Event.Writing(
            host.handle(author),
            use,
            review.text(),
            review.channel().isEmpty() ? null : review.channel());
  }

  private static long linksIn(String text) {
    return text.chars().filter(unit -> unit == Review.LINK).count();
  }
}
