package dev.throng.server.replication;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.protocol.json.JsonFrames;
import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.protocol.wire.Pieces;
import java.util.Arrays;
import java.util.function.Consumer;

/** Packs encoded messages into as few pages as hold them, for one viewer at a time. */
final class PagePacker implements Consumer<byte[]> {
  private final byte[] page = new byte[SnapshotWriter.MAX_PAGE_BYTES];
  private PageStream stream = new PageStream();
  private boolean json;
  private int size;

  void begin(PageStream target, boolean forJson) {
    json = forJson;
    stream = target;
    size = 0;
  }

  @Override
  public void accept(byte[] message) {
    if (message.length > page.length) {
      // A JSON client has no means of reading a frame.
      byte[] whole = json ? JsonFrames.toJson(message, 0, message.length).getBytes(UTF_8) : message;
      Pieces.split(whole, page.length, this);
      return;
    }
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
