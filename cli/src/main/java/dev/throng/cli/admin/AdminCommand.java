package dev.throng.cli.admin;

import picocli.CommandLine.Command;

/** {@code throng admin}. */
@Command(
    name = "admin",
    description = "Manage a server that is running on this machine.",
    synopsisSubcommandLabel = "COMMAND",
    commandListHeading = "%nCommands:%n",
    subcommands = {ReloadCommand.class, RecordCommand.class})
public final class AdminCommand {}
