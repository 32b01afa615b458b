package dev.throng.engine.map;

import dev.throng.protocol.terrain.MapObject;

/** How one object differs from what its map says. The latest for a name replaces the others. */
public sealed interface ObjectChange {
  String name();

  /** It is not the map's, or it has replaced the map's. */
  record Placed(MapObject object) implements ObjectChange {
    @Override
    public String name() {
      return object.name();
    }
  }

  /** It is the map's but for this, so a designer can still move a gate that has been opened. */
  record Toggled(String name, boolean open) implements ObjectChange {}

  /** The map has it, and the game has taken it away. */
  record Removed(String name) implements ObjectChange {}

  /** It differs no longer, so there is nothing to keep. */
  record Reverted(String name) implements ObjectChange {}
}
