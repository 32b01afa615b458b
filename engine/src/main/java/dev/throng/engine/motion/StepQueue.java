package dev.throng.engine.motion;

import dev.throng.protocol.wire.MovePacket;
import dev.throng.protocol.wire.Serial;

/** The steps that a player has sent and the world has not yet run. */
final class StepQueue {
  /** An honest client never has more unacknowledged. Beyond this the oldest are lost. */
  private static final int CAPACITY = MovePacket.MAX_STEPS;

  private final int[] steps = new int[CAPACITY];
  private int head;
  private int size;
  private int lastNumber;

  void add(int[] newSteps, int numberOfLast) {
    head = size == 0 ? 0 : head; // So the same few bytes are used, and stay in the cache.
    for (int step : newSteps) {
      if (size == CAPACITY) {
        drop();
      }
      steps[(head + size++) % CAPACITY] = step;
    }
    lastNumber = numberOfLast;
  }

  int first() {
    return steps[head];
  }

  void drop() {
    head = (head + 1) % CAPACITY;
    size--;
  }

  void clear() {
    size = 0;
  }

  int size() {
    return size;
  }

  /** The number of the last step that has left the queue. */
  int ack() {
    return Serial.plus(lastNumber, -size);
  }
}
