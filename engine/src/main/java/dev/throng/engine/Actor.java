package dev.throng.engine;

import dev.throng.engine.motion.DrivenMotion;
import dev.throng.engine.motion.Motion;
import dev.throng.engine.motion.PlayerMotion;
import dev.throng.engine.motion.SteppedMotion;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player's character or an NPC. Only its world changes it; others may read it between ticks. */
public final class Actor {
  /** What {@link #health} is for someone unhurt. */
  public static final int WHOLE = 255;

  private final long serial;
  private final int id;
  private final long characterId;
  private final Identity identity;
  private final Motion motion;
  private int level = 1;
  private int health = WHOLE;
  private boolean hidden;
  private boolean stealthed;
  private boolean departing;
  private @Nullable Fellowship party;
  private int descriptorRevision;
  private int statusRevision;

  /** Whether it has anything to store beside where it has walked. */
  boolean unsaved;

  /** The number of the latest commit of its goods, which every later save rests on. */
  long goodsCommit;

  /** Whether it goes at the end of this tick. */
  boolean leaving;

  /** The names of the triggers that it is in. */
  final List<String> inside = new ArrayList<>(0);

  // The lifeguard's notes.
  long watchAtTick;
  @Nullable Position lastFirm;
  boolean seemedStuck;

  /** Whether it has been put down since its last tick. */
  private boolean placed = true;

  private int placements;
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

  Actor(long serial, int id, long characterId, Identity identity, Motion motion) {
    this.serial = serial;
    this.id = id;
    this.characterId = characterId;
    this.identity = identity;
    this.motion = motion;
  }

  void advance(long tick) {
    motion.advance(tick);
    Body body = motion.body();
    int pose = body.facing() | body.gait().code() << 8 | health << 16 | (hidden() ? 1 << 24 : 0);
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
    placements++;
    touch(); // A journey may have been paid for, so the commit of its price must carry it.
  }

  /** How often it has been put down somewhere, as by a teleport. */
  public int placements() {
    return placements;
  }

  /** Where it was before its latest change; null if it was put down. */
  @Nullable Position walkedFrom() {
    return walked ? new Position(fromX, fromY, fromZ) : null;
  }

  /** As an operator does. */
  public void hide(boolean fromOthers) {
    hidden = fromOthers;
  }

  Motion motion() {
    return motion;
  }

  public long characterId() {
    return characterId;
  }

  /** What clients call it. Someone else may have it later. */
  public int id() {
    return id;
  }

  /** A number, never 0, that nobody else has, in this run of the zone or a later one. */
  public long serial() {
    return serial;
  }

  public boolean isPlayer() {
    return motion instanceof PlayerMotion;
  }

  public Identity identity() {
    return identity;
  }

  public String name() {
    return identity.name();
  }

  public String kind() {
    return identity.kind();
  }

  public Body body() {
    return motion.body();
  }

  public Position position() {
    return motion.body().position();
  }

  /** The gait that others see. */
  public Gait gait() {
    return isAlive() ? motion.body().gait() : Gait.DEAD;
  }

  /** The number of a player's last step or report that has been dealt with. */
  public int ack() {
    return motion instanceof PlayerMotion player ? player.ack() : 0;
  }

  /** How often a player's client has been overruled, modulo 256. */
  public int correction() {
    return motion instanceof PlayerMotion player ? player.correction() : 0;
  }

  /** Has a player's waiting steps run in its next move, as far as its allowance goes. */
  public void hurry() {
    if (motion instanceof SteppedMotion stepped) {
      stepped.hurry();
    }
  }

  /** The latest that the game has asked for. */
  public Pace pace() {
    return motion.ordered();
  }

  /** Has an NPC try to move this far in its next step, or less if it is slowed. */
  public void drive(int xMm, int zMm, int facing, boolean run) {
    ((DrivenMotion) motion).drive(xMm, zMm, facing, run);
  }

  /** Whether an operator or stealth keeps it from everyone else. */
  public boolean hidden() {
    return hidden || stealthed;
  }

  public boolean isHiddenByOperator() {
    return hidden;
  }

  public void setStealthed(boolean nowStealthed) {
    stealthed = nowStealthed;
  }

  public Fellowship party() {
    return party == null ? Fellowship.NONE : party;
  }

  public void setParty(Fellowship joined) {
    party = joined.exists() ? joined : null;
  }

  public boolean isInPartyWith(Actor other) {
    return party != null && party.id() == other.party().id();
  }

  public boolean isLeaving() {
    return leaving;
  }

  /** Whether it is held still, to go to another zone. */
  public boolean isDeparting() {
    return departing;
  }

  public void setDeparting(boolean nowDeparting) {
    departing = nowDeparting;
  }

  /** Whether it was in a trigger when it last moved. Only players are noticed. */
  public boolean isInside(String trigger) {
    return inside.contains(trigger);
  }

  public int level() {
    return level;
  }

  public void setLevel(int newLevel) {
    level = newLevel;
    redescribe();
  }

  /** What others see of its health: from 0, only if it is dead, to {@link #WHOLE}. */
  public int health() {
    return health;
  }

  public boolean isAlive() {
    return health > 0;
  }

  public void showHealth(long points, long most) {
    health = points >= most ? WHOLE : points <= 0 ? 0 : (int) Math.max(1, points * WHOLE / most);
  }

  /** Notes that it has something new to store. */
  public void touch() {
    unsaved = true;
  }

  /** Notes that a part would describe it otherwise now. */
  public void redescribe() {
    descriptorRevision++;
  }

  public int descriptorRevision() {
    return descriptorRevision;
  }

  /** Notes that its exact status has changed. */
  public void restate() {
    statusRevision++;
  }

  public int statusRevision() {
    return statusRevision;
  }

  /** The latest tick in which its place, pose, health or hiding changed. */
  public long changedAtTick() {
    return changedAtTick;
  }
}
