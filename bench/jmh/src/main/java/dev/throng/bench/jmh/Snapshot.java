package dev.throng.bench.jmh;

import dev.throng.protocol.snapshot.SnapshotReader;
import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;

/** A copy of a snapshot, which outlasts its assembler's next. */
final class Snapshot {
  private byte[] bytes = {};
  private int size;

  void copy(SnapshotWriter from) {
    size = from.size();
    if (bytes.length < size + Long.BYTES) { // Short fields may be read as whole longs.
      bytes = new byte[size + size / 2 + Long.BYTES];
    }
    System.arraycopy(from.bytes(), 0, bytes, 0, size);
  }

  void read(SnapshotReader.Sink sink) {
    try {
      for (int at = 0; at < size; at += SnapshotWriter.PART_BYTES) {
        SnapshotReader.read(bytes, at, Frames.size(bytes, at, size - at), sink);
      }
    } catch (MalformedException e) {
      throw new IllegalStateException("a snapshot could not be read", e);
    }
  }
}
