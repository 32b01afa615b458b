package dev.throng.content.importer;

import static dev.throng.content.importer.Source.grouped;

import dev.throng.content.document.DocumentException;
import dev.throng.content.importer.ImportOptions.ByteOrder;
import dev.throng.content.importer.ImportOptions.Dimensions;
import dev.throng.content.importer.ImportOptions.Raw;
import dev.throng.content.level.Heightfield;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Reads a heightmap that is nothing but samples. */
final class RawSamples {
  /** How much smoother another reading must be before the chosen one is doubted. */
  private static final int DOUBT = 4;

  private RawSamples() {}

  static Samples read(Source source, Engine engine, Raw raw) throws IOException, DocumentException {
    long size = Files.size(source.file());
    List<Integer> depths =
        raw.bits() != null
            ? List.of(raw.bits())
            : switch (source.extension()) {
              case "r16" -> List.of(16);
              case "r8" -> List.of(8);
              default -> List.of(8, 16);
            };
    // No square is twice another, so at most one depth fits.
    for (int bits : depths) {
      int side = (int) Math.sqrt(size * 8.0 / bits);
      Dimensions shape = raw.dimensions() == null ? new Dimensions(side, side) : raw.dimensions();
      if ((double) shape.width() * shape.height() * bits / 8 == size) {
        Samples samples = new Samples(source, shape.width(), shape.height());
        if (bits == 8) {
          readNarrow(source, engine, raw, samples);
        } else {
          readWide(source, raw.byteOrder() == ByteOrder.BIG, samples);
        }
        return samples;
      }
    }
    if (size > 2L * Heightfield.MAX_SIDE * Heightfield.MAX_SIDE) {
      throw source.fault(
          "the file is too large for a heightmap, whose limit is %s samples a side"
              .formatted(grouped(Heightfield.MAX_SIDE)));
    }
    String depth = depths.size() == 1 ? depths.getFirst() + "-bit" : "8-bit or 16-bit";
    throw source.fault(
        raw.dimensions() == null
            ? "its %s bytes are no square of %s samples; unless it is cut short, give --dimensions WIDTH,HEIGHT"
                .formatted(grouped(size), depth)
            : "its %s bytes are not %d by %d %s samples; check --dimensions and --bits"
                .formatted(
                    grouped(size), raw.dimensions().width(), raw.dimensions().height(), depth));
  }

  private static void readNarrow(Source source, Engine engine, Raw raw, Samples samples)
      throws IOException, DocumentException {
    if (raw.byteOrder() != null) {
      throw source.fault("--byte-order is for 16-bit samples, and this file has 8-bit ones");
    }
    ByteBuffer bytes = source.bytes();
    for (int i = 0; i < samples.values.length; i++) {
      samples.values[i] = Samples.widened(bytes.get(i) & 0xFF, engine);
    }
    // In 16-bit data, a byte is like the one after next, and not like the next.
    if (raw.bits() == null
        && roughness(samples, 1, value -> value) > DOUBT * roughness(samples, 2, value -> value)) {
      source.warn(
          "read as 8-bit samples, but they look like the halves of 16-bit ones; if so, give --bits 16 and --dimensions");
    }
  }

  private static void readWide(Source source, boolean big, Samples samples)
      throws IOException, DocumentException {
    ByteBuffer bytes = source.bytes();
    (big ? bytes.order(java.nio.ByteOrder.BIG_ENDIAN) : bytes).asCharBuffer().get(samples.values);
    double asRead = roughness(samples, 1, value -> value);
    double swapped = roughness(samples, 1, value -> Character.reverseBytes((char) value));
    if (asRead > DOUBT * swapped) {
      source.warn(
          "the byte order looks wrong: neighbours differ by %s on average, and by %s with --byte-order %s"
              .formatted(
                  grouped(Math.round(asRead)),
                  grouped(Math.round(swapped)),
                  big ? "little" : "big"));
    }
  }

  /** The mean difference between samples that lie a few apart in a row. */
  private static double roughness(Samples samples, int apart, IntUnaryOperator reading) {
    long sum = 0;
    for (int row = 0; row < samples.height; row++) {
      for (int column = apart; column < samples.width; column++) {
        sum +=
            Math.abs(
                reading.applyAsInt(samples.at(column, row))
                    - reading.applyAsInt(samples.at(column - apart, row)));
      }
    }
    return (double) sum / samples.height / (samples.width - apart);
  }
}
