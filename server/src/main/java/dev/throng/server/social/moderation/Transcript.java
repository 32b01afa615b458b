package dev.throng.server.social.moderation;

import dev.throng.server.audit.Printable;
import dev.throng.server.store.social.moderation.Report;
import dev.throng.server.store.social.moderation.Sanction;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A report as lines for people. What players wrote is in quotes, which it cannot end. */
public final class Transcript {
  /** More than the gate lets through. */
  private static final int LONGEST_TEXT = 4_000;

  private static final DateTimeFormatter SECONDS =
      DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

  private Transcript() {}

  public static List<String> of(Report report) {
    List<String> lines = new ArrayList<>();
    lines.add(heading(report));
    lines.add(whereabouts(report.reporter()));
    lines.add(whereabouts(report.subject()));
    report.chat().forEach(line -> lines.add(said(line)));
    if (report.closedMs() != 0) {
      lines.add(
          "Closed %s by %s%s"
              .formatted(
                  Sanction.format(report.closedMs()),
                  Printable.word(report.closedBy()),
                  report.note().isEmpty() ? "" : ": " + quoted(report.note())));
    }
    return lines;
  }

  static String heading(Report report) {
    return "Report %s, %s, by %s of %s: %s"
        .formatted(
            report.id(),
            Sanction.format(report.filedMs()),
            Printable.word(report.reporter().name()),
            Printable.word(report.subject().name()),
            quoted(report.reason()));
  }

  private static String whereabouts(Report.Witness who) {
    return "%s (id:%s) was %s%s"
        .formatted(
            Printable.word(who.name()),
            who.accountId(),
            who.zone().isEmpty() ? "not in the world" : "in " + who.zone(),
            who.at() == null ? "" : " at " + who.at());
  }

  private static String said(Report.Line line) {
    return "%s [%s] %s%s%s: %s"
        .formatted(
            SECONDS.format(Instant.ofEpochMilli(line.sentMs())),
            Printable.word(line.channel()),
            line.sender().isEmpty() ? "(the game)" : Printable.word(line.sender()),
            line.to().isEmpty() ? "" : " to " + Printable.word(line.to()),
            line.emote() ? " (emote)" : "",
            quoted(line.text()));
  }

  private static String quoted(String text) {
    return Printable.quoted(text, LONGEST_TEXT);
  }
}
