package dev.throng.server.net;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.List;

/** Shows how the zone role's time splits between its kinds of thread, which it knows by name. */
final class ThreadTimes {
  private static final List<String> KINDS = List.of("zone", "network", "sender");

  private ThreadTimes() {}

  static void register(MeterRegistry meters) {
    for (String kind : KINDS) {
      FunctionCounter.builder("throng.cpu." + kind, kind, ThreadTimes::seconds)
          .baseUnit("seconds")
          .register(meters);
    }
  }

  private static double seconds(String kind) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long nanos = 0;
    for (ThreadInfo thread : threads.getThreadInfo(threads.getAllThreadIds())) {
      if (thread != null && thread.getThreadName().matches(kind + "[-\\d]+")) {
        nanos += Math.max(0, threads.getThreadCpuTime(thread.getThreadId()));
      }
    }
    return nanos / 1e9;
  }
}
