package dev.throng.server.replication;

import dev.throng.protocol.snapshot.SnapshotWriter;
import java.util.Arrays;
import java.util.function.Consumer;

/** Packs encoded messages into as few pages as hold them, for one viewer at a time. */
final class PagePacker implements Consumer<byte[]> {
  private final byte[] page = new byte[SnapshotWriter.MAX_PAGE_BYTES];
  private PageStream stream = new PageStream();
  private int size;

  void begin(PageStream target) {
    stream = target;
    size = 0;
  }

  @Override
  public void accept(byte[] message) {
    if (size + message.length > page.length) {
      flush();
    }
    System.arraycopy(message, 0, page, size, message.length);
    size += message.length;
  }

  void flush() {
    if (size > 0) {
      stream.add(Arrays.copyOf(page, size));
      size = 0;
    }
  }
}
