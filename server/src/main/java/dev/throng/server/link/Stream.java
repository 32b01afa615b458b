package dev.throng.server.link;

/** A TCP or WebSocket connection, as whole binary frames. */
public interface Stream {
  /** How the frames are carried. */
  enum Dialect {
    TCP,
    WEB_SOCKET,
    JSON
  }

  /** Known once the first message has arrived. */
  Dialect dialect();

  /** Queues a frame, whose bytes are lent only for the call, and says how large it became. */
  int write(byte[] frame, int offset, int size);

  void flush();

  /** What has been flushed and the kernel has had no room for. */
  long queuedBytes();

  /** Sends what is queued, if that can be done soon, and closes. */
  void close();
}
