package dev.throng.cli.admin;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of a list, which runs from the newest to the oldest. */
final class Paging {
  @Option(names = "--about", paramLabel = "WHOM", description = "Only what is about this account.")
  @Nullable String about;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "How many to show, up to 500. Default: 50.")
  @Nullable Integer limit;

  @Option(
      names = "--before",
      paramLabel = "N",
      description = "Go on from the page that gave this number.")
  @Nullable Long before;

  void addTo(ModerationCommand command) {
    command.set("about", about);
    command.set("limit", limit);
    command.set("before", before);
  }
}
