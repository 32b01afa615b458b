package dev.throng.cli.workers;

import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;

/** One run of a worker's process. No call blocks. */
interface Worker {
  /** Whether it has said that it is ready. */
  boolean hasStarted();

  /** Completes within a few seconds, and never exceptionally. */
  CompletableFuture<Boolean> checkHealth();

  /** Empty while it runs. */
  OptionalInt exitStatus();

  /** Asks it to save and end. */
  void stop();

  void kill();
}
