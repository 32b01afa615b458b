package dev.throng.protocol.movement;

import static dev.throng.protocol.movement.MovementRules.MAX_FALL_MM_PER_TICK;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.Normal;

/**
 * The one step that moves a body on server and client alike. It keeps nothing between calls, so one
 * walker serves every body on a map's thread.
 */
public final class Walker {
  /** A step is taken in strides of about this much at most, so that speed skips nothing. */
  public static final int STRIDE_MM = 170;

  /** No stride is this long, however it is rounded. */
  static final int STRIDE_REACH_MM = 176;

  /** A steep floor that levels out within this distance is only the edge of a stair. */
  private static final int BEVEL_MM = 250;

  private final MovementRules rules;
  private final Physique physique;
  private final ChunkMap map;
  private final Survey survey;
  private final Walls walls;
  private final Body before = new Body();
  private boolean lackedChunk;

  /** The way downhill, if the last stride was refused for being too steep; otherwise zero. */
  private int downX;

  private int downZ;

  public Walker(MovementRules rules, ChunkMap map) {
    this.rules = rules;
    this.map = map;
    physique = rules.physique();
    survey = new Survey(map, physique);
    walls = new Walls(physique);
  }

  public MovementRules rules() {
    return rules;
  }

  public ChunkMap map() {
    return map;
  }

  /** The floor and ceiling at a point, until the walker is next used. */
  public Survey survey(int x, int y, int z) {
    survey.at(x, y, z);
    lackedChunk |= !survey.isKnown();
    return survey;
  }

  /** Whether someone with their feet at a point would overlap a wall or a prop. */
  public boolean touchesWall(int x, int y, int z) {
    gatherWalls(x, y, z);
    return walls.press();
  }

  /** Runs one step at the usual pace. */
  public boolean advance(Body body, int step) {
    return advance(body, step, Pace.USUAL);
  }

  /**
   * Runs one {@link Step}. If it needs a chunk that is missing, the body stays as it was and the
   * answer is false. So no step is ever run on a guess that the other side might not share.
   */
  public boolean advance(Body body, int step, Pace pace) {
    before.copy(body);
    lackedChunk = false;
    body.facing = pace.frozen() ? body.facing : Step.facing(step);
    if (pace.pushes()) {
      travel(body, pace.pushXMm(), pace.pushZMm());
    } else {
      walk(body, step, pace);
    }
    boolean moved = body.x != before.x || body.z != before.z;
    if (rise(body, Step.jumps(step) && !pace.halts())) {
      body.gait = body.verticalMmPerTick > 0 ? Gait.JUMP : Gait.FALL;
    } else if (!moved) {
      body.gait = Gait.IDLE;
    } else if (survey.isAfloat()) {
      body.gait = Gait.SWIM;
    } else {
      body.gait = Step.runs(step) ? Gait.RUN : Gait.WALK;
    }
    if (lackedChunk) {
      body.copy(before);
    }
    return !lackedChunk;
  }

  /**
   * Moves a body by at most {@link #STRIDE_MM}, sliding along whatever is in the way, and says
   * whether it moved. A missing chunk is in the way.
   */
  public boolean stride(Body body, int dx, int dz) {
    if (dx == 0 && dz == 0) {
      return false;
    }
    gatherWalls(body.x, body.y, body.z);
    if (!walls.slide(dx, dz)) {
      return false;
    }
    if (tread(body, walls.dx, walls.dz)) {
      return true;
    }
    long steepness = (long) downX * downX + (long) downZ * downZ;
    if (steepness > 0) {
      // Along the contour, and a hair downhill so that rounding does not lead up.
      long uphill = (long) dx * downX + (long) dz * downZ;
      int alongX = (int) (dx - downX * uphill / steepness) + 3 * downX / Normal.SCALE;
      int alongZ = (int) (dz - downZ * uphill / steepness) + 3 * downZ / Normal.SCALE;
      if (alongX * dx + alongZ * dz > 0 && slideAndTread(body, alongX, alongZ)) {
        return true;
      }
    }
    return (dx != 0 && slideAndTread(body, dx, 0)) || (dz != 0 && slideAndTread(body, 0, dz));
  }

  /**
   * Moves a body by exactly this, which is at most {@link #STRIDE_MM}, or not at all. It may end
   * nearer to a wall than a step would, as another engine's character might.
   */
  public boolean squeeze(Body body, int dx, int dz) {
    gatherWalls(body.x, body.y, body.z);
    return walls.letBrush(dx, dz) && tread(body, dx, dz);
  }

  private void walk(Body body, int step, Pace pace) {
    int pushX = Step.pushX(step);
    int pushZ = Step.pushZ(step);
    // Rounding the length up and the stride toward zero keeps every heading within the speed.
    int length = (int) Math.ceil(Math.sqrt(pushX * pushX + pushZ * pushZ));
    int divisor = Math.max(length, Step.FULL_PUSH) * TICKS_PER_SECOND;
    int speed = pace.scale(speed(body, step));
    travel(body, speed * pushX / divisor, speed * pushZ / divisor);
  }

  private void travel(Body body, int dx, int dz) {
    int strides = Walls.length(dx, dz) / STRIDE_MM + 1;
    for (int left = strides; left > 0 && stride(body, dx / left, dz / left); left--) {
      dx -= dx / left;
      dz -= dz / left;
    }
  }

  private int speed(Body body, int step) {
    Chunk chunk = map.at(body.x, body.z);
    lackedChunk |= chunk == null && !map.layout().bare();
    if (chunk != null && rules.swims() && body.y <= chunk.water() - physique.draughtMm()) {
      return rules.swimMmPerSecond();
    }
    return Step.runs(step) ? rules.runMmPerSecond() : rules.walkMmPerSecond();
  }

  private void gatherWalls(int x, int y, int z) {
    Chunk chunk = map.at(x, z);
    walls.clear();
    if (chunk != null) {
      walls.gather(chunk, x, y, z);
    }
  }

  private boolean slideAndTread(Body body, int dx, int dz) {
    return walls.slide(dx, dz) && tread(body, walls.dx, walls.dz);
  }

  /** Makes a move that no wall stops, if the floor and ceiling at its end allow it. */
  private boolean tread(Body body, int dx, int dz) {
    downX = 0;
    downZ = 0;
    int x = body.x + dx;
    int z = body.z + dz;
    if (!survey(x, body.y, z).hasRoom(body.y) || (survey.isAfloat() && !rules.swims())) {
      return false;
    }
    int floor = survey.floor();
    if (floor > body.y && survey.isSteep()) {
      downX = survey.normal().x();
      downZ = survey.normal().z();
      if (!levelsOut(body, dx, dz, floor, BEVEL_MM / 2)
          && !levelsOut(body, dx, dz, floor, BEVEL_MM)) {
        return false;
      }
    }
    body.x = x;
    body.z = z;
    if (floor > body.y || (!body.gait.airborne() && body.y - floor <= physique.stairMm())) {
      body.y = floor;
    }
    return true;
  }

  private boolean levelsOut(Body body, int dx, int dz, int floor, int beyondMm) {
    int length = Walls.length(dx, dz);
    survey(body.x + dx + dx * beyondMm / length, body.y, body.z + dz + dz * beyondMm / length);
    return survey.floor() >= floor && !survey.isSteep();
  }

  /** Moves along Y, and says whether the body ends in the air. */
  private boolean rise(Body body, boolean jumps) {
    survey(body.x, body.y, body.z);
    int floor = survey.floor() == Survey.NO_FLOOR ? body.y : survey.floor();
    if (!body.gait.airborne()) {
      body.verticalMmPerTick = 0;
      if (body.y - floor <= physique.stairMm()) {
        body.y = floor;
        if (jumps && survey.floor() != Survey.NO_FLOOR && !survey.isSteep()) {
          body.verticalMmPerTick = rules.jumpMmPerTick();
        }
      }
    }
    int highest = Math.min(survey.ceiling() - physique.heightMm(), Bounds.VERTICAL_LIMIT_MM);
    body.y += body.verticalMmPerTick;
    if (body.y > highest) {
      body.y = highest;
      body.verticalMmPerTick = 0;
    }
    if (body.y <= floor) {
      body.y = floor;
      body.verticalMmPerTick = 0;
      return false;
    }
    body.verticalMmPerTick =
        Math.max(body.verticalMmPerTick - rules.gravityMmPerTickSquared(), -MAX_FALL_MM_PER_TICK);
    return true;
  }
}
