package dev.throng.cli.replay;

import dev.throng.content.document.DocumentException;
import dev.throng.engine.Output;
import dev.throng.engine.replay.StateHash;
import dev.throng.engine.world.World;
import dev.throng.server.recording.Replay;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code throng replay}. */
@Command(
    name = "replay",
    description = {
      "Run a recorded zone again, with no network or database.",
      "Checks the state's hash after every tick. A recording carries its game's scripts and plugins, and runs them, so replay only those that you trust.%n"
    },
    footer =
        "%nThe exit status is 1 if the run differs from the recording, or an entity is not there.",
    sortOptions = false)
public final class ReplayCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(paramLabel = "FILE", description = "A recording.")
  Path file = Path.of("");

  @Option(
      names = "--at",
      paramLabel = "TICK",
      split = ",",
      description = "List everyone as they are after these ticks, and stop at the last.")
  SortedSet<Long> at = new TreeSet<>();

  @Option(
      names = "--entity",
      paramLabel = "WHO",
      split = ",",
      description =
          "Print all the state of those with this id, name or kind: at each --at, or else at the end.")
  List<String> entities = new ArrayList<>();

  @Option(
      names = "--from",
      paramLabel = "TICK",
      description = "Start at the last recorded checkpoint up to this tick.")
  long from;

  @Option(
      names = "--resume-at",
      paramLabel = "TICK",
      split = ",",
      description =
          "After these ticks take a checkpoint, and go on from it in a new world with new scripts.")
  SortedSet<Long> resumeAt = new TreeSet<>();

  @Option(
      names = "--game",
      paramLabel = "GAME",
      description = "The game folder, for levels that the recording does not carry.")
  @Nullable Path game;

  private boolean someoneMissing;

  @Override
  public Integer call() throws IOException, DocumentException {
    if (game != null && !Files.isDirectory(game)) {
      throw new ParameterException(spec.commandLine(), "--game " + game + " is not a folder");
    }
    try (var workbench = new Workbench(game);
        var replay = new Replay(file, from, workbench)) {
      long start = replay.world().now();
      for (SortedSet<Long> ticks : List.of(at, resumeAt)) {
        if (!ticks.isEmpty() && ticks.first() < start) {
          throw new IOException(
              "tick %d is before the replay's start, which is at tick %d"
                  .formatted(ticks.first(), start));
        }
      }
      return report(replay, start, play(replay)) && !someoneMissing
          ? ExitCode.OK
          : ExitCode.SOFTWARE;
    } finally {
      out().flush();
    }
  }

  /** Gives the step at which it stopped. */
  private Replay.Step play(Replay replay) throws IOException, DocumentException {
    boolean stopsEarly = !at.isEmpty();
    Replay.Step step = new Replay.Ran(List.of());
    for (; step instanceof Replay.Ran(List<Output> outputs); step = replay.step()) {
      outputs.forEach(output -> echo(replay.world().now(), output));
      if (takeDue(resumeAt, replay.world())) {
        replay.rebuild();
        out().printf("Tick %d: resumed from a checkpoint%n", replay.world().now());
      }
      if (takeDue(at, replay.world())) {
        show(replay.world());
      }
      if (stopsEarly && at.isEmpty()) {
        return step;
      }
    }
    if (!stopsEarly && !entities.isEmpty()) {
      show(replay.world());
    }
    return step;
  }

  /** A stalled server skips ticks, so the next one that it ran stands in. */
  private static boolean takeDue(SortedSet<Long> ticks, World world) {
    return ticks.removeIf(tick -> tick <= world.now());
  }

  private void show(World world) {
    if (entities.isEmpty()) {
      Census.list(world, out());
    }
    for (String who : entities) {
      if (!Census.print(world, who, out())) {
        someoneMissing = true;
        complain("at tick %d nobody has the id, name or kind %s".formatted(world.now(), who));
      }
    }
  }

  private void echo(long tick, Output output) {
    String line =
        switch (output) {
          case Output.ScriptLogged(String text) -> text;
          case Output.ScriptFailed(String message) -> "a script failed: " + message;
          case Output.ScriptStopped(_, String message) -> "a script was stopped: " + message;
          case Output.Retired _ -> "the game was reloaded";
          default -> null;
        };
    if (line != null) {
      out().printf("Tick %d: %s%n", tick, Census.plain(line));
    }
  }

  /** Says whether all went as it was asked to. */
  private boolean report(Replay replay, long start, Replay.Step last) {
    World world = replay.world();
    switch (last) {
      case Replay.Diverged(long tick, String how) -> {
        complain("tick %d differs from the recording: %s".formatted(tick, Census.plain(how)));
        complain(
            "replay with the build and platform that recorded it, and look for a script or plugin that keeps state of its own");
        return false;
      }
      case Replay.FailedAgain(long tick, Throwable why) -> {
        out().printf("Tick %d failed, as it did when it was recorded:%n", tick);
        why.printStackTrace(out());
        return true;
      }
      case Replay.Ended(boolean cutShort) when cutShort ->
          out()
              .println("The recording stops short: its server was killed, or is still writing it.");
      case Replay.Ended _, Replay.Ran _ -> {}
    }
    out()
        .printf(
            "Ticks %d to %d ran as recorded (checkpoints matched: %d, reloads: %d). State hash: %016x%n",
            start,
            world.now(),
            replay.checkpointsMatched(),
            replay.reloads(),
            StateHash.of(world.checkpoint()));
    Optional<Long> unreached = Stream.concat(at.stream(), resumeAt.stream()).findFirst();
    unreached.ifPresent(tick -> complain("the replay ended before tick " + tick));
    return unreached.isEmpty();
  }

  private void complain(String message) {
    out().flush();
    spec.commandLine().getErr().println("throng: " + message);
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }
}
