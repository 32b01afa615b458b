package dev.throng.server.shared.redis;

import dev.throng.server.shared.Bus;
import dev.throng.server.shared.Unreachable;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/**
 * Large messages, which wait in keys for their recipient to fetch them. Redis cuts off a subscriber
 * that is a few megabytes behind, so only a slip is published.
 *
 * <pre>
 * slip:  id (16) | length (4)
 * keys:  parcel:ID:OFFSET
 * </pre>
 *
 * A parcel goes piece by piece on a thread of its own, so other commands pass between its pieces.
 */
final class Parcels {
  private static final int PIECE_BYTES = 512 << 10;
  private static final int SLIP_BYTES = 20;
  private static final Duration LIFETIME = Duration.ofSeconds(30);
  private static final int MAX_BYTES_UNDER_WAY = 4 * Bus.MAX_SENT_BYTES;
  private static final int TRANSFERS_AT_ONCE = 8;

  private final Commands redis;
  private final Consumer<RedisBus.Loss> losses;
  private final Semaphore spareBytes = new Semaphore(MAX_BYTES_UNDER_WAY);
  private final Semaphore turns = new Semaphore(TRANSFERS_AT_ONCE, true);

  Parcels(Commands redis, Consumer<RedisBus.Loss> losses) {
    this.redis = redis;
    this.losses = losses;
  }

  void deposit(byte[] message, Consumer<byte[]> withSlip) {
    inBackground(
        message.length,
        () -> {
          UUID id = UUID.randomUUID();
          for (int offset = 0; offset < message.length; offset += PIECE_BYTES) {
            int end = Math.min(message.length, offset + PIECE_BYTES);
            redis.set(key(id, offset), Arrays.copyOfRange(message, offset, end), LIFETIME);
          }
          withSlip.accept(
              ByteBuffer.allocate(SLIP_BYTES)
                  .putLong(id.getMostSignificantBits())
                  .putLong(id.getLeastSignificantBits())
                  .putInt(message.length)
                  .array());
        });
  }

  void collect(byte[] slip, Consumer<byte[]> withMessage) {
    ByteBuffer fields = ByteBuffer.wrap(slip);
    int length = slip.length == SLIP_BYTES ? fields.getInt(SLIP_BYTES - Integer.BYTES) : 0;
    if (length <= 0 || length > Bus.MAX_SENT_BYTES) {
      losses.accept(RedisBus.Loss.DAMAGED);
      return;
    }
    UUID id = new UUID(fields.getLong(), fields.getLong());
    inBackground(
        length,
        () ->
            fetch(id, length)
                .ifPresentOrElse(withMessage, () -> losses.accept(RedisBus.Loss.DAMAGED)));
  }

  private Optional<byte[]> fetch(UUID id, int length) {
    ByteBuffer message = ByteBuffer.allocate(length);
    while (message.hasRemaining()) {
      Optional<byte[]> piece = redis.take(key(id, message.position()));
      if (piece.isEmpty() || piece.get().length != Math.min(PIECE_BYTES, message.remaining())) {
        return Optional.empty();
      }
      message.put(piece.get());
    }
    return Optional.of(message.array());
  }

  private void inBackground(int bytes, Runnable transfer) {
    int weight = Math.max(bytes, RedisBus.MAX_INLINE_BYTES);
    if (!spareBytes.tryAcquire(weight)) {
      losses.accept(RedisBus.Loss.BACKLOG);
      return;
    }
    Thread.startVirtualThread(
        () -> {
          turns.acquireUninterruptibly();
          try {
            transfer.run();
          } catch (Unreachable _) {
            losses.accept(RedisBus.Loss.UNREACHABLE);
          } finally {
            turns.release();
            spareBytes.release(weight);
          }
        });
  }

  private static String key(UUID id, int offset) {
    return "parcel:" + id + ":" + offset;
  }
}
