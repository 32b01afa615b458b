package dev.throng.engine.physics;

import dev.throng.protocol.terrain.MapObject;
import dev.throng.protocol.terrain.Prop;

/** Something that stops a ray or fills a volume. Water does neither. */
public sealed interface Solid {
  /** The terrain, and all that lies below it. */
  record Terrain() implements Solid {}

  /** The triangles of a level. */
  record Level() implements Solid {}

  /** A chunk of the map that is not loaded. */
  record MissingChunk() implements Solid {}

  record Scenery(Prop prop) implements Solid {}

  record ClosedObject(MapObject object) implements Solid {}

  record Entity(int id) implements Solid {}
}
