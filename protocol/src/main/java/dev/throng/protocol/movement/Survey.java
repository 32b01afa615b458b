package dev.throng.protocol.movement;

import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.Normal;
import dev.throng.protocol.terrain.Obstacles;
import dev.throng.protocol.terrain.Prop;

/** Finds the floor and the ceiling of someone at a point, and holds them until it is used again. */
public final class Survey {
  /** The {@link #floor} where there is none. */
  public static final int NO_FLOOR = HeightGrid.NONE;

  private static final int OPEN_SKY = Integer.MAX_VALUE;

  /** Feet reach this far along both axes, so that nobody falls between two planks. */
  private static final int FOOT_MM = 100;

  private final ChunkMap map;
  private final Physique physique;
  private final Normal normal = new Normal();
  private final Normal ledge = new Normal();

  private boolean known;
  private int floor;
  private int ceiling;
  private boolean afloat;

  public Survey(ChunkMap map, Physique physique) {
    this.map = map;
    this.physique = physique;
  }

  /** Looks from the given feet. The floor is the highest surface that is at most a stair above. */
  public Survey at(int x, int y, int z) {
    floor = NO_FLOOR;
    ceiling = OPEN_SKY;
    afloat = false;
    normal.setUpright();
    boolean inside = map.layout().bounds().contains(x, z);
    Chunk here = inside ? map.at(x, z) : null;

    known = here != null || !inside || map.layout().bare();
    int knee = y + physique.stairMm();
    if (here != null) {
      survey(here, x, y, z);
    } else if (inside && known && knee >= 0) {
      floor = 0;
    }
    return this;
  }

  /** False if the point is in a chunk that is missing, in which case there is no floor. */
  public boolean isKnown() {
    return known;
  }

  public int floor() {
    return floor;
  }

  /** The lowest surface above the knees. */
  public int ceiling() {
    return ceiling;
  }

  /** Whether the floor is only the depth at which a swimmer floats. */
  public boolean isAfloat() {
    return afloat;
  }

  public boolean isSteep() {
    return normal.isSteeperThan(physique.slopePerMille());
  }

  /** Whether there is a floor, with room overhead for someone on it or at the given height. */
  public boolean hasRoom(int y) {
    return floor != NO_FLOOR && ceiling >= Math.max(y, floor) + physique.heightMm();
  }

  Normal normal() {
    return normal;
  }

  private void survey(Chunk here, int x, int y, int z) {
    int knee = y + physique.stairMm();
    HeightGrid terrain = here.terrain();
    int ground = terrain == null ? NO_FLOOR : terrain.heightAt(x, z, normal);
    if (ground > knee) {
      return;
    }
    floor = ground;
    meet(here.scenery(), x, z, knee);
    meet(here.objects(), x, z, knee);
    int floating = here.water() - physique.draughtMm();
    if (here.water() != Chunk.DRY && floating > floor && floating <= knee) {
      floor = floating;
      afloat = true;
      normal.setUpright();
    }
    if (floor < y - physique.stairMm()) {
      int underFoot =
          Math.max(foothold(here.scenery(), x, y, z), foothold(here.objects(), x, y, z));
      if (underFoot != NO_FLOOR) {
        floor = underFoot;
        afloat = false;
        normal.setUpright();
      }
    }
  }

  private void meet(Obstacles obstacles, int x, int z, int knee) {
    if (obstacles.isClearAt(x, z)) {
      return;
    }
    int bin = obstacles.binAt(x, z);
    for (int i = obstacles.start(bin); i < obstacles.start(bin + 1); i++) {
      int shape = obstacles.shape(i);
      Prop prop = obstacles.prop(shape);
      if (prop == null) {
        int height = obstacles.mesh().heightAt(shape, x, z);
        if (height > knee) {
          ceiling = Math.min(ceiling, height);
        } else if (height > floor) {
          floor = height;
          obstacles.mesh().normalOf(shape, normal);
        }
      } else if (Walls.length(x - prop.x(), z - prop.z()) <= prop.radiusMm()) {
        if (prop.top() > knee) {
          ceiling = Math.min(ceiling, prop.y());
        } else if (prop.top() > floor) {
          floor = prop.top();
          normal.setUpright();
        }
      }
    }
  }

  /** The highest triangle under a corner of the feet that can be stood on, over a drop. */
  private int foothold(Obstacles obstacles, int x, int y, int z) {
    int highest = Math.min(y + physique.stairMm(), ceiling - physique.heightMm());
    int best = NO_FLOOR;
    int bin = obstacles.binAt(x, z);
    for (int i = obstacles.start(bin); i < obstacles.start(bin + 1); i++) {
      int shape = obstacles.shape(i);
      if (obstacles.prop(shape) != null || !obstacles.mesh().isNear(shape, x, z, FOOT_MM)) {
        continue;
      }
      for (int corner = 0; corner < 4; corner++) {
        int cornerX = (corner & 1) == 0 ? x - FOOT_MM : x + FOOT_MM;
        int cornerZ = (corner & 2) == 0 ? z - FOOT_MM : z + FOOT_MM;
        int height = obstacles.mesh().heightAt(shape, cornerX, cornerZ);
        if (height > best && height > floor + physique.stairMm() && height <= highest) {
          obstacles.mesh().normalOf(shape, ledge);
          best = ledge.isSteeperThan(physique.slopePerMille()) ? best : height;
        }
      }
    }
    return best;
  }
}
