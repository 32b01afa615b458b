package dev.throng.server.replication;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.throng.protocol.message.CellChanges;
import dev.throng.protocol.message.CellChanges.Resting;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Who rests in one cell as of one tick, with the latest changes that led there. Each version is
 * immutable, so a viewer's cursor is simply the version that it was last told of.
 */
final class RestLog {
  /**
   * Changes are kept until they outweigh a baseline by this much. Any sooner, and a viewer that is
   * still being sent one baseline would be overrun and need another, for ever.
   */
  private static final int SPARE_BYTES = 1_024;

  private static final int MOST_BYTES_PER_RESIDENT = 29;

  // So many of each fit one page together.
  private static final int RESTED_PER_MESSAGE = 30;
  private static final int RELEASED_PER_MESSAGE = 64;

  private record Change(long sinceTick, List<byte[]> messages, int bytes) {
    Change(long sinceTick, List<byte[]> messages) {
      this(sinceTick, messages, messages.stream().mapToInt(message -> message.length).sum());
    }
  }

  final int cellX;
  final int cellZ;
  final long tick;
  private final List<Resting> residents;
  private final List<Change> changes;
  private volatile @Nullable List<byte[]> baseline; // Encoded when first asked for.

  private RestLog(int cellX, int cellZ, long tick, List<Resting> residents, List<Change> changes) {
    this.cellX = cellX;
    this.cellZ = cellZ;
    this.tick = tick;
    this.residents = residents;
    this.changes = changes;
  }

  static RestLog empty(int cellX, int cellZ) {
    return cursor(cellX, cellZ, -1);
  }

  /** Stands for a version that a viewer was told of on another node. */
  static RestLog cursor(int cellX, int cellZ, long tick) {
    return new RestLog(cellX, cellZ, tick, List.of(), List.of());
  }

  static RestLog of(PublisherImage.Log image) {
    try {
      return new RestLog(
          image.cellX(),
          image.cellZ(),
          image.tick(),
          CellChanges.parseFrom(image.residents()).getRestedList(),
          image.changes().stream().map(it -> new Change(it.sinceTick(), it.messages())).toList());
    } catch (InvalidProtocolBufferException e) {
      throw new UncheckedIOException(e);
    }
  }

  PublisherImage.Log image() {
    return new PublisherImage.Log(
        cellX,
        cellZ,
        tick,
        CellChanges.newBuilder().addAllRested(residents).build().toByteArray(),
        changes.stream()
            .map(it -> new PublisherImage.Change(it.sinceTick(), it.messages()))
            .toList());
  }

  RestLog next(long newTick, Set<Integer> released, List<Resting> rested) {
    var staying = new ArrayList<>(residents);
    staying.removeIf(resident -> released.contains(resident.getId()));
    staying.addAll(rested);
    int first = changes.size();
    int room = staying.size() * MOST_BYTES_PER_RESIDENT + SPARE_BYTES;
    while (first > 0 && room > 0) {
      room -= changes.get(--first).bytes();
    }
    var kept = new ArrayList<>(changes.subList(first, changes.size()));
    kept.add(new Change(tick, encode(newTick, false, List.copyOf(released), rested)));
    return new RestLog(cellX, cellZ, newTick, staying, kept);
  }

  boolean isEmpty() {
    return residents.isEmpty();
  }

  /** Gives the messages that bring a viewer here from an earlier version, or from nothing. */
  void catchUp(@Nullable RestLog known, Consumer<byte[]> viewer) {
    if (known != null && known.tick == tick) {
      return;
    }
    for (int i = changes.size() - 1; known != null && i >= 0; i--) {
      if (changes.get(i).sinceTick() == known.tick) {
        for (int next = i; next < changes.size(); next++) {
          changes.get(next).messages().forEach(viewer);
        }
        return;
      }
    }
    List<byte[]> messages = baseline;
    if (messages == null) {
      messages = encode(tick, true, List.of(), residents);
      baseline = messages;
    }
    messages.forEach(viewer);
  }

  /** Gives the message that makes a viewer let go of everything in the cell. */
  void forget(long nowTick, Consumer<byte[]> viewer) {
    encode(nowTick, true, List.of(), List.of()).forEach(viewer);
  }

  private List<byte[]> encode(
      long atTick, boolean reset, List<Integer> released, List<Resting> rested) {
    int count =
        Math.max(
            Math.ceilDiv(released.size(), RELEASED_PER_MESSAGE),
            Math.ceilDiv(rested.size(), RESTED_PER_MESSAGE));
    var messages = new ArrayList<byte[]>();
    for (int i = 0; i < Math.max(count, 1); i++) {
      CellChanges.Builder message =
          CellChanges.newBuilder()
              .setTick((int) atTick)
              .setCellX(cellX)
              .setCellZ(cellZ)
              .setReset(reset && i == 0)
              .addAllReleased(portion(released, i, RELEASED_PER_MESSAGE))
              .addAllRested(portion(rested, i, RESTED_PER_MESSAGE));
      messages.add(Frames.encode(Envelope.newBuilder().setCellChanges(message).build()));
    }
    return messages;
  }

  private static <T> List<T> portion(List<T> all, int index, int size) {
    return all.subList(
        Math.min(index * size, all.size()), Math.min((index + 1) * size, all.size()));
  }
}
