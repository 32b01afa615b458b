package dev.throng.cli.audit;

import dev.throng.cli.node.NodeOptions;
import dev.throng.cli.process.Cleanup;
import dev.throng.content.document.DocumentException;
import dev.throng.server.audit.Archiver;
import dev.throng.server.audit.Audit;
import dev.throng.server.audit.Histories;
import dev.throng.server.audit.History;
import dev.throng.server.audit.Json;
import dev.throng.server.audit.Printable;
import dev.throng.server.audit.Report;
import dev.throng.server.settings.Settings;
import dev.throng.server.store.Tables;
import dev.throng.server.text.NameKeys;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code throng audit}. */
@Command(
    name = "audit",
    description = {
      "Check that no item or coin has been duplicated or lost.",
      "Reads one snapshot of a database, which may be in use. Exits with 0 if all is well, 4 if it"
          + " found faults, and 1 if it could not check. It also tells histories, and archives old"
          + " rows of the ledger.%n"
    },
    footer = NodeOptions.FOOTER,
    sortOptions = false,
    sortSynopsis = false)
public final class AuditCommand implements Callable<Integer> {
  /** The exit status for an economy that is wrong. Those below it are every command's. */
  public static final int FAULTS_FOUND = 4;

  private static final int FINDINGS_SHOWN = 20;
  private static final int TRANSFERS_SHOWN = 100;
  private static final int MOST_SHOWN = 100_000;

  @Spec CommandSpec spec = CommandSpec.create();

  @Option(
      names = "--database",
      paramLabel = "URL",
      description =
          "postgres://USER:PASSWORD@HOST:5432/NAME. Default: THRONG_DATABASE, or else the one that"
              + " 'throng dev' keeps in its data folder.")
  @Nullable String database;

  @Option(
      names = "--item",
      paramLabel = "ID",
      description = "Tell the history of a unique item, by its number, or of a kind, such as gold.")
  @Nullable String item;

  @Option(
      names = "--character",
      paramLabel = "NAME",
      description = "Tell the history of a character and its family.")
  @Nullable String character;

  @Option(
      names = "--guild",
      paramLabel = "NAME",
      description = "Tell the history of a guild's bank.")
  @Nullable String guild;

  @Option(
      names = "--realm",
      paramLabel = "ID",
      description = "The realm of either, if several have the name.")
  @Nullable String realm;

  @Option(
      names = "--holder",
      paramLabel = "NUMBER",
      description = "Tell the history of any holder that a finding names, even a deleted one.")
  @Nullable Long holder;

  @Option(
      names = "--archive",
      paramLabel = "FILE",
      description = "Move old transfers from the ledger to a new file, or finish doing so.")
  @Nullable Path archive;

  @Option(
      names = "--before",
      paramLabel = "DATE",
      converter = Moments.class,
      description = "What is old: 2026-01-31, which starts in UTC, or 2026-01-31T06:00:00+01:00.")
  @Nullable Instant before;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Show up to N findings of each kind (default: 20), or N transfers (100).")
  @Nullable Integer limit;

  @Option(names = "--json", description = "Print one line of JSON.")
  boolean json;

  @Mixin NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, DocumentException {
    boolean dataGiven = spec.commandLine().getParseResult().hasMatchedOption("--data");
    checkFlags(dataGiven);
    Settings settings = options.settings();
    String url = database != null || dataGiven ? database : settings.database();
    if (url != null) {
      return act(Tables.at(url));
    }
    var development = new DevDatabase(settings.data());
    try (var _ = new Cleanup(development)) {
      return act(Tables.at(development.open()));
    }
  }

  private void checkFlags(boolean dataGiven) {
    require(
        Stream.of(item, character, guild, holder, archive).filter(Objects::nonNull).count() <= 1,
        "give only one of --item, --character, --guild, --holder and --archive");
    require(database == null || !dataGiven, "give --database or --data, and not both");
    require((archive == null) == (before == null), "--archive and --before go together");
    require(
        realm == null || character != null || guild != null,
        "--realm goes with --character or --guild");
    require(holder == null || holder > 0, "--holder must be 1 or more");
    require(limit == null || archive == null, "--limit does not apply to --archive");
    require(
        limit == null || (limit >= 1 && limit <= MOST_SHOWN),
        "--limit must be from 1 to " + MOST_SHOWN);
  }

  private int act(Tables tables) throws IOException {
    var histories = new Histories(tables, Objects.requireNonNullElse(limit, TRANSFERS_SHOWN));
    if (item != null) {
      tell(historyOf(item.strip(), histories));
    } else if (character != null) {
      tell(
          histories.ofHolder(
              find("character", character, histories.characters(NameKeys.of(character)))));
    } else if (guild != null) {
      tell(histories.ofHolder(find("guild", guild, histories.guilds(NameKeys.of(guild)))));
    } else if (holder != null) {
      tell(known(histories.ofHolder(holder), "holder " + holder));
    } else if (archive != null && before != null) {
      Archiver.Outcome outcome = Archiver.archive(tables, archive, before);
      print(outcome, Wording.of(outcome, archive, before));
    } else {
      Report report = Audit.of(tables, Objects.requireNonNullElse(limit, FINDINGS_SHOWN));
      print(report, Wording.of(report, tables));
      return report.faultCount() == 0 ? ExitCode.OK : FAULTS_FOUND;
    }
    return ExitCode.OK;
  }

  /** The id of a kind starts with a letter. */
  private static History historyOf(String item, Histories histories) throws IOException {
    History history =
        item.matches("#?\\d{1,18}")
            ? histories.ofUniqueItem(Long.parseLong(item.replace("#", "")))
            : histories.ofKind(item);
    return known(history, "the item " + Printable.word(item));
  }

  /** A slip of the hand must not look like a clean record. */
  private static History known(History history, String what) throws IOException {
    if (history.transfers().isEmpty() && history.held().isEmpty() && history.damaged().isEmpty()) {
      Instant cut = history.archivedBefore();
      throw new IOException(
          "the ledger has nothing on "
              + what
              + (cut == null ? "" : "; what happened before " + cut + " has been archived"));
    }
    return history;
  }

  private long find(String kind, String name, List<Histories.Namesake> namesakes)
      throws IOException {
    List<Histories.Namesake> found =
        namesakes.stream().filter(each -> realm == null || each.realm().equals(realm)).toList();
    if (found.isEmpty()) {
      throw new IOException(
          "no "
              + kind
              + " is called "
              + Printable.quoted(name)
              + (realm == null ? "" : " in the realm " + Printable.word(realm)));
    }
    List<String> realms = found.stream().map(each -> Printable.word(each.realm())).toList();
    require(
        found.size() == 1,
        "that name is in several realms; add --realm with one of " + String.join(", ", realms));
    return found.getFirst().id();
  }

  private void tell(History history) throws IOException {
    print(history, Wording.of(history));
  }

  private void print(Object value, List<String> lines) throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    (json ? List.of(Json.write(value)) : lines).forEach(out::println);
    out.flush();
  }

  private void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new ParameterException(spec.commandLine(), otherwise);
    }
  }
}
