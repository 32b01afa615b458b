package dev.throng.server.recording;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import dev.throng.engine.Sources;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Checksum;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes a recording. Numbers are big-endian, and bytes and text follow their i32 length.
 *
 * <pre>
 * file       = "THRONG-REPLAY", 0, u16 version, then a zlib stream of items
 * item       = 'B' bytes                                    the next blob, counting from 0
 *            | 'G' i32 count, count * (text path, i32 blob) the next game, counting from 0
 *            | 'C' i64 tick, i32 game, text map, bytes state, i32 sum
 *            | 'T' i64 tick, bytes inputs, i32 count, count * i32 game, i64 hash, text failure,
 *                  i32 sum
 * </pre>
 *
 * <p>A sum is the CRC-32C of all the items' bytes before it. Zlib's own comes only at the end,
 * which is after a replay has taken damage for a difference, and a killed server never writes it.
 */
final class RecordingWriter implements Closeable {
  static final byte[] MAGIC = "THRONG-REPLAY\0".getBytes(US_ASCII);
  static final int VERSION = 1;

  private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);
  private final Checksum sum = new CRC32C();
  private final DataOutputStream out;
  private final Map<ByteString, Integer> blobs = new HashMap<>();
  private final Map<Sources, Integer> games = new HashMap<>();

  RecordingWriter(OutputStream file) throws IOException {
    file.write(ByteBuffer.allocate(MAGIC.length + 2).put(MAGIC).putShort((short) VERSION).array());
    out =
        new DataOutputStream(
            new CheckedOutputStream(
                new BufferedOutputStream(new DeflaterOutputStream(file, deflater, 1 << 16, true)),
                sum));
  }

  void write(Entry entry) throws IOException {
    switch (entry) {
      case Entry.Checkpoint(long tick, Sources sources, String map, byte[] state) -> {
        int game = game(sources);
        out.writeByte('C');
        out.writeLong(tick);
        out.writeInt(game);
        bytes(map.getBytes(UTF_8));
        bytes(state);
      }
      case Entry.Tick tick -> {
        var reloads = new ArrayList<Integer>();
        for (Sources sources : tick.reloads()) {
          reloads.add(game(sources));
        }
        out.writeByte('T');
        out.writeLong(tick.tick());
        bytes(tick.inputs());
        out.writeInt(reloads.size());
        for (int game : reloads) {
          out.writeInt(game);
        }
        out.writeLong(tick.hash());
        bytes(tick.failure().getBytes(UTF_8));
      }
    }
    out.writeInt((int) sum.getValue());
  }

  /** After this, all that has been written can be read, even if the process is killed. */
  void flush() throws IOException {
    out.flush();
  }

  long bytesWritten() {
    return deflater.getBytesWritten();
  }

  @Override
  public void close() throws IOException {
    try (deflater) {
      out.close();
    }
  }

  private int game(Sources sources) throws IOException {
    if (!games.containsKey(sources)) {
      for (ByteString blob : sources.files().values()) {
        if (blobs.putIfAbsent(blob, blobs.size()) == null) {
          out.writeByte('B');
          bytes(blob.toByteArray());
        }
      }
      out.writeByte('G');
      out.writeInt(sources.files().size());
      for (Map.Entry<String, ByteString> file : sources.files().entrySet()) {
        bytes(file.getKey().getBytes(UTF_8));
        out.writeInt(Objects.requireNonNull(blobs.get(file.getValue())));
      }
      games.put(sources, games.size());
    }
    return games.get(sources);
  }

  private void bytes(byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }
}
