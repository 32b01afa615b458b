package dev.throng.client.game;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;
import io.netty.channel.DefaultMaxMessagesRecvByteBufAllocator;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.RecvByteBufAllocator;

/** The memory that all of a network's sockets receive into, one after another. */
final class Inbox {
  /** The most that the kernel hands over as one message. */
  static final int MESSAGE_BYTES = 65_536;

  private static final int MESSAGES_PER_CALL = 32;

  /** After this many, one socket gives the others and the timers their turn. */
  private static final int MESSAGES_PER_TURN = 256;

  /** Where a message is copied for the core, which reads arrays. */
  final byte[] array = new byte[MESSAGE_BYTES];

  private final ByteBuf buffer = Unpooled.directBuffer(MESSAGES_PER_CALL * MESSAGE_BYTES);

  /** For NIO, which reads all that has come before it hands any of it on. */
  static RecvByteBufAllocator bufferForEach(int bytesPerMessage) {
    return new FixedRecvByteBufAllocator(bytesPerMessage).maxMessagesPerRead(MESSAGES_PER_TURN);
  }

  /** Lends the same buffer to every read. Epoll hands on each call's datagrams before the next. */
  RecvByteBufAllocator allocator(int bytesPerMessage) {
    int size = MESSAGES_PER_CALL * bytesPerMessage;
    return new DefaultMaxMessagesRecvByteBufAllocator(MESSAGES_PER_TURN) {
      @Override
      public ExtendedHandle newHandle() {
        return new MaxMessageHandle() {
          @Override
          public int guess() {
            return size;
          }

          @Override
          public ByteBuf allocate(ByteBufAllocator unused) {
            return buffer.retainedSlice(0, size).clear();
          }
        };
      }
    };
  }

  void release() {
    buffer.release();
  }
}
