package dev.throng.content.importer;

import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.fail;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.level.Cutter;
import dev.throng.content.level.Level;
import dev.throng.content.level.Triangles;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.Mesh;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.io.TempDir;

/** A folder to write files in, and ways to import them and to measure what comes out. */
abstract class Workbench {
  @TempDir Path folder;
  final List<String> warnings = new ArrayList<>();

  Path write(String name, byte[] bytes) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes);
  }

  Path write(String name, String text) throws IOException {
    return write(name, text.getBytes(StandardCharsets.UTF_8));
  }

  Level read(Path file) throws DocumentException {
    return read(file, new Options());
  }

  Level read(Path file, Options options) throws DocumentException {
    return Importer.read(
        file,
        options.build(),
        new ImportListener() {
          @Override
          public void warn(Fault warning) {
            warnings.add(warning.message());
          }
        });
  }

  String refusal(Path file) {
    return refusal(file, new Options());
  }

  String refusal(Path file, Options options) {
    DocumentException refusal =
        catchThrowableOfType(DocumentException.class, () -> read(file, options));
    return refusal == null ? fail(file + " was imported") : refusal.getMessage();
  }

  /** Damages a file in many ways, each of which must import or be refused. Counts the refusals. */
  int refusalsOfDamaged(Path file, Path imported, Options options) throws IOException {
    byte[] sound = Files.readAllBytes(file);
    int refusals = 0;
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed * 7_919L);
      byte[] bytes =
          Arrays.copyOf(sound, seed % 4 == 0 ? random.nextInt(sound.length) : sound.length);
      for (int i = 0; i < seed % 4; i++) {
        bytes[random.nextInt(bytes.length)] =
            (byte) (random.nextBoolean() ? random.nextInt() : '0' + random.nextInt(10));
      }
      Files.write(file, bytes);
      try {
        read(imported, options);
      } catch (DocumentException e) {
        refusals++;
      } catch (RuntimeException e) {
        fail("seed " + seed, e);
      }
    }
    return refusals;
  }

  /** The top surface in metres, as a chunk would have it, or NaN. */
  static double heightAt(Level level, double xMetres, double zMetres) {
    int x = (int) Math.round(xMetres * 1_000);
    int z = (int) Math.round(zMetres * 1_000);
    Bounds point = new Bounds(x, z, x, z);
    Cutter cutter = new Cutter(level);
    int top = cutter.heights(point).map(grid -> grid.heightAt(x, z)).orElse(HeightGrid.NONE);
    Mesh mesh = cutter.mesh(point);
    for (int i = 0; i < mesh.size(); i++) {
      top = Math.max(top, mesh.heightAt(i, x, z));
    }
    return top == HeightGrid.NONE ? Double.NaN : top / 1_000.0;
  }

  /** For each triangle, the square metres that it covers from above, negative if it faces down. */
  static List<Double> areasFromAbove(Level level) {
    Triangles all = level.triangles();
    return IntStream.range(0, all.count())
        .mapToObj(i -> edge(all, i, 1).cross(edge(all, i, 2)).y / 2)
        .toList();
  }

  /** In cubic metres. It is right only if the triangles are closed and all face outwards. */
  static double volume(Level level) {
    Triangles all = level.triangles();
    return IntStream.range(0, all.count())
        .mapToDouble(i -> edge(all, i, 1).cross(edge(all, i, 2)).dot(metres(all.corner(i, 0))) / 6)
        .sum();
  }

  private static Vector3d edge(Triangles all, int triangle, int to) {
    return metres(all.corner(triangle, to)).sub(metres(all.corner(triangle, 0)));
  }

  private static Vector3d metres(Position point) {
    return new Vector3d(point.x(), point.y(), point.z()).div(1_000);
  }

  static byte[] png(BufferedImage image, boolean interlaced) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    ImageWriteParam how = writer.getDefaultWriteParam();
    how.setProgressiveMode(
        interlaced ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), how);
    }
    return bytes.toByteArray();
  }
}
