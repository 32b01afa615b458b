package dev.throng.content.importer;

import static dev.throng.content.importer.Options.unity;
import static dev.throng.content.importer.Options.unreal;
import static dev.throng.content.importer.Options.urho3d;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.throng.content.importer.ImportOptions.ByteOrder;
import dev.throng.content.importer.ImportOptions.Dimensions;
import dev.throng.content.importer.ImportOptions.FirstRow;
import dev.throng.content.importer.ImportOptions.Layout;
import dev.throng.content.importer.ImportOptions.Origin;
import dev.throng.content.importer.ImportOptions.Raw;
import dev.throng.content.importer.ImportOptions.Xyz;
import dev.throng.content.level.Heightfield.Diagonal;
import dev.throng.content.level.Level;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeightmapTests extends Workbench {
  /** Rough enough that a wrong diagonal, row order or origin is off by far more than 1 cm. */
  private final int[][] noise = new int[80][];

  HeightmapTests() {
    Random random = new Random(3);
    Arrays.setAll(noise, _ -> random.ints(80, 20_000, 30_000).toArray());
  }

  private int sample(int column, int row) {
    return noise[row][column];
  }

  @ParameterizedTest
  @CsvSource({
    "1, 8, false, false", "1, 8, false, true", "1, 16, false, false", "1, 16, true, false",
    "2, 8, false, false", "3, 8, true, true", "3, 16, false, false", "4, 8, false, false"
  })
  void urho3dIsCroppedCentredAndSmoothedAsTheEngineDoes(
      int channels, int bits, boolean interlaced, boolean smooth) throws Exception {
    BufferedImage image = image(70, 37, channels, bits);
    fill(image, 0, (x, y) -> sample(x, y) >> (16 - bits));
    if (channels > 1) {
      fill(image, 1, (x, y) -> (sample(x, y) & 0xFF) << (bits - 8));
    }
    Level level =
        read(
            write("a.png", png(image, interlaced)),
            urho3d(1.3, 0.2, 2.1, 16).with(o -> o.smooth = smooth));

    Grid plain = (x, y) -> (channels == 1 ? sample(x, y) >> 8 : sample(x, y) / 256.0) * 0.2;
    Grid smoothed =
        (x, y) -> {
          int[] kernel = {1, 2, 1, 2, 4, 2, 1, 2, 1};
          double sum = 0;
          for (int i = 0; i < 9; i++) {
            sum +=
                kernel[i]
                    * plain.at(Math.clamp(x + i % 3 - 1, 0, 64), Math.clamp(y + i / 3 - 1, 0, 32));
          }
          return sum / 16;
        };
    Grid pixels = smooth ? smoothed : plain;
    assertMatches(
        level,
        (x, z) -> surface((i, j) -> pixels.at(i, 32 - j), x / 1.3 + 32, -z / 2.1 + 16, false));
    assertThat(level.triangleCount()).isEqualTo(2 * 64 * 32);
    assertThat(warnings).anyMatch(warning -> warning.contains("from 70 by 37 to 65 by 33"));
  }

  @Test
  void urho3dsDefaultSpacingIsNotAssumedSilently() throws Exception {
    Path file = write("a.png", png(new BufferedImage(33, 33, BufferedImage.TYPE_BYTE_GRAY), false));

    read(file, Options.urho3d(1, 0.25, 1, 32));
    assertThat(warnings).isEmpty();
    read(file, Options.of(Engine.URHO3D));
    assertThat(warnings).singleElement().asString().contains("no --spacing");
  }

  @Test
  void paletteIsReadAsItsColours() throws Exception {
    byte[] red = {10, 100};
    byte[] green = {0, (byte) 128};
    var image =
        new BufferedImage(
            5, 5, BufferedImage.TYPE_BYTE_INDEXED, new IndexColorModel(8, 2, red, green, green));
    fill(image, 0, (x, _) -> x < 2 ? 0 : 1);

    Level level = read(write("a.png", png(image, false)), urho3d(1, 1, 1, 4));

    assertThat(heightAt(level, -2, 0)).isEqualTo(10);
    assertThat(heightAt(level, 2, 0)).isEqualTo(100.5);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 16})
  void unityStretchesItsSamplesOverTheSize(int bits) throws Exception {
    Level level =
        read(write("a.RAW", raw(33, 33, bits, false, this::sample)), unity(100, 50, 77.7));

    Grid grid = (x, y) -> (sample(x, y) >> (16 - bits)) / Math.pow(2, bits) * 50;
    assertMatches(level, (x, z) -> surface(grid, x / 100 * 32, -z / 77.7 * 32, true));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.r16", "a.png"})
  void unrealHasZUpAndCountsInCentimetres(String name) throws Exception {
    BufferedImage image = image(64, 64, 1, 16);
    fill(image, 0, this::sample);
    byte[] bytes = name.endsWith("png") ? png(image, false) : raw(64, 64, 16, false, this::sample);

    Level level = read(write(name, bytes), unreal(133.33, 250, 6));

    Grid grid = (x, y) -> (sample(x, y) - 32_768) / 128.0 * 6 / 100;
    assertMatches(level, (x, z) -> surface(grid, x / 1.3333, z / 2.5, true));
  }

  @Test
  void cellsLargerThanAChunkKeepTheirSurface() throws Exception {
    Level level = read(write("a.raw", raw(5, 5, 16, false, this::sample)), unity(1_000, 900, 90));

    assertMatches(
        level,
        (x, z) -> surface((i, j) -> sample(i, j) / 65_536.0 * 900, x / 250, -z / 22.5, true));
  }

  @Test
  void everyConventionCanBeOverridden() throws Exception {
    Options options = unity(80, 30, 20);
    options.layout = new Layout(Origin.CENTRE, FirstRow.HIGH, Diagonal.ANTI);
    options.raw = new Raw(ByteOrder.BIG, 16, new Dimensions(41, 11));

    Level level = read(write("a.raw", raw(41, 11, 16, true, this::sample)), options);

    Grid grid = (x, y) -> sample(x, 10 - y) / 65_536.0 * 30;
    assertMatches(level, (x, z) -> surface(grid, x / 2 + 20, -z / 2 + 5, false));
  }

  @Test
  void likelyMisreadingsOfRawAreWarnedOf() throws Exception {
    IntBinaryOperator hills = (x, y) -> 9_000 + 97 * x + 31 * y;
    read(write("a.raw", raw(33, 33, 16, false, hills)), unity(99, 9, 99));
    read(write("a.raw", raw(33, 33, 8, false, hills)), unity(99, 9, 99));
    assertThat(warnings).isEmpty();

    read(write("a.raw", raw(33, 33, 16, true, hills)), unity(99, 9, 99));
    read(write("a.raw", raw(32, 64, 16, false, (x, y) -> 9_000 + 3 * x)), unity(99, 9, 99));

    assertThat(warnings)
        .satisfiesExactly(
            first -> assertThat(first).contains("by 97 with --byte-order big"),
            second -> assertThat(second).contains("--bits 16"));
  }

  @Test
  void whatIsAmbiguousNamesTheFlag() throws Exception {
    Path png = write("a.png", png(image(9, 9, 1, 8), false));
    Path raw = write("a.raw", new byte[2 * 9 * 9]);

    assertThat(refusal(png)).contains("--engine urho3d");
    assertThat(refusal(png, Options.of(Engine.URHO3D))).contains("--patch");
    assertThat(refusal(raw)).contains("--engine unity with --size");
    assertThat(refusal(raw, Options.of(Engine.UNITY))).contains("needs --size");
    assertThat(refusal(write("b.raw", new byte[70]), unity(9, 9, 9))).contains("--dimensions");
    assertThat(refusal(raw, unity(0.1, 9, 9))).contains("the least is 0.1 m; check --size");
    assertThatThrownBy(() -> Importer.load(png)).hasMessageContaining("throng map import");
  }

  @Test
  void anEnginesOwnFlagSaysWhichEngine() throws Exception {
    Path raw = write("a.raw", new byte[2 * 9 * 9]);

    assertThat(heightAt(read(raw, unreal(100, 100, 100).with(o -> o.engine = null)), 1, 1))
        .isEqualTo(-256);
    assertThat(refusal(raw, unreal(9, 9, 9).with(o -> o.engine = null).with(o -> o.smooth = true)))
        .contains("give --engine");
  }

  @Test
  void flagsThatDoNotApplyAreRefused() throws Exception {
    Path png = write("a.png", png(image(9, 9, 1, 8), false));
    Options stray = unity(9, 9, 9).with(o -> o.spacing = new Xyz(1, 1, 1));
    stray.raw = new Raw(ByteOrder.BIG, null, null);

    assertThat(refusal(png, stray))
        .contains("--spacing is for Urho3D heightmaps, and this is one for Unity")
        .contains("--byte-order is for RAW heightmaps, and this is a PNG heightmap");
  }

  @Test
  void colourIsNoHeightmapForUnreal() throws Exception {
    BufferedImage image = image(9, 9, 3, 8);
    fill(image, 0, (_, _) -> 5);

    assertThat(refusal(write("a.png", png(image, false)), unreal(99, 99, 99)))
        .contains("in colour");
  }

  @Test
  void sizeIsRefusedOnTheHeadersWord() throws Exception {
    byte[] claim = png(image(9, 9, 1, 8), false);
    ByteBuffer.wrap(claim).putInt(16, 60_000).putInt(20, 60_000);
    Path sparse = folder.resolve("a.r16");
    try (var file = new RandomAccessFile(sparse.toFile(), "rw")) {
      file.setLength(2L * 8_194 * 8_194);
    }

    assertThat(refusal(write("a.png", claim), urho3d(1, 1, 1, 4)))
        .contains("60,000 by 60,000", "8,193");
    assertThat(refusal(sparse, unreal(99, 99, 99))).contains("8,194 by 8,194");
    assertThat(refusal(write("a.raw", raw(9, 9, 16, false, this::sample)), unity(9, 1e6, 9)))
        .contains("the world ends at 8,000 m");
  }

  @Test
  void damagedImagesAreRefused() throws Exception {
    BufferedImage image = image(9, 9, 1, 16);
    fill(image, 0, this::sample);
    Path file = write("a.png", png(image, false));

    assertThat(refusalsOfDamaged(file, file, unreal(99, 99, 99))).isGreaterThan(195);
  }

  @Test
  void whatIsNoLevelAtAllSaysSo() throws IOException {
    assertThat(refusal(folder.resolve("none.obj"))).endsWith("there is no such file");
    assertThat(refusal(folder)).contains("folder");
    assertThat(refusal(write("a.png", ""))).contains("empty");
    assertThat(refusal(write("a.png", "JFIF"))).contains("not a PNG");
    assertThat(refusal(write("a.fbx", "Kaydara"))).contains(".gltf");
    assertThat(refusal(write("a.glb", "version https://git-lfs.github.com/spec/v1\n")))
        .contains("git lfs pull");
  }

  private interface Grid {
    double at(int x, int y);
  }

  /** A height in the engine's own grid, whose cells split from (0,0) to (1,1), or the other way. */
  private static double surface(Grid grid, double column, double row, boolean mainDiagonal) {
    int x = (int) column;
    int y = (int) row;
    double u = column - x;
    double v = row - y;
    double h00 = grid.at(x, y);
    double h10 = grid.at(x + 1, y);
    double h01 = grid.at(x, y + 1);
    double h11 = grid.at(x + 1, y + 1);
    if (mainDiagonal) {
      return u > v
          ? h00 * (1 - u) + h10 * (u - v) + h11 * v
          : h00 * (1 - v) + h01 * (v - u) + h11 * u;
    }
    return u + v < 1
        ? h00 * (1 - u - v) + h10 * u + h01 * v
        : h11 * (u + v - 1) + h10 * (1 - v) + h01 * (1 - u);
  }

  private static void assertMatches(Level level, DoubleBinaryOperator rule) {
    Random random = new Random(11);
    var bounds = level.bounds();
    for (int i = 0; i < 500; i++) {
      double x = random.nextInt(bounds.min().x() + 1, bounds.max().x()) / 1_000.0;
      double z = random.nextInt(bounds.min().z() + 1, bounds.max().z()) / 1_000.0;
      assertThat(heightAt(level, x, z))
          .as("at %s, %s", x, z)
          .isCloseTo(rule.applyAsDouble(x, z), within(0.01));
    }
  }

  private static BufferedImage image(int width, int height, int channels, int bits) {
    boolean alpha = channels % 2 == 0;
    var model =
        new ComponentColorModel(
            ColorSpace.getInstance(channels < 3 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
            alpha,
            false,
            alpha ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
            bits == 8 ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT);
    return new BufferedImage(
        model, model.createCompatibleWritableRaster(width, height), false, null);
  }

  private static void fill(BufferedImage image, int band, IntBinaryOperator samples) {
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        image.getRaster().setSample(x, y, band, samples.applyAsInt(x, y));
      }
    }
  }

  private static byte[] raw(
      int width, int height, int bits, boolean big, IntBinaryOperator samples) {
    ByteBuffer bytes = ByteBuffer.allocate(width * height * bits / 8);
    for (int i = 0; i < width * height; i++) {
      char value = (char) samples.applyAsInt(i % width, i / width);
      if (bits == 8) {
        bytes.put((byte) (value >> 8));
      } else {
        bytes.putChar(big ? value : Character.reverseBytes(value));
      }
    }
    return bytes.array();
  }
}
