package dev.throng.scripting.binding;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;

/**
 * Times a thread from now on. It counts the time on a processor, so that neither a busy machine nor
 * a pause of the JVM is held against a script. A virtual thread has only the wall clock.
 */
public final class Stopwatch {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final long threadId;
  private final long startNanos = System.nanoTime();
  private final long startCpuNanos;

  public Stopwatch(Thread thread) {
    threadId = thread.threadId();
    startCpuNanos = THREADS.getThreadCpuTime(threadId);
  }

  public boolean hasPassed(Duration limit) {
    long limitNanos = limit.toNanos();
    return System.nanoTime() - startNanos > limitNanos
        && (startCpuNanos < 0 || THREADS.getThreadCpuTime(threadId) - startCpuNanos > limitNanos);
  }
}
