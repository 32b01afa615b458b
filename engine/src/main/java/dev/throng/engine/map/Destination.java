package dev.throng.engine.map;

import dev.throng.protocol.movement.Position;
import java.util.SortedMap;

/** Where in its realm a player is to go, beyond its zone. An empty spawn is the map's first. */
public sealed interface Destination {
  /** A spawn point of a persistent map, on any layer that has room. */
  record ToMap(String map, String spawn) implements Destination {}

  /** The same spot on another layer that is open. */
  record ToLayer(int layer) implements Destination {}

  /**
   * A spawn point of an instance, which is opened if need be.
   *
   * @param key whose it is. While an instance of the map lasts, the same key leads to it.
   * @param parameters for a new instance's scripts, as the fields of a stored table
   */
  record ToInstance(String map, String spawn, String key, SortedMap<String, Object> parameters)
      implements Destination {}

  /**
   * A point in just that zone, however full it is. Only the staff send anyone there.
   *
   * @param layer 0 for an instance
   * @param instance 0 for a layer
   */
  record ToSpot(String map, int layer, long instance, Position position) implements Destination {}

  /** From an instance to where the player came from. */
  record Back() implements Destination {}
}
