package dev.throng.cli.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.cli.node.NodeOptions;
import dev.throng.content.document.DocumentException;
import dev.throng.server.audit.Json;
import dev.throng.server.audit.Printable;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the commands of moderation share: one call, whose answer is printed as text or as JSON. */
@Command(footer = ModerationCommand.FOOTER, sortOptions = false, sortSynopsis = false)
abstract class ModerationCommand implements Callable<Integer> {
  static final String FOOTER =
      "%nWHOM is a character's name, account:NAME or id:NUMBER. Quote one that has spaces."
          + AdminCommand.FOOTER;

  private static final Duration PATIENCE = Duration.ofSeconds(20);

  @Spec CommandSpec spec = CommandSpec.create();

  @Option(
      names = "--realm",
      paramLabel = "ID",
      description = "Where names are looked for. Default: every realm.")
  @Nullable String realm;

  @Option(
      names = "--by",
      paramLabel = "NAME",
      description = "Your name, for the staff log. Default: your user name.")
  String by = System.getProperty("user.name", "");

  @Option(names = "--json", description = "Print one line of JSON.")
  boolean json;

  @Mixin NodeOptions options = new NodeOptions();

  private final Map<String, String> fields = new LinkedHashMap<>();

  /** Makes the call, with {@link #get} or {@link #post}. */
  abstract JsonNode ask() throws IOException, DocumentException, InterruptedException;

  abstract List<String> describe(JsonNode answer) throws IOException;

  @Override
  public final Integer call() throws IOException, DocumentException, InterruptedException {
    set("serverId", realm);
    set("by", by);
    JsonNode answer = ask();
    PrintWriter out = spec.commandLine().getOut();
    (json ? List.of(Json.write(answer)) : describe(answer)).forEach(out::println);
    out.flush();
    PrintWriter err = spec.commandLine().getErr();
    for (JsonNode node : answer.path("unheard")) {
      err.println(
          "The node " + node.asText() + " has not answered. It looks for changes every 2 s.");
    }
    if (answer.has("next") && !json) {
      err.println("There are more: add --before " + answer.get("next"));
    }
    err.flush();
    return ExitCode.OK;
  }

  /** Adds a field to the call, unless it is null. */
  final void set(String name, @Nullable Object value) {
    if (value != null) {
      fields.put(name, value.toString());
    }
  }

  final JsonNode get(String path) throws IOException, DocumentException, InterruptedException {
    String query =
        fields.entrySet().stream()
            .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
            .collect(Collectors.joining("&", "?", ""));
    return new AdminClient(options.settings()).get(path + query, PATIENCE).orThrow();
  }

  final JsonNode post(String path) throws IOException, DocumentException, InterruptedException {
    return new AdminClient(options.settings()).post(path, fields, PATIENCE).orThrow();
  }

  /** A field that someone may have written. */
  static String text(JsonNode row, String field) {
    String text = row.path(field).asText();
    return text.isEmpty() ? "-" : text.matches("[\\w:#@./-]+") ? text : Printable.quoted(text);
  }

  static String time(JsonNode row, String field) {
    long epochMs = row.path(field).asLong();
    return epochMs == 0 ? "never" : Instant.ofEpochSecond(epochMs / 1_000).toString();
  }
}
