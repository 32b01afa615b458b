package dev.throng.server.replication;

import dev.throng.engine.map.ObjectIndex;
import dev.throng.protocol.snapshot.Cells;
import dev.throng.protocol.snapshot.Own;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.agrona.collections.IntArrayList;

/**
 * One tick of a zone, encoded for all its viewers. It does not change while the network thread
 * holds it; afterwards its arrays are filled again. What only a crowd needs is encoded when the
 * first viewer asks for it.
 */
public final class Frame {
  /** Patches are 2 m square. */
  static final int PATCH_SHIFT = 11;

  final EntityTable entities = new EntityTable();
  final Movers movers = new Movers(entities);
  final MoverGrid byCell = new MoverGrid(Cells.SHIFT);
  final CueFile cues = new CueFile();
  final Demand demand;
  RestIndex rests = RestIndex.EMPTY;

  /** Those of the last {@link Dossiers#RECENT_TICKS}, newest first. */
  final List<Dossiers.Redescription> redescribed = new ArrayList<>();

  /** The players to whom this tick has sent something that should not wait for their turn. */
  final IntArrayList awaiting = new IntArrayList();

  private final MoverGrid byPatch = new MoverGrid(PATCH_SHIFT);
  private final FarCells far = new FarCells();
  private volatile boolean hasPatches;
  private volatile boolean hasFar;
  private ObjectIndex objects = ObjectIndex.EMPTY;
  private int rangeMm;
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

  MoverGrid byPatch() {
    if (!hasPatches) {
      encodePatches();
    }
    return byPatch;
  }

  FarCells far() {
    if (!hasFar) {
      encodeFar();
    }
    return far;
  }

  void clear(long newTick, int idLimit, ObjectIndex newObjects) {
    objects = newObjects;
    tick = newTick;
    entities.resize(idLimit);
    movers.clear();
    cues.clear();
    redescribed.clear();
    awaiting.clear();
    hasPatches = false;
    hasFar = false;
  }

  /** Follows the last of the movers. */
  void encode(int viewDistanceMm) {
    rangeMm = Subscriptions.rangeMm(viewDistanceMm);
    byCell.fill(movers, rangeMm);
  }

  private synchronized void encodePatches() {
    if (!hasPatches) {
      byPatch.fill(movers, rangeMm);
      hasPatches = true;
    }
  }

  private synchronized void encodeFar() {
    if (!hasFar) {
      far.fill(movers);
      hasFar = true;
    }
  }
}
