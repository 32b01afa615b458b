package dev.throng.content.importer;

import static dev.throng.content.level.OutOfWorldException.vertical;
import static java.util.Objects.requireNonNullElse;

import dev.throng.content.document.DocumentException;
import dev.throng.content.importer.ImportOptions.FirstRow;
import dev.throng.content.importer.ImportOptions.Layout;
import dev.throng.content.importer.ImportOptions.Origin;
import dev.throng.content.importer.ImportOptions.Xyz;
import dev.throng.content.level.Heightfield;
import dev.throng.content.level.Heightfield.Axis;
import dev.throng.content.level.Heightfield.Diagonal;

/** Makes terrain of samples, as each engine does. */
final class Heightmap {
  static final Xyz URHO3D_SPACING = new Xyz(1, 0.25, 1);
  static final int URHO3D_PATCH = 32;
  static final Xyz UNREAL_SCALE = new Xyz(100, 100, 100);

  /** Finer terrain would make chunks too large to send. */
  static final double MIN_SPACING_MM = 100;

  private final Source source;
  private final Engine engine;
  private final Samples samples;
  private final Layout layout;
  private int width;
  private int height;

  Heightmap(Source source, Engine engine, Samples samples, Layout layout) {
    this.source = source;
    this.engine = engine;
    this.samples = samples;
    this.layout = layout;
    this.width = samples.width;
    this.height = samples.height;
  }

  /** Spacing is the metres between samples, with Y for each step of the high byte. */
  Heightfield asUrho3d(Xyz spacing, int patch, boolean smooth) throws DocumentException {
    width = (samples.width - 1) / patch * patch + 1;
    height = (samples.height - 1) / patch * patch + 1;
    if (width == 1 || height == 1) {
      throw source.fault(
          "the image is %d by %d, too small for one patch of %d cells; give a smaller --patch"
              .formatted(samples.width, samples.height, patch));
    }
    if (width < samples.width || height < samples.height) {
      source.warn(
          "cropped from %d by %d to %d by %d, as Urho3D does, to fit patches of %d cells"
              .formatted(samples.width, samples.height, width, height, patch));
    }
    double mmPerUnit = spacing.y() * 1_000 / 256;
    return lay(
        spacing.x() * 1_000,
        spacing.z() * 1_000,
        (x, y) -> (smooth ? smoothed(x, y) : samples.at(x, y)) * mmPerUnit);
  }

  /** Size is the whole terrain's, in metres. */
  Heightfield asUnity(Xyz size) throws DocumentException {
    return lay(
        size.x() * 1_000 / (width - 1),
        size.z() * 1_000 / (height - 1),
        (x, y) -> samples.at(x, y) / 65_536.0 * size.y() * 1_000);
  }

  /** Scale is the landscape's, in centimetres and with Z up. */
  Heightfield asUnreal(Xyz scale) throws DocumentException {
    return lay(
        scale.x() * 10,
        scale.y() * 10,
        (x, y) -> (samples.at(x, y) - 32_768) / 128.0 * scale.z() * 10);
  }

  private double smoothed(int x, int y) {
    int sum = 0;
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        int sample =
            samples.at(Math.clamp(x + dx, 0, width - 1), Math.clamp(y + dy, 0, height - 1));
        sum += sample * (2 - Math.abs(dx)) * (2 - Math.abs(dy));
      }
    }
    return sum / 16.0;
  }

  private interface Pixels {
    double heightMm(int x, int y);
  }

  private Heightfield lay(double stepXMm, double stepZMm, Pixels pixels) throws DocumentException {
    if (Math.min(stepXMm, stepZMm) < MIN_SPACING_MM * (1 - 1e-9)) {
      throw source.fault(
          "its samples would lie %.3g m apart, and the least is 0.1 m; check %s"
              .formatted(Math.min(stepXMm, stepZMm) / 1_000, engine.flags().getFirst()));
    }
    boolean urho = engine == Engine.URHO3D;
    Origin origin = requireNonNullElse(layout.origin(), urho ? Origin.CENTRE : Origin.CORNER);
    FirstRow firstRow = requireNonNullElse(layout.firstRow(), urho ? FirstRow.HIGH : FirstRow.LOW);
    Diagonal diagonal = requireNonNullElse(layout.diagonal(), urho ? Diagonal.ANTI : Diagonal.MAIN);

    // Unreal's rows run along the world's +Z, and the others' along its -Z.
    boolean mirrored = engine != Engine.UNREAL;
    boolean rowsAscend = (firstRow == FirstRow.LOW) != mirrored;
    double spanX = stepXMm * (width - 1);
    double spanZ = stepZMm * (height - 1);
    Axis columns = new Axis(origin == Origin.CENTRE ? -spanX / 2 : 0, stepXMm, width);
    Axis rows =
        new Axis(origin == Origin.CENTRE ? -spanZ / 2 : mirrored ? -spanZ : 0, stepZMm, height);
    int[] heights = new int[width * height];
    for (int row = 0; row < height; row++) {
      for (int x = 0; x < width; x++) {
        heights[row * width + x] =
            vertical(pixels.heightMm(x, rowsAscend ? row : height - 1 - row));
      }
    }
    return new Heightfield(columns, rows, mirrored ? diagonal.mirrored() : diagonal, heights);
  }
}
