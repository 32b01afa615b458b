package dev.throng.protocol.movement;

/** All that the movement step knows of the world. */
public interface WalkMap {
  /** What {@link #floorAt} gives where nobody can be. */
  int SOLID = Integer.MAX_VALUE;

  /** The height of the floor for someone whose feet are at the given point, or {@link #SOLID}. */
  int floorAt(int x, int y, int z);
}
