package dev.throng.content.importer;

import static dev.throng.content.importer.Source.grouped;

import dev.throng.content.document.DocumentException;
import dev.throng.content.level.Heightfield;

/** A heightmap as its file orders it, with every value widened to 16 bits by its engine's rule. */
final class Samples {
  /** At the peak, with the decoded image or a second copy of the heights in memory. */
  private static final int BYTES_PER_SAMPLE = 14;

  final int width;
  final int height;
  final char[] values;

  Samples(Source source, int width, int height) throws DocumentException {
    checkSize(source, width, height);
    this.width = width;
    this.height = height;
    this.values = new char[width * height];
  }

  static void checkSize(Source source, long width, long height) throws DocumentException {
    if (Math.min(width, height) < 2 || Math.max(width, height) > Heightfield.MAX_SIDE) {
      throw source.fault(
          "the heightmap is %s by %s samples, and each side must be from 2 to the limit of %s"
              .formatted(grouped(width), grouped(height), grouped(Heightfield.MAX_SIDE)));
    }
    source.requireMemory((double) width * height * BYTES_PER_SAMPLE);
  }

  /** Unreal stretches 8 bits over the whole range, and the others make them the high byte. */
  static char widened(int sample, Engine engine) {
    return (char) (sample * (engine == Engine.UNREAL ? 257 : 256));
  }

  int at(int column, int row) {
    return values[row * width + column];
  }
}
