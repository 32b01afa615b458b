package dev.throng.cli.workers;

import dev.throng.engine.schema.Durations;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.LongSupplier;

/** Starts, watches and stops all the workers. One thread at a time may use it. */
final class Supervisor {
  private final List<Slot> slots;
  private final LongSupplier clockMs;
  private final Runnable pause;

  /** Takes what passes a little time between two looks at the workers. */
  Supervisor(List<Slot> slots, LongSupplier clockMs, Runnable pause) {
    this.slots = slots;
    this.clockMs = clockMs;
    this.pause = pause;
  }

  /** Returns once all are up. One that fails now would fail again, so it is not given a retry. */
  void start() throws IOException {
    while (!slots.stream().allMatch(Slot::isUp)) {
      step();
      for (Slot slot : slots) {
        if (slot.lastFailure().isPresent()) {
          throw new IOException(slot.lastFailure().get());
        }
      }
    }
  }

  void step() {
    pause.run();
    slots.forEach(slot -> slot.step(clockMs.getAsLong()));
  }

  /** Any thread may ask. */
  boolean isAnyUp() {
    return slots.stream().anyMatch(Slot::isUp);
  }

  /**
   * Stops all at once, and kills those that outlast the limit.
   *
   * @throws IOException naming those that may not have saved everything
   */
  void stop(Duration limit) throws IOException {
    // One that is still starting has nothing to save, and one that has died is past saving.
    List<Slot> serving =
        slots.stream()
            .filter(slot -> slot.worker().filter(Supervisor::isServing).isPresent())
            .toList();
    List<Worker> all = slots.stream().flatMap(slot -> slot.worker().stream()).toList();
    all.forEach(Worker::stop);
    long deadlineMs = clockMs.getAsLong() + limit.toMillis();
    while (clockMs.getAsLong() < deadlineMs
        && all.stream().anyMatch(worker -> worker.exitStatus().isEmpty())) {
      pause.run();
    }
    List<String> faults = new ArrayList<>();
    for (Slot slot : serving) {
      OptionalInt status = slot.worker().orElseThrow().exitStatus();
      if (status.isEmpty()) {
        faults.add(
            "worker %s did not stop within %s, and was killed"
                .formatted(slot.number(), Durations.format(limit)));
      } else if (status.getAsInt() != 0) {
        faults.add("worker %s exited with %s".formatted(slot.number(), status.getAsInt()));
      }
    }
    all.stream().filter(worker -> worker.exitStatus().isEmpty()).forEach(Worker::kill);
    if (!faults.isEmpty()) {
      throw new IOException(String.join("\n", faults));
    }
  }

  private static boolean isServing(Worker worker) {
    return worker.hasStarted() && worker.exitStatus().isEmpty();
  }
}
