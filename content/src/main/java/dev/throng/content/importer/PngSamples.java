package dev.throng.content.importer;

import dev.throng.content.document.DocumentException;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a PNG's stored samples. Gamma and colour profiles would change heights, so none apply. */
final class PngSamples {
  private static final long SIGNATURE = 0x89504E470D0A1A0AL;

  private static final int IHDR = 0x49484452;
  private static final int IEND = 0x49454E44;
  private static final int GREY = 0;
  private static final int GREY_AND_ALPHA = 4;

  private PngSamples() {}

  static Samples read(Source source, Engine engine) throws IOException, DocumentException {
    int colourType = verify(source);
    BufferedImage image = decode(source);
    Raster raster = image.getRaster();
    IndexColorModel palette = image.getColorModel() instanceof IndexColorModel p ? p : null;
    boolean deep = raster.getSampleModel().getSampleSize(0) == 16;
    if (deep && engine == Engine.URHO3D) {
      source.warn("Urho3D reads only the high byte of a 16-bit sample, and so does this import");
    } else if (!deep && engine == Engine.UNREAL) {
      source.warn("Unreal exports 16 bits and this image has 8, so its slopes will have steps");
    }

    Samples samples = new Samples(source, image.getWidth(), image.getHeight());
    int bands = raster.getNumBands();
    int[] row = new int[samples.width * bands];
    for (int y = 0; y < samples.height; y++) {
      raster.getPixels(0, y, samples.width, 1, row);
      for (int x = 0; x < samples.width; x++) {
        int first = palette == null ? row[x * bands] : palette.getRed(row[x]);
        int second =
            colourType == GREY
                ? 0
                : palette == null ? row[x * bands + 1] : palette.getGreen(row[x]);
        int value;
        if (engine == Engine.URHO3D) {
          value = deep ? (first & 0xFF00) | second >> 8 : first << 8 | second;
        } else if (colourType == GREY || colourType == GREY_AND_ALPHA || first == second) {
          value = deep ? first : Samples.widened(first, engine);
        } else {
          throw source.fault(
              "the image is in colour, and %s's heightmaps are grey; is it for --engine urho3d?"
                  .formatted(engine.title()));
        }
        samples.values[y * samples.width + x] = (char) value;
      }
    }
    return samples;
  }

  /**
   * Checks the size that the header claims and each chunk's checksum, neither of which the JDK's
   * decoder does, and returns the colour type.
   */
  private static int verify(Source source) throws IOException, DocumentException {
    source.size(Source.MAX_MEBIBYTES);
    CRC32 crc = new CRC32();
    try (DataInputStream in =
        new DataInputStream(new CheckedInputStream(Files.newInputStream(source.file()), crc))) {
      if (in.readLong() != SIGNATURE) {
        throw source.fault("this is not a PNG image, whatever its name says");
      }
      int colourType = -1;
      int type;
      do {
        long length = Integer.toUnsignedLong(in.readInt());
        crc.reset();
        type = in.readInt();
        if (type == IHDR && length == 13) {
          Samples.checkSize(
              source, Integer.toUnsignedLong(in.readInt()), Integer.toUnsignedLong(in.readInt()));
          colourType = in.readUnsignedShort() & 0xFF;
          length -= 10;
        }
        in.skipNBytes(length);
        if ((int) crc.getValue() != in.readInt()) {
          throw source.fault("the image is damaged: a checksum in it is wrong");
        }
      } while (type != IEND);
      return colourType;
    } catch (EOFException e) {
      throw source.fault("the image is cut short");
    }
  }

  private static BufferedImage decode(Source source) throws IOException, DocumentException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (InputStream in = source.open(Source.MAX_MEBIBYTES);
        ImageInputStream image = new MemoryCacheImageInputStream(in)) {
      reader.setInput(image, true, true);
      return reader.read(0);
    } catch (IIOException | RuntimeException e) {
      throw source.fault("the image is damaged: " + e.getMessage());
    } finally {
      reader.dispose();
    }
  }
}
