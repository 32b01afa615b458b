package dev.throng.server.replication;

import dev.throng.engine.map.ObjectIndex;
import dev.throng.protocol.snapshot.Own;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * One tick of a zone, encoded for all its viewers. It does not change while the network thread
 * holds it; afterwards its arrays are filled again.
 */
public final class Frame {
  private static final int SLOTS_PER_SIDE = 64;

  final EntityTable entities = new EntityTable();
  final Demand demand;

  /** Those of the last few ticks, oldest first; and for each, the one before it in its cell. */
  final List<CueBoard.Pinned> cues = new ArrayList<>();

  final IntArrayList olderCues = new IntArrayList(0, Integer.MIN_VALUE);

  /** Those of the last {@link Dossiers#RECENT_TICKS}, newest first. */
  final List<Dossiers.Redescription> redescribed = new ArrayList<>();

  /** The players to whom this tick has sent something that should not wait for their turn. */
  final IntArrayList awaiting = new IntArrayList();

  // Movers lie cell by cell in two orders: by place for the near tier, and by id for the far.
  int[] nearXs = new int[0];
  int[] nearZs = new int[0];
  byte[] nearEntries = new byte[0];
  int[] farIds = new int[0];
  byte[] farEntries = new byte[0];

  /** For each dense cell, the index of the first mover in each patch, and then of its end. */
  int[] patchStarts = new int[0];

  /** A hash table that wraps the world round a square of cells, so neighbours lie side by side. */
  private final @Nullable Cell[] slots = new Cell[SLOTS_PER_SIDE * SLOTS_PER_SIDE];

  private final List<Cell> cells = new ArrayList<>(); // Those in use, then spare ones.
  private int cellCount;
  private ObjectIndex objects = ObjectIndex.EMPTY;
  private long tick;

  Frame(Demand demand) {
    this.demand = demand;
  }

  public long tick() {
    return tick;
  }

  public boolean holds(int entityId) {
    return entities.holds(entityId);
  }

  /** The exact state of an entity that the frame {@link #holds}. */
  public Own own(int entityId) {
    return entities.own(entityId);
  }

  public int x(int entityId) {
    return entities.x(entityId);
  }

  public int z(int entityId) {
    return entities.z(entityId);
  }

  /** From 0 for dead to 255 for whole. */
  public int health(int entityId) {
    return entities.health(entityId);
  }

  public int level(int entityId) {
    return entities.dossier(entityId).level();
  }

  /** Whether it is there, and not hidden. */
  public boolean shows(int entityId) {
    return entities.shows(entityId);
  }

  public ObjectIndex objects() {
    return objects;
  }

  /** Names each player that has an answer which is worth a snapshot out of turn. */
  public void forEachAwaiting(IntConsumer entityId) {
    awaiting.forEachInt(entityId);
  }

  /** Null if nothing moves, rests or has just happened there. */
  @Nullable Cell cell(int cellX, int cellZ) {
    Cell cell = slots[slotOf(cellX, cellZ)];
    while (cell != null && (cell.x != cellX || cell.z != cellZ)) {
      cell = cell.nextInSlot;
    }
    return cell;
  }

  List<Cell> cells() {
    return cells.subList(0, cellCount);
  }

  void clear(long newTick, int idLimit, ObjectIndex newObjects) {
    objects = newObjects;
    tick = newTick;
    for (Cell cell : cells()) {
      slots[slotOf(cell.x, cell.z)] = null;
    }
    cellCount = 0;
    entities.resize(idLimit);
    cues.clear();
    olderCues.clear();
    redescribed.clear();
    awaiting.clear();
  }

  void addCue(Cell cell, CueBoard.Pinned cue) {
    olderCues.addInt(cell.newestCue);
    cell.newestCue = cues.size();
    cues.add(cue);
  }

  Cell ensureCell(int cellX, int cellZ) {
    Cell cell = cell(cellX, cellZ);
    if (cell == null) {
      if (cells.size() == cellCount) {
        cells.add(new Cell());
      }
      cell = cells.get(cellCount++);
      cell.x = cellX;
      cell.z = cellZ;
      cell.movers = 0;
      cell.log = null;
      cell.newestCue = Cell.NO_CUE;
      cell.freshCues = 0;
      cell.nextInSlot = slots[slotOf(cellX, cellZ)];
      slots[slotOf(cellX, cellZ)] = cell;
    }
    return cell;
  }

  private static int slotOf(int cellX, int cellZ) {
    return (cellZ & (SLOTS_PER_SIDE - 1)) * SLOTS_PER_SIDE + (cellX & (SLOTS_PER_SIDE - 1));
  }
}
