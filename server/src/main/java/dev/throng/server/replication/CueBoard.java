package dev.throng.server.replication;

import dev.throng.engine.Actor;
import dev.throng.protocol.snapshot.Cells;
import io.micrometer.core.instrument.Counter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.Int2IntCounterMap;

/** Keeps cues until every viewer has had a turn, and files them under each frame's cells. */
final class CueBoard {
  /** Bounds a viewer's search. A siege of 2,000 on one square makes a third as many. */
  static final int MOST_PER_CELL_AND_TICK = 64;

  /** A cue as a frame, and where and when it happened. */
  @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
  record Pinned(long tick, int x, int z, int source, int target, byte[] frame) {
    int cell() {
      return Cells.key(Cells.of(x), Cells.of(z));
    }
  }

  private final ArrayDeque<Pinned> kept = new ArrayDeque<>();
  private final List<Pinned> fresh = new ArrayList<>();
  private final Int2IntCounterMap freshByCell = new Int2IntCounterMap(0);
  private final Counter crowdedOut;

  CueBoard(Counter crowdedOut) {
    this.crowdedOut = crowdedOut;
  }

  void pin(long tick, Actor at, int source, int target, byte[] frame) {
    fresh.add(new Pinned(tick, at.body().x(), at.body().z(), source, target, frame));
  }

  void file(Frame frame) {
    while (!kept.isEmpty()
        && kept.getFirst().tick() <= frame.tick() - Viewer.LONGEST_PERIOD_TICKS) {
      kept.removeFirst();
    }
    for (Pinned cue : kept) {
      frame.cues.add(cue);
    }
    for (Pinned cue : fresh) {
      if (freshByCell.incrementAndGet(cue.cell()) <= MOST_PER_CELL_AND_TICK) {
        frame.cues.add(cue);
        kept.addLast(cue);
      } else {
        crowdedOut.increment();
      }
    }
    fresh.clear();
    freshByCell.clear();
  }
}
