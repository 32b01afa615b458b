package dev.throng.cli.map;

import dev.throng.content.MapFolder;
import dev.throng.content.document.DocumentException;
import dev.throng.content.navigation.Navigator;
import dev.throng.content.navigation.PathSearch;
import dev.throng.content.navigation.SearchLimits;
import dev.throng.engine.map.ObjectIndex;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import dev.throng.protocol.terrain.Bounds;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code throng map path}. It searches as a server does, but further, and writes nothing. */
@Command(
    name = "path",
    description = "Print the way from one point to another, as JSON.",
    sortOptions = false,
    modelTransformer = PathCommand.NegativePoints.class,
    customSynopsis = "throng map path DIR X,Y,Z X,Y,Z [OPTIONS]")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PathCommand implements Callable<Integer> {
  private static final SearchLimits LIMITS =
      new SearchLimits(500_000, 4_096, SearchLimits.MAX_DISTANCE_MM);

  @Spec CommandSpec spec;
  @Mixin MapArgument argument;

  @Parameters(
      index = "1",
      paramLabel = "FROM",
      converter = Point.class,
      description = "The start, as X,Y,Z in metres. It is dropped to the floor beneath.")
  Position from;

  @Parameters(index = "2", paramLabel = "TO", converter = Point.class, description = "The goal.")
  Position to;

  @Mixin AgentFlags agent;

  @Override
  public Integer call() throws DocumentException {
    MapFolder folder = argument.read();
    Navigator navigator;
    try {
      MovementRules rules = agent.applyTo(folder.movement());
      navigator = new Navigator(folder.map(), rules, agent.resolutionFor(rules.physique()));
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
    PathSearch search = navigator.search(from, to, ObjectIndex.of(folder.map()), LIMITS);
    Waypoints way = search.finish();
    PrintWriter out = spec.commandLine().getOut();
    out.printf(
        "{%n  \"complete\": %s,%n  \"points\": [%s]%n}%n", way.complete(), json(way.points()));
    if (!way.complete()) {
      Bounds bounds = folder.map().layout().bounds();
      spec.commandLine().getErr().println("throng: " + whyNot(way, search.metLimit(), bounds));
    }
    return 0;
  }

  private String whyNot(Waypoints way, boolean metLimit, Bounds map) {
    boolean noStart = way.points().isEmpty();
    Position end = noStart ? from : to;
    if (!map.contains(end.x(), end.z())) {
      return "the %s is outside the map, which covers %s"
          .formatted(noStart ? "start" : "goal", Metres.span(map));
    } else if (noStart) {
      return "nobody can walk at the start";
    } else if (metLimit || way.points().size() == Waypoints.MAX_POINTS) {
      return "the way is too long for one search; go on from its last point";
    }
    return "the goal cannot be reached; the way ends as near to it as it can";
  }

  private static String json(List<Position> points) {
    String line = System.lineSeparator();
    return points.isEmpty()
        ? ""
        : points.stream()
            .map(p -> "    " + List.of(Metres.of(p.x()), Metres.of(p.y()), Metres.of(p.z())))
            .collect(Collectors.joining("," + line, line, line + "  "));
  }

  /** Or picocli would take a point that starts with a minus for an unknown option. */
  static final class NegativePoints implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
      command.parser().unmatchedOptionsArePositionalParams(true);
      return command;
    }
  }

  static final class Point implements ITypeConverter<Position> {
    @Override
    public Position convert(String text) {
      Triple metres = new Triple.Converter().convert(text);
      return new Position(mm(metres.x()), mm(metres.y()), mm(metres.z()));
    }

    private static int mm(double metres) {
      return Metres.millimetres(Double.toString(metres));
    }
  }
}
