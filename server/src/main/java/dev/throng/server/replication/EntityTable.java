package dev.throng.server.replication;

import dev.throng.engine.Actor;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.snapshot.NearFormat;
import dev.throng.protocol.snapshot.Own;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Every entity's exact state in one frame, by id. */
final class EntityTable {
  private static final int X = 0;
  private static final int Y = 1;
  private static final int Z = 2;
  private static final int POSE = 3; // u8 facing | gait:6 hidden:1 present:1 | i16 vertical
  private static final int CONTROL = 4; // u16 ack | u8 correction | u8 health
  private static final int FIELDS = 5;
  private static final int HIDDEN = 1 << 14;
  private static final int PRESENT = 1 << 15;

  private int[] rows = new int[0];
  private @Nullable Dossier[] dossiers = new Dossier[0];
  private int idLimit;

  /** Makes room; each id below the limit must then be put or left out. */
  void resize(int newIdLimit) {
    idLimit = newIdLimit;
    if (dossiers.length < idLimit) {
      dossiers = Arrays.copyOf(dossiers, 2 * idLimit);
      rows = new int[dossiers.length * FIELDS];
    }
  }

  void put(Actor actor, Dossier dossier) {
    Body body = actor.body();
    int at = actor.id() * FIELDS;
    int flags = actor.hidden() ? PRESENT | HIDDEN : PRESENT;
    place(actor.id(), body.x(), body.y(), body.z());
    rows[at + POSE] =
        body.facing() | body.gait().code() << 8 | flags | body.verticalMmPerTick() << 16;
    rows[at + CONTROL] = actor.ack() | actor.correction() << 16 | actor.health() << 24;
    dossiers[actor.id()] = dossier;
  }

  void place(int id, int x, int y, int z) {
    rows[id * FIELDS + X] = x;
    rows[id * FIELDS + Y] = y;
    rows[id * FIELDS + Z] = z;
  }

  void leaveOut(int id) {
    rows[id * FIELDS + POSE] = 0;
    dossiers[id] = null;
  }

  /** Packs an entity as the entry with an index. */
  void encode(int id, NearFormat format, long[] entries, int index) {
    format.put(entries, index, id, x(id), y(id), z(id), facing(id), shownGait(id), health(id));
  }

  int idLimit() {
    return idLimit;
  }

  boolean holds(int id) {
    return id < idLimit && (rows[id * FIELDS + POSE] & PRESENT) != 0;
  }

  /** Whether it exists, and is not hidden. */
  boolean shows(int id) {
    return id < idLimit && (rows[id * FIELDS + POSE] & (PRESENT | HIDDEN)) == PRESENT;
  }

  /** That of an entity which it {@link #holds}. */
  Dossier dossier(int id) {
    return Objects.requireNonNull(dossiers[id]);
  }

  int x(int id) {
    return rows[id * FIELDS + X];
  }

  int y(int id) {
    return rows[id * FIELDS + Y];
  }

  int z(int id) {
    return rows[id * FIELDS + Z];
  }

  int facing(int id) {
    return rows[id * FIELDS + POSE] & 0xFF;
  }

  int health(int id) {
    return rows[id * FIELDS + CONTROL] >>> 24;
  }

  /** The gait that others see. Its own client gets that of the body, to predict from. */
  int shownGait(int id) {
    return health(id) == 0 ? Gait.DEAD.code() : gait(id);
  }

  private int gait(int id) {
    return rows[id * FIELDS + POSE] >> 8 & 7;
  }

  Own own(int id) {
    int control = rows[id * FIELDS + CONTROL];
    int vertical = rows[id * FIELDS + POSE] >> 16;
    return new Own(
        control & 0xFFFF,
        control >> 16 & 0xFF,
        x(id),
        y(id),
        z(id),
        vertical,
        facing(id),
        gait(id));
  }
}
