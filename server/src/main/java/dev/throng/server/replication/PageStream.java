package dev.throng.server.replication;

import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.protocol.wire.Serial;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One viewer's reliable, ordered messages, which ride in its snapshots as numbered pages. */
final class PageStream {
  /** The time for sending again that a page gets when a stream carried it. */
  static final long NEVER = Long.MAX_VALUE;

  /** As many as a client can acknowledge out of order. */
  private static final int WINDOW = 32;

  private static final byte[] ARRIVED = {};

  private final ArrayDeque<byte[]> unsent = new ArrayDeque<>(2);
  private final byte[][] inFlight = new byte[WINDOW][];
  private final long[] resendAtMs = new long[WINDOW];
  private int oldest;
  private int flying;
  private int unsentMarked;
  private int unsentPressing;

  ViewerImage.Pages image() {
    List<byte[]> flight =
        IntStream.range(0, flying).mapToObj(i -> inFlight[(oldest + i) % WINDOW]).toList();
    return new ViewerImage.Pages(oldest, flight, List.copyOf(unsent));
  }

  void inherit(ViewerImage.Pages image) {
    oldest = image.oldest();
    for (byte[] page : image.inFlight()) {
      inFlight[(oldest + flying++) % WINDOW] = page;
    }
    unsent.addAll(image.unsent());
  }

  int prefetch() {
    return unsent.size()
        + (inFlight[oldest % WINDOW] == null ? 0 : 1)
        + (int) resendAtMs[oldest % WINDOW];
  }

  void add(byte[] page) {
    unsent.addLast(page);
  }

  /** How many pages have not been sent even once. */
  int backlog() {
    return unsent.size();
  }

  /** Notes the pages that have been added so far, for {@link #hasSentMarked}. */
  void mark() {
    unsentMarked = unsent.size();
  }

  boolean hasSentMarked() {
    return unsentMarked == 0;
  }

  /** Notes that the pages so far are in the way of something that a player is waiting for. */
  void press() {
    unsentPressing = unsent.size();
  }

  boolean isPressing() {
    return unsentPressing > 0;
  }

  /** The number of the first page that has not been acknowledged. */
  int oldest() {
    return oldest;
  }

  /** The number that the next page to be added will get. */
  int nextNumber() {
    return Serial.plus(oldest, flying + unsent.size());
  }

  void acknowledge(int nextPage, int laterPagesMask) {
    int arrived = Serial.distance(oldest, nextPage);
    if (arrived < 0 || arrived > flying) {
      return; // Overtaken by a newer acknowledgement, or a lie.
    }
    for (int i = 0; i < flying; i++) {
      if (i < arrived || (i > arrived && (laterPagesMask >>> (i - arrived - 1) & 1) != 0)) {
        inFlight[(oldest + i) % WINDOW] = ARRIVED;
      }
    }
    oldest = nextPage;
    flying -= arrived;
  }

  /** Makes every page in flight due, as the connection that carried it is gone. */
  void resendAll() {
    Arrays.fill(resendAtMs, 0);
  }

  /** Writes overdue pages and then new ones, until the snapshot has passed a size. */
  void write(SnapshotWriter out, int untilBytes, long nowMs, long againAtMs) {
    for (int i = 0; i < WINDOW && out.size() < untilBytes; i++) {
      int slot = (oldest + i) % WINDOW;
      if (i == flying) {
        if (unsent.isEmpty()) {
          return;
        }
        inFlight[slot] = unsent.removeFirst();
        flying++;
        unsentMarked = Math.max(0, unsentMarked - 1);
        unsentPressing = Math.max(0, unsentPressing - 1);
      } else if (inFlight[slot].length == 0 || resendAtMs[slot] > nowMs) {
        continue;
      }
      out.page(Serial.plus(oldest, i), inFlight[slot]);
      resendAtMs[slot] = againAtMs;
    }
  }
}
