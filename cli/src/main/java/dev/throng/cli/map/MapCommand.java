package dev.throng.cli.map;

import picocli.CommandLine.Command;

/** The parent of the commands that work on a map folder. */
@Command(
    name = "map",
    description = "Import a level, or look at a map.",
    synopsisSubcommandLabel = "COMMAND",
    commandListHeading = "%nCommands:%n",
    footer = "%nPositions are in metres, in world space: right-handed, with Y up.",
    subcommands = {
      ImportCommand.class,
      InfoCommand.class,
      HeightCommand.class,
      PathCommand.class,
      RenderCommand.class
    })
public final class MapCommand {}
