package dev.throng.engine.physics;

import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.MapObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * Rays and volumes against a map and those who are on it. A chunk that is missing is solid, but on
 * a bare map it is level ground. An entity is an upright cylinder. It belongs to the chunks'
 * thread.
 */
public final class Space {
  /** The longest ray, and the widest sphere: as large as a {@link Box} may be. */
  public static final int MAX_REACH_MM = Box.MAX_SIDE_MM;

  private final ChunkMap map;
  private final Function<ChunkKey, List<MapObject>> objects;
  private final EntityGrid grid;
  private final Physique physique;

  /**
   * A view, which copies nothing.
   *
   * @param objects gives those that come within a chunk's margin, in order of name
   */
  public Space(
      ChunkMap map,
      Function<ChunkKey, List<MapObject>> objects,
      Entities entities,
      Physique physique) {
    this(map, objects, new EntityGrid(entities), physique);
  }

  private Space(
      ChunkMap map,
      Function<ChunkKey, List<MapObject>> objects,
      EntityGrid grid,
      Physique physique) {
    this.map = map;
    this.objects = objects;
    this.grid = grid;
    this.physique = physique;
  }

  /** A view in which every object is open. */
  public Space withoutObjects() {
    return new Space(map, _ -> List.of(), grid, physique);
  }

  /** Must follow any entity's coming or moving, before the next query. It does no work. */
  public void entitiesMoved() {
    grid.invalidate();
  }

  /** The first part of the map on the way from one point to another. It passes entities. */
  public Optional<Hit> raycast(Position from, Position to) {
    var cast = new Raycast(ray(from, to));
    cast.meet(map, objects);
    return cast.hit();
  }

  /** The same, but also stopped by the entities whose ids pass a test. The lowest id wins a tie. */
  public Optional<Hit> raycast(Position from, Position to, IntPredicate stops) {
    Ray ray = ray(from, to);
    var cast = new Raycast(ray);
    cast.meet(map, objects);
    double stride = ray.distanceOver(EntityGrid.CELL_MM);
    for (double done = 0; done <= cast.reach(); done += stride) {
      Bounds leg = ray.boundsBetween(done, Math.min(done + stride, cast.reach()));
      for (int id : grid.select(leg.grownBy(physique.radiusMm()), _ -> true)) {
        if (stops.test(id)) {
          cast.meet(Cylinder.of(grid.body(id), physique).passage(ray), new Solid.Entity(id));
        }
      }
    }
    return cast.hit();
  }

  /**
   * How far something goes on its way before it comes within a margin of a body that stands at a
   * point; infinite if it never does. It passes the map.
   */
  public double distanceToBody(Position from, Position to, Position feet, int marginMm) {
    var body =
        new Cylinder(
            new Vector(feet.x(), feet.y() - marginMm, feet.z()),
            physique.radiusMm() + marginMm,
            physique.heightMm() + 2 * marginMm);
    return body.passage(ray(from, to)).entry();
  }

  /** Whether no part of the map lies between two points. Either may be on a floor. */
  public boolean hasLineOfSight(Position from, Position to) {
    return raycast(lifted(from), lifted(to)).isEmpty();
  }

  /** The ids of the entities that touch a sphere, in order. */
  public int[] entitiesIn(Position centre, int radiusMm) {
    return entitiesIn(sphere(centre, radiusMm));
  }

  public int[] entitiesIn(Box box) {
    return entitiesIn(Cuboid.of(box));
  }

  /**
   * All that touches a sphere, each once: missing chunks, terrain and level, then props by place,
   * objects by name and entities by id.
   */
  public List<Solid> solidsIn(Position centre, int radiusMm) {
    return solidsIn(sphere(centre, radiusMm));
  }

  public List<Solid> solidsIn(Box box) {
    return solidsIn(Cuboid.of(box));
  }

  private List<Solid> solidsIn(Volume volume) {
    var solids = new ArrayList<>(Overlap.of(volume, map, objects));
    for (int id : entitiesIn(volume)) {
      solids.add(new Solid.Entity(id));
    }
    return solids;
  }

  private int[] entitiesIn(Volume volume) {
    return grid.select(
        volume.bounds().grownBy(physique.radiusMm()),
        body -> volume.touches(Cylinder.of(body, physique)));
  }

  private static Position lifted(Position point) {
    return new Position(point.x(), point.y() + Raycast.SUNK_MM, point.z());
  }

  private static Ray ray(Position from, Position to) {
    Ray ray = Ray.between(inWorld(from), Vector.of(to));
    if (ray.length() > MAX_REACH_MM) {
      throw new IllegalArgumentException("a ray is longer than " + MAX_REACH_MM + " mm");
    }
    return ray;
  }

  private static Sphere sphere(Position centre, int radiusMm) {
    if (radiusMm < 0 || radiusMm > MAX_REACH_MM / 2) {
      throw new IllegalArgumentException(
          "a radius is %d mm, outside 0 to %d".formatted(radiusMm, MAX_REACH_MM / 2));
    }
    return new Sphere(inWorld(centre), radiusMm);
  }

  private static Vector inWorld(Position point) {
    if (!Bounds.square(Bounds.HORIZONTAL_LIMIT_MM).contains(point.x(), point.z())) {
      throw new IllegalArgumentException(point + " is outside the world");
    }
    return Vector.of(point);
  }
}
