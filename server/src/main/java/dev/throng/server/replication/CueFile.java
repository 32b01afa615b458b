package dev.throng.server.replication;

import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.Int2IntHashMap;
import org.agrona.collections.IntArrayList;

/**
 * A frame's cues, which are those of the last few ticks, oldest first. Each cell's form a chain.
 */
final class CueFile {
  static final int NONE = -1;

  private final List<CueBoard.Pinned> cues = new ArrayList<>();
  private final IntArrayList older = new IntArrayList(0, Integer.MIN_VALUE);
  private final Int2IntHashMap newestByCell = new Int2IntHashMap(NONE);

  void add(CueBoard.Pinned cue) {
    older.addInt(newestByCell.put(cue.cell(), cues.size()));
    cues.add(cue);
  }

  void clear() {
    cues.clear();
    older.clear();
    newestByCell.clear();
  }

  boolean isEmpty() {
    return cues.isEmpty();
  }

  CueBoard.Pinned get(int index) {
    return cues.get(index);
  }

  /** The index of the newest in a cell, or {@link #NONE}. */
  int newestIn(int cell) {
    return newestByCell.get(cell);
  }

  /** The index of the one before it in its cell, or {@link #NONE}. */
  int before(int index) {
    return older.getInt(index);
  }
}
