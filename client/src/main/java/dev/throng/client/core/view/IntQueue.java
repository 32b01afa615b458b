package dev.throng.client.core.view;

/** A queue that boxes nothing, and gives back the memory of a burst. */
final class IntQueue {
  private static final int LEAST_CAPACITY = 16;

  private int[] ring = new int[LEAST_CAPACITY];
  private int head;
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void add(int value) {
    if (size == ring.length) {
      resize(2 * size);
    }
    ring[(head + size++) & (ring.length - 1)] = value;
  }

  int peek() {
    return ring[head];
  }

  int remove() {
    int value = ring[head];
    head = (head + 1) & (ring.length - 1);
    if (--size < ring.length / 8 && ring.length > 4 * LEAST_CAPACITY) {
      resize(ring.length / 4);
    }
    return value;
  }

  void clear() {
    size = 0;
    resize(LEAST_CAPACITY);
  }

  private void resize(int capacity) {
    int[] next = new int[capacity];
    for (int i = 0; i < size; i++) {
      next[i] = ring[(head + i) & (ring.length - 1)];
    }
    ring = next;
    head = 0;
  }
}
