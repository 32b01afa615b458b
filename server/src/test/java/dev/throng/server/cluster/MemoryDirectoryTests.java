package dev.throng.server.cluster;

import java.time.Duration;

final class MemoryDirectoryTests extends DirectoryContract {
  private long nowNanos;
  private final Directory directory = new MemoryDirectory(() -> nowNanos);

  @Override
  protected Directory directory() {
    return directory;
  }

  @Override
  protected Directory rival() {
    return directory;
  }

  @Override
  protected void pass(Duration time) {
    nowNanos += time.toNanos();
  }
}
