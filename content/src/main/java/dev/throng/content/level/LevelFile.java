package dev.throng.content.level;

import static dev.throng.content.level.OutOfWorldException.horizontal;
import static dev.throng.content.level.OutOfWorldException.vertical;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Place;
import dev.throng.content.level.Heightfield.Axis;
import dev.throng.content.level.Heightfield.Diagonal;
import dev.throng.protocol.movement.Position;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UTFDataFormatException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/**
 * The baked form of a level. Numbers are big-endian, and lengths are millimetres.
 *
 * <pre>
 * "THRONGLV" | i32 version | one gzip member, whose CRC-32 guards all that follows:
 *   u8 has terrain | axis X | axis Z | u8 diagonal | heights    axis: f64 first, f64 spacing, i32 lines
 *   i32 triangles | corners (x y z, three times each) | colours
 *   i32 markers | each: u8 kind, u16 length and name, i32 x y z, f64 facing, i32 size x y z
 * </pre>
 *
 * <p>Heights, corners and colours are i32 differences from the one before (for corners, from the
 * same coordinate of the corner before), which is what lets gzip shrink them.
 */
public final class LevelFile {
  public static final String NAME = "level.throng";
  public static final int VERSION = 1;

  private static final byte[] MAGIC = "THRONGLV".getBytes(US_ASCII);
  private static final int BLOCK_INTS = 1 << 14;
  private static final List<Marker.Kind> KINDS =
      List.of(Marker.Kind.SPAWN, Marker.Kind.PORTAL, Marker.Kind.TRIGGER);

  private LevelFile() {}

  /** Writes a level and closes the stream, telling {@code progress} how far it is, from 0 to 1. */
  public static void write(Level level, OutputStream stream, DoubleConsumer progress)
      throws IOException {
    stream.write(ByteBuffer.allocate(MAGIC.length + 4).put(MAGIC).putInt(VERSION).array());
    Triangles triangles = level.triangles();
    int heights = level.heightfield().map(field -> field.heights.length).orElse(0);
    double total = Math.max(1, heights + triangles.corners.length);
    try (DataOutputStream out = new DataOutputStream(new QuickGzip(stream))) {
      out.writeBoolean(level.heightfield().isPresent());
      if (level.heightfield().isPresent()) {
        Heightfield field = level.heightfield().get();
        write(out, field.columns());
        write(out, field.rows());
        out.writeBoolean(field.diagonal() == Diagonal.ANTI);
        write(out, field.heights, 1, done -> progress.accept(done / total));
      }
      out.writeInt(triangles.count());
      write(out, triangles.corners, 3, done -> progress.accept((heights + done) / total));
      write(out, triangles.colours, 1, _ -> {});
      out.writeInt(level.markers().size());
      for (Marker marker : level.markers()) {
        write(out, marker);
      }
    }
  }

  private static void write(DataOutputStream out, Axis axis) throws IOException {
    out.writeDouble(axis.firstMm());
    out.writeDouble(axis.spacingMm());
    out.writeInt(axis.lines());
  }

  private static void write(DataOutputStream out, int[] values, int stride, DoubleConsumer done)
      throws IOException {
    ByteBuffer block = ByteBuffer.allocate(BLOCK_INTS * 4);
    for (int i = 0; i < values.length; i++) {
      block.putInt(values[i] - (i < stride ? 0 : values[i - stride]));
      if (!block.hasRemaining() || i == values.length - 1) {
        out.write(block.array(), 0, block.position());
        block.clear();
        done.accept(i + 1);
      }
    }
  }

  private static void write(DataOutputStream out, Marker marker) throws IOException {
    out.writeByte(KINDS.indexOf(marker.kind()));
    out.writeUTF(marker.name());
    out.writeInt(marker.position().x());
    out.writeInt(marker.position().y());
    out.writeInt(marker.position().z());
    out.writeDouble(marker.facingDegrees());
    out.writeInt(marker.size().x());
    out.writeInt(marker.size().y());
    out.writeInt(marker.size().z());
  }

  /** Reads a baked level. One that is damaged, or newer than this program, is a fault. */
  public static Level read(Path file) throws IOException, DocumentException {
    Place place = new Place.InFile(file, 0);
    try (InputStream stream = new BufferedInputStream(Files.newInputStream(file))) {
      if (!Arrays.equals(stream.readNBytes(MAGIC.length), MAGIC)) {
        throw new DocumentException(place, "this is not a level baked by 'throng map import'");
      }
      int version = new DataInputStream(stream).readInt();
      if (version > VERSION) {
        throw new DocumentException(
            place,
            "this level is in format version %d, and this Throng reads version %d; upgrade Throng"
                .formatted(version, VERSION));
      }
      require(version == VERSION);
      try (DataInputStream in = new DataInputStream(new GZIPInputStream(stream, 1 << 16))) {
        Level level = new Level(heightfield(in), triangles(in), markers(in));
        require(in.read() < 0); // Reaching the end is what checks the CRC.
        return level;
      }
    } catch (EOFException | ZipException | UTFDataFormatException | IllegalArgumentException e) {
      throw new DocumentException(place, "the level is damaged or cut short; import it again");
    }
  }

  private static Optional<Heightfield> heightfield(DataInputStream in) throws IOException {
    if (!in.readBoolean()) {
      return Optional.empty();
    }
    Axis columns = new Axis(in.readDouble(), in.readDouble(), in.readInt());
    Axis rows = new Axis(in.readDouble(), in.readDouble(), in.readInt());
    Diagonal diagonal = in.readBoolean() ? Diagonal.ANTI : Diagonal.MAIN;
    int[] heights = ints(in, columns.lines() * rows.lines(), 1);
    for (int height : heights) {
      vertical(height);
    }
    return Optional.of(new Heightfield(columns, rows, diagonal, heights));
  }

  private static Triangles triangles(DataInputStream in) throws IOException {
    int count = in.readInt();
    require(count >= 0 && count <= Triangles.MAX_COUNT);
    int[] corners = ints(in, count * Triangles.INTS, 3);
    for (int at = 0; at < corners.length; at += 3) {
      horizontal(corners[at]);
      vertical(corners[at + 1]);
      horizontal(corners[at + 2]);
    }
    return new Triangles(corners, ints(in, count, 1));
  }

  private static List<Marker> markers(DataInputStream in) throws IOException {
    int count = in.readInt();
    require(count <= Level.MAX_MARKERS);
    List<Marker> markers = new ArrayList<>();
    while (markers.size() < count) {
      int kind = in.readUnsignedByte();
      require(kind < KINDS.size());
      markers.add(
          new Marker(
              KINDS.get(kind),
              in.readUTF(),
              new Position(in.readInt(), in.readInt(), in.readInt()),
              in.readDouble(),
              new Marker.Size(in.readInt(), in.readInt(), in.readInt())));
    }
    return markers;
  }

  private static int[] ints(DataInputStream in, int count, int stride) throws IOException {
    int[] values = new int[count];
    ByteBuffer block = ByteBuffer.allocate(BLOCK_INTS * 4).limit(0);
    for (int i = 0; i < count; i++) {
      if (!block.hasRemaining()) {
        block.clear().limit(Math.min(BLOCK_INTS, count - i) * 4);
        in.readFully(block.array(), 0, block.limit());
      }
      values[i] = block.getInt() + (i < stride ? 0 : values[i - stride]);
    }
    return values;
  }

  private static void require(boolean sound) {
    if (!sound) {
      throw new IllegalArgumentException();
    }
  }

  /** The default level is several times slower over a large terrain. */
  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream out) throws IOException {
      super(out, 1 << 16);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }
}
