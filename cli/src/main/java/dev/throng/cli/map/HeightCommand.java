package dev.throng.cli.map;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Place;
import dev.throng.engine.map.GameMap;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code throng map height}. It reads the very chunk that a player there is sent. */
@Command(
    name = "height",
    description = "Print the height of the top surface at a point, in metres.")
final class HeightCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin MapArgument argument = new MapArgument();

  @Parameters(index = "1", paramLabel = "X", converter = Metres.class, description = "In metres.")
  int x;

  @Parameters(index = "2", paramLabel = "Z", converter = Metres.class, description = "In metres.")
  int z;

  @Option(
      names = "--below",
      paramLabel = "Y",
      converter = Metres.class,
      description = "Look down from this height, as for the ground under a bridge.")
  @Nullable Integer below;

  @Override
  public Integer call() throws DocumentException {
    GameMap map = argument.read().map();
    Bounds bounds = map.layout().bounds();
    if (!bounds.contains(x, z)) {
      throw fault("is outside the map, which covers " + Metres.span(bounds));
    }
    Chunk chunk = map.chunks().make(map.layout().chunkAt(x, z));
    Surface surface =
        Surface.below(chunk, x, Objects.requireNonNullElse(below, Integer.MAX_VALUE), z)
            .orElseThrow(
                () ->
                    fault("has no surface" + (below == null ? "" : " below " + Metres.of(below))));
    spec.commandLine().getOut().println(BigDecimal.valueOf(surface.y(), 3));
    return 0;
  }

  private DocumentException fault(String problem) {
    return new DocumentException(
        new Place.InFile(argument.folder, 0),
        "the point %s, %s %s".formatted(Metres.of(x), Metres.of(z), problem));
  }
}
