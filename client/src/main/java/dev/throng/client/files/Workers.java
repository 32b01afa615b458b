package dev.throng.client.files;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs work on virtual threads, where an interrupt also ends a wait for a socket. */
final class Workers {
  private Workers() {}

  /**
   * Runs copies of a task, and returns the last one's result. The first failure or an interrupt
   * stops the rest, and all have ended before it is thrown.
   */
  static <T> T run(int copies, Callable<T> task) throws IOException, InterruptedException {
    try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
      try {
        CompletionService<T> ended = new ExecutorCompletionService<>(threads);
        for (int i = 0; i < copies; i++) {
          var _ = ended.submit(task);
        }
        for (int i = 1; i < copies; i++) {
          ended.take().get();
        }
        return ended.take().get();
      } finally {
        threads.shutdownNow();
      }
    } catch (ExecutionException e) {
      switch (e.getCause()) {
        case IOException cause -> throw cause;
        case RuntimeException cause -> throw cause;
        case Error cause -> throw cause;
        case null, default -> throw new IOException(e);
      }
    }
  }
}
