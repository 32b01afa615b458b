package dev.throng.server.replication;

import java.util.List;

/**
 * What a {@link Publisher} takes along to another node, so that no viewer is told anything twice.
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
public record PublisherImage(List<Log> logs, List<Rest> rests, List<File> files) {
  /** One cell's rest log. Its residents are the {@code rested} of a {@code CellChanges}. */
  public record Log(int cellX, int cellZ, long tick, byte[] residents, List<Change> changes) {}

  public record Change(long sinceTick, List<byte[]> messages) {}

  public record Rest(int entityId, int cellX, int cellZ, long changedAtTick) {}

  /** What cannot be worked out again of an entity's dossier. */
  public record File(
      int entityId, long redescribedAtTick, List<Letter> letters, boolean overflowed) {}

  public record Letter(Mailbox.Kind kind, byte[] frame) {}
}
