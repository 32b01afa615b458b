package dev.throng.engine.map;

/** How a request to a world turned out. Anything but {@code DONE} changed nothing. */
public enum Outcome {
  DONE,
  /** There is no such character, object or realm. */
  NOT_FOUND,
  /** Nobody can stand there. */
  NO_FOOTING,
  OUTSIDE_MAP,
  /** The map has as many objects as it may. */
  MAP_FULL,
  /** A chunk that the object would touch has as many as it may. */
  CHUNK_FULL
}
