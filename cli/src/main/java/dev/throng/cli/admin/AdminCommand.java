package dev.throng.cli.admin;

import picocli.CommandLine.Command;

/** {@code throng admin}. */
@Command(
    name = "admin",
    description = "Manage a server that is running on this machine, and its cluster.",
    synopsisSubcommandLabel = "COMMAND",
    commandListHeading = "%nCommands:%n",
    subcommands = {
      ReloadCommand.class,
      NoticeCommand.class,
      RecordCommand.class,
      NodesCommand.class,
      DrainCommand.class,
      ReopenCommand.class,
      MoveCommand.class,
      Sanctioning.Mute.class,
      Sanctioning.Unmute.class,
      Sanctioning.Kick.class,
      Sanctioning.Ban.class,
      Sanctioning.Unban.class,
      SanctionsCommand.class,
      RoleCommand.class,
      ReportsCommand.class,
      ResolveCommand.class,
      GuildCommand.Rename.class,
      GuildCommand.Disband.class,
      LogCommand.class
    })
public final class AdminCommand {
  static final String FOOTER =
      "%nGive the flags and THRONG_* variables that the server has, to find its port and token.";
}
