package dev.throng.server.social.moderation;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Checked;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.store.social.moderation.Order;
import dev.throng.server.store.social.moderation.Report;
import dev.throng.server.store.social.moderation.Reports;
import dev.throng.server.store.social.moderation.Whom;
import dev.throng.server.store.social.moderation.Window;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** The commands by which the staff read and close reports. */
final class Inbox {
  static final int MOST_LISTED = 20;

  private final Society society;
  private final Reports reports;

  Inbox(Society society, Reports reports) {
    this.society = society;
    this.reports = reports;
  }

  CompletableFuture<Answer> show(Call call) {
    if (call.words().isEmpty()) {
      Order order = call.order(null, "", "");
      return with(
          () -> reports.listOpen(order, call.guest().realm(), Window.newest(MOST_LISTED)),
          page -> list(call.guest(), page));
    }
    return number(call)
        .then(
            id ->
                with(
                    () -> reports.read(order(call, id, ""), id),
                    report -> {
                      Transcript.of(report).forEach(line -> society.notify(call.guest(), line));
                      return "";
                    }));
  }

  CompletableFuture<Answer> resolve(Call call) {
    return number(call)
        .then(
            id ->
                Typed.remark("note", call.word(1))
                    .then(
                        note ->
                            with(
                                () -> reports.close(order(call, id, note), id),
                                _ -> "Report " + id + " is closed.")));
  }

  private String list(Guest reader, Window.Page<Report> page) {
    page.rows().forEach(report -> society.notify(reader, Transcript.heading(report)));
    if (page.next() != null) {
      return "Those are the newest " + MOST_LISTED + " that are open.";
    }
    return page.rows().isEmpty() ? "No report is open." : "";
  }

  private <T> CompletableFuture<Answer> with(
      Supplier<Checked<T>> work, Function<T, String> wording) {
    return society
        .aside(work)
        .thenCompose(
            result -> result.then(it -> new Answer(Verdict.ACCEPTED, wording.apply(it)).now()));
  }

  private static Order order(Call call, long id, String note) {
    var whom = new Whom.Reported(id);
    return call.order(whom, whom.typed(), note);
  }

  private static Checked<Long> number(Call call) {
    return call.word(0).matches("[0-9]{1,18}")
        ? new Checked.Passed<>(Long.parseLong(call.word(0)))
        : Checked.failed(Verdict.INVALID, "A report has a number.");
  }
}
