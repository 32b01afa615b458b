package dev.throng.cli.map;

import dev.throng.content.MapFolder;
import dev.throng.content.document.DocumentException;
import dev.throng.protocol.terrain.Bounds;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** {@code throng map render}. */
@Command(
    name = "render",
    description = "Draw a map from above, with its walkable area and markers.")
final class RenderCommand implements Callable<Integer> {
  private static final int FEWEST_PIXELS = 64;
  private static final int MOST_PIXELS = 4_096;

  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin MapArgument argument = new MapArgument();

  @Parameters(index = "1", paramLabel = "OUT.png", description = "The picture to write.")
  Path file = Path.of("");

  @Option(
      names = "--area",
      paramLabel = "X,Z,X,Z",
      converter = Corners.class,
      description = "Draw only between two corners, in metres. Default: the whole map.")
  @Nullable Bounds area;

  @Option(
      names = "--below",
      paramLabel = "Y",
      converter = Metres.class,
      description = "Look down from this height, as to take off a roof.")
  int below = Integer.MAX_VALUE;

  @Option(
      names = "--pixels",
      paramLabel = "N",
      description = "The longer side of the map in the picture. Default: ${DEFAULT-VALUE}.")
  int pixels = 1_024;

  @Override
  public Integer call() throws IOException, DocumentException {
    if (pixels < FEWEST_PIXELS || pixels > MOST_PIXELS) {
      throw misuse("--pixels must be from " + FEWEST_PIXELS + " to " + MOST_PIXELS);
    }
    // A slip here would otherwise overwrite the map's own files.
    if (!file.toString().matches("(?is).*\\.png")) {
      throw misuse("the picture is a PNG, so its name must end in .png");
    }
    System.setProperty("java.awt.headless", "true"); // Or a dead DISPLAY would stop it.
    MapFolder folder = argument.read();
    View view = View.of(shown(folder.map().layout().bounds()), below, pixels);
    Relief relief;
    Walkability walkability;
    try (ProgressBar bar = new ProgressBar(spec.commandLine().getErr(), "Rendering");
        Output output = new Output()) {
      output.folder(file.toAbsolutePath().resolveSibling(""));
      double share = Walkability.usesNavmesh(view) ? 0.1 : 0.95;
      relief =
          new Relief(
              folder.map(), folder.movement().physique(), view, done -> bar.show(share * done));
      walkability =
          new Walkability(folder, relief, done -> bar.show(share + (0.95 - share) * done));
      BufferedImage image = new Picture(folder, relief, walkability).draw();
      output.finish(output.draft(file, out -> write(image, out)), file);
      bar.show(1);
    }
    PrintWriter out = spec.commandLine().getOut();
    out.println("Wrote " + file + ".");
    if (!walkability.fromNavmesh) {
      out.println(
          "At this size the walkable area goes by slope and water alone%s. An --area of up to %d hectares shows the navmesh."
              .formatted(
                  relief.detailed ? "" : ", and props and walls are left out",
                  Walkability.MOST_NAVMESH_HECTARES));
    }
    return 0;
  }

  // Given a plain stream, ImageIO would go through a temporary file.
  private static void write(BufferedImage image, OutputStream out) throws IOException {
    try (ImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(image, "png", png);
    }
  }

  private Bounds shown(Bounds map) {
    if (area == null) {
      return map;
    }
    if (!area.touches(map)) {
      throw misuse("--area is outside the map, which covers " + Metres.span(map));
    }
    return new Bounds(
        Math.max(area.minX(), map.minX()),
        Math.max(area.minZ(), map.minZ()),
        Math.min(area.maxX(), map.maxX()),
        Math.min(area.maxZ(), map.maxZ()));
  }

  private ParameterException misuse(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  static final class Corners implements ITypeConverter<Bounds> {
    @Override
    public Bounds convert(String text) {
      int[] mm = Arrays.stream(text.split(",", -1)).mapToInt(Metres::millimetres).toArray();
      if (mm.length != 4) {
        throw new TypeConversionException(
            "'" + text + "' is not four numbers such as -50,-50,50,50");
      }
      return new Bounds(
          Math.min(mm[0], mm[2]),
          Math.min(mm[1], mm[3]),
          Math.max(mm[0], mm[2]),
          Math.max(mm[1], mm[3]));
    }
  }
}
