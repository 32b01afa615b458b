package dev.throng.content.importer;

import dev.throng.content.document.Fault;

/** Hears how an import is going. */
public interface ImportListener {
  /** The parts of an import, in order. A heightmap has only the first. */
  enum Stage {
    READING,
    PLACING
  }

  ImportListener NONE = new ImportListener() {};

  /** How much of a stage is done, from 0 to 1. */
  default void progress(Stage stage, double fraction) {}

  /** Something that was assumed or left out, or that looks wrong. */
  default void warn(Fault warning) {}
}
