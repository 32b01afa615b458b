package dev.throng.engine.map;

import dev.throng.protocol.terrain.MapObject;

/** Something to do to a zone's objects. */
public sealed interface ObjectEdit {
  String name();

  /** Adds it, or replaces the one of its name. */
  record Place(MapObject object) implements ObjectEdit {
    @Override
    public String name() {
      return object.name();
    }
  }

  record SetOpen(String name, boolean open) implements ObjectEdit {}

  record Remove(String name) implements ObjectEdit {}
}
