package dev.throng.server.net.udp;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.nio.ByteOrder.BIG_ENDIAN;

import dev.throng.server.link.DatagramBatch;
import dev.throng.server.link.Endpoint;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout.PathElement;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.Objects;

/**
 * What {@code sendmmsg} and {@code recvmmsg} take on 64-bit Linux, laid out once and used again and
 * again by one thread.
 *
 * <pre>
 * headers   mmsghdr: 0 name | 8 name's length | 16 iovec | 24 their count | 56 bytes received
 * details   iovec: 0 data | 8 length;  then sockaddr_in or sockaddr_in6:
 *           16 family | 18 port | 20 IPv4 address | 24 IPv6 address | 40 scope
 * </pre>
 */
final class Messages {
  static final int EIO = 5;
  static final int EAGAIN = 11;

  private static final int HEADER_BYTES = 64;
  private static final int NAME = 0;
  private static final int NAME_LENGTH = 8;
  private static final int IOVEC = 16;
  private static final int IOVEC_COUNT = 24;
  private static final int RECEIVED = 56;

  private static final int DETAIL_BYTES = 48;
  private static final int DATA = 0;
  private static final int LENGTH = 8;
  private static final int FAMILY = 16;
  private static final int PORT = 18;
  private static final int IPV4 = 20;
  private static final int IPV6 = 24;
  private static final int SCOPE = 40;

  private static final short AF_INET = 2;
  private static final short AF_INET6 = 10;
  private static final int IPV4_NAME_BYTES = 16;
  private static final int IPV6_NAME_BYTES = 28;

  private static final ValueLayout.OfShort NETWORK_SHORT = JAVA_SHORT.withOrder(BIG_ENDIAN);
  private static final ValueLayout.OfInt NETWORK_INT = JAVA_INT.withOrder(BIG_ENDIAN);
  private static final ValueLayout.OfLong NETWORK_LONG = JAVA_LONG.withOrder(BIG_ENDIAN);

  private static final long ERRNO =
      Linker.Option.captureStateLayout().byteOffset(PathElement.groupElement("errno"));
  private static final MethodHandle SEND =
      function(
          "sendmmsg", FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_LONG, JAVA_INT, JAVA_INT));
  private static final MethodHandle RECEIVE =
      function(
          "recvmmsg",
          FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_LONG));

  private final Arena arena = Arena.ofAuto();
  private final MemorySegment state = arena.allocate(Linker.Option.captureStateLayout());
  private final MemorySegment headers;
  private final MemorySegment details;
  private final MemorySegment data;
  private final boolean ipv6;

  Messages(int count, int dataBytes, boolean ipv6) {
    this.ipv6 = ipv6;
    headers = arena.allocate((long) count * HEADER_BYTES, HEADER_BYTES);
    details = arena.allocate((long) count * DETAIL_BYTES, Long.BYTES);
    data = arena.allocate(dataBytes);
    for (long i = 0; i < count; i++) {
      long detail = details.address() + i * DETAIL_BYTES;
      headers.set(JAVA_LONG, i * HEADER_BYTES + NAME, detail + FAMILY);
      // The kernel overwrites this, but always with the same.
      headers.set(
          JAVA_INT, i * HEADER_BYTES + NAME_LENGTH, ipv6 ? IPV6_NAME_BYTES : IPV4_NAME_BYTES);
      headers.set(JAVA_LONG, i * HEADER_BYTES + IOVEC, detail);
      headers.set(JAVA_LONG, i * HEADER_BYTES + IOVEC_COUNT, 1);
      details.set(JAVA_SHORT, i * DETAIL_BYTES + FAMILY, ipv6 ? AF_INET6 : AF_INET);
    }
  }

  /** Gives a message a stretch of the data. */
  void place(int index, int dataOffset, int length) {
    long at = (long) index * DETAIL_BYTES;
    Objects.checkFromIndexSize(dataOffset, length, data.byteSize());
    details.set(JAVA_LONG, at + DATA, data.address() + dataOffset);
    details.set(JAVA_LONG, at + LENGTH, length);
  }

  void put(int index, int dataOffset, Endpoint to, byte[] bytes, int offset, int length) {
    MemorySegment.copy(bytes, offset, data, JAVA_BYTE, dataOffset, length);
    place(index, dataOffset, length);
    long at = (long) index * DETAIL_BYTES;
    details.set(NETWORK_SHORT, at + PORT, (short) to.port());
    if (ipv6) {
      details.set(NETWORK_LONG, at + IPV6, to.high());
      details.set(NETWORK_LONG, at + IPV6 + Long.BYTES, to.low());
      details.set(JAVA_INT, at + SCOPE, to.scope());
    } else {
      details.set(NETWORK_INT, at + IPV4, (int) to.low());
    }
  }

  /** Copies out a message that has been received. */
  void take(int index, int dataOffset, DatagramBatch batch) {
    int length = headers.get(JAVA_INT, (long) index * HEADER_BYTES + RECEIVED);
    MemorySegment.copy(data, JAVA_BYTE, dataOffset, batch.bytes, batch.starts[batch.size], length);
    long at = (long) index * DETAIL_BYTES;
    int port = Short.toUnsignedInt(details.get(NETWORK_SHORT, at + PORT));
    if (ipv6) {
      long high = details.get(NETWORK_LONG, at + IPV6);
      long low = details.get(NETWORK_LONG, at + IPV6 + Long.BYTES);
      batch.added(length, high, low, port, details.get(JAVA_INT, at + SCOPE));
    } else {
      batch.added(length, 0, Endpoint.lowOf(details.get(NETWORK_INT, at + IPV4)), port, 0);
    }
  }

  /** Says how many it sent, or gives the first one's {@code errno}, negated. */
  int send(int descriptor, int first, int count) {
    long from = headers.address() + (long) first * HEADER_BYTES;
    try {
      return resultOf((int) SEND.invokeExact(state, descriptor, from, count, 0));
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  /** Says how many it received, or gives the {@code errno}, negated. */
  int receive(int descriptor, int count) {
    try {
      return resultOf(
          (int) RECEIVE.invokeExact(state, descriptor, headers.address(), count, 0, 0L));
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  private int resultOf(int returned) {
    return returned >= 0 ? returned : -state.get(JAVA_INT, ERRNO);
  }

  private static MethodHandle function(String name, FunctionDescriptor signature) {
    Linker linker = Linker.nativeLinker();
    return linker.downcallHandle(
        linker.defaultLookup().findOrThrow(name),
        signature,
        Linker.Option.captureCallState("errno"));
  }
}
