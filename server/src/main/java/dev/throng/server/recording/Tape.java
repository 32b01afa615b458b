package dev.throng.server.recording;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** Where one zone's entries go. The zone's thread adds them, and is never kept waiting. */
interface Tape {
  /** Whether the next entry had better be a checkpoint, before one is due. */
  boolean wantsCheckpoint();

  /** The first is a checkpoint. */
  void add(Entry entry);

  /** Gives a file that ends with the latest entry. Any thread may ask. */
  CompletableFuture<Path> save();

  /** Follows the last entry. */
  void close();
}
