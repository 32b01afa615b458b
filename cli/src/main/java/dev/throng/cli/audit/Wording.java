package dev.throng.cli.audit;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.throng.server.audit.Archiver;
import dev.throng.server.audit.Finding;
import dev.throng.server.audit.History;
import dev.throng.server.audit.Holder;
import dev.throng.server.audit.Printable;
import dev.throng.server.audit.Report;
import dev.throng.server.store.Tables;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;

/** What the audit has to say, as lines for a terminal. */
public final class Wording {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

  private Wording() {}

  public static List<String> of(Report report, Tables where) {
    var lines = new ArrayList<String>();
    lines.add(
        "Audited %s as of %s: %s, %s, %s and %s."
            .formatted(
                where,
                TIME.format(report.at()),
                some(report.holdings(), "holding"),
                some(report.supplies().size(), "kind") + " of goods",
                some(report.uniqueItems(), "unique item"),
                some(report.ledgerRows(), "ledger row")));
    report.faults().forEach((kind, count) -> addFindings(report, kind, count, lines));
    lines.add(
        report.faultCount() == 0
            ? "No faults."
            : "Found " + some(report.faultCount(), "fault") + ".");
    return lines;
  }

  static List<String> of(History history) {
    var lines = new ArrayList<String>();
    Instant cut = history.archivedBefore();
    if (history.more()) {
      lines.add("Earlier transfers are left out; a higher --limit shows them.");
    }
    if (cut != null) {
      lines.add("Transfers before " + TIME.format(cut) + " have been archived.");
    }
    history.transfers().forEach(move -> lines.add(line(move)));
    if (history.transfers().isEmpty()) {
      lines.add("The ledger has no transfers.");
    }
    history.held().stream()
        .collect(
            groupingBy(
                History.Held::holder,
                LinkedHashMap::new,
                mapping(History.Held::goods, joining(", "))))
        .forEach((holder, goods) -> lines.add("Now " + holder.describe() + " has " + goods + "."));
    history.damaged().forEach(it -> lines.add("What " + it.describe() + " has cannot be read."));
    return lines;
  }

  static List<String> of(Archiver.Outcome outcome, Path file, Instant before) {
    return List.of(
        "%s has %s from before %s, and %s left the ledger just now."
            .formatted(
                file,
                some(outcome.transfers(), "transfer"),
                TIME.format(before),
                String.format(Locale.ROOT, "%,d", outcome.removed())));
  }

  private static void addFindings(Report report, Finding.Kind kind, long all, List<String> lines) {
    String label = "%-9s".formatted(kind.name().toLowerCase(Locale.ROOT));
    List<Finding> shown = report.findings().stream().filter(it -> it.kind() == kind).toList();
    shown.forEach(finding -> lines.add(label + finding.message()));
    if (all > shown.size()) {
      lines.add(label + "and " + (all - shown.size()) + " more; a higher --limit shows them");
    }
  }

  private static String line(History.Move move) {
    String way;
    if (move.from().kind() == Holder.Kind.NOBODY) {
      way = "minted for " + move.to().describe();
    } else if (move.to().kind() == Holder.Kind.NOBODY) {
      way = "burned by " + move.from().describe();
    } else {
      way = move.from().describe() + " -> " + move.to().describe();
    }
    return "%s  %-8s %s: %s  [%soperation %s]"
        .formatted(
            TIME.format(move.at()),
            Printable.word(move.reason()),
            move.goods(),
            way,
            move.detail().isEmpty() ? "" : Printable.word(move.detail()) + ", ",
            move.operation());
  }

  private static String some(long count, String thing) {
    return String.format(Locale.ROOT, "%,d %s%s", count, thing, count == 1 ? "" : "s");
  }
}
