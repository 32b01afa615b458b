package dev.throng.server.shared;

import java.util.List;

/** All that nodes share and can afford to lose. A call that fails throws {@link Unreachable}. */
public interface Shared extends AutoCloseable {
  SharedCache cache();

  Rooms rooms();

  Bus bus();

  /** Empty while the store answers. Does not block. */
  List<String> whyNotReady();

  @Override
  void close();
}
