package dev.throng.server.simulation;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Adds up what the calling thread allocates within chosen stretches, once it has been started. */
final class Garbage {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private boolean counting;
  private long bytes;

  void start() {
    counting = true;
  }

  long bytes() {
    return bytes;
  }

  void during(Runnable stretch) {
    long before = read();
    stretch.run();
    bytes += read() - before;
  }

  /** Takes out what the simulation itself has allocated within a stretch. */
  void forgiveSince(long reading) {
    if (counting) {
      bytes -= read() - reading;
    }
  }

  long read() {
    return counting ? THREADS.getCurrentThreadAllocatedBytes() : 0;
  }
}
