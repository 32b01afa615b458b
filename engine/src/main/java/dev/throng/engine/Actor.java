package dev.throng.engine;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A character in a world. Only its world changes it; others may read it between ticks. */
public final class Actor {
  private final int id;
  private final long characterId;
  private final String name;
  private final Motion motion;
  private boolean hidden;

  /** The triggers that it is in. */
  final List<Trigger> inside = new ArrayList<>(0);

  // The lifeguard's notes.
  long watchAtTick;
  @Nullable Position lastFirm;
  boolean seemedStuck;

  /** Whether it has been put down since its last tick. */
  private boolean placed = true;

  private boolean walked;
  private int fromX;
  private int fromY;
  private int fromZ;

  // How it last looked, to tell when that changes.
  private int shownX;
  private int shownY;
  private int shownZ;
  private int shownPose = -1;
  private long changedAtTick;

  Actor(int id, long characterId, String name, Motion motion) {
    this.id = id;
    this.characterId = characterId;
    this.name = name;
    this.motion = motion;
  }

  void advance(long tick) {
    motion.advance(tick);
    Body body = motion.body;
    int pose = body.facing() | body.gait().code() << 8 | (hidden ? 1 << 16 : 0);
    if (body.x() != shownX || body.y() != shownY || body.z() != shownZ || pose != shownPose) {
      walked = !placed;
      fromX = shownX;
      fromY = shownY;
      fromZ = shownZ;
      shownX = body.x();
      shownY = body.y();
      shownZ = body.z();
      shownPose = pose;
      changedAtTick = tick;
    }
    placed = false;
  }

  void place(Position at, int facing) {
    motion.place(at, facing);
    lastFirm = null;
    watchAtTick = 0;
    placed = true;
  }

  /** Where it was before its latest change; null if it was put down. */
  @Nullable Position walkedFrom() {
    return walked ? new Position(fromX, fromY, fromZ) : null;
  }

  void hide(boolean fromOthers) {
    hidden = fromOthers;
  }

  Motion motion() {
    return motion;
  }

  long characterId() {
    return characterId;
  }

  public int id() {
    return id;
  }

  public String name() {
    return name;
  }

  public Body body() {
    return motion.body;
  }

  /** The number of the last step or report that has been dealt with. */
  public int ack() {
    return motion.ack();
  }

  /** How often its client has been overruled, modulo 256. */
  public int correction() {
    return motion.correction();
  }

  public boolean hidden() {
    return hidden;
  }

  /** The latest tick in which anything that others see of it changed. */
  public long changedAtTick() {
    return changedAtTick;
  }
}
