package dev.throng.server.session;

import com.google.protobuf.ByteString;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.server.link.Endpoint;
import dev.throng.server.link.Prefetch;
import dev.throng.server.link.TokenBucket;
import org.jspecify.annotations.Nullable;

/** One connection's keys, and what is known of where its datagrams should go. */
final class UdpPath {
  /** With no {@code Move} by UDP for this long, snapshots return to the stream. */
  private static final int FALLBACK_MS = 2_000;

  final Connection connection;
  final DatagramCipher cipher;
  final TokenBucket messages;

  /** The address that last showed that it receives what is sent to it. */
  @Nullable Endpoint proven;

  @Nullable Endpoint challenged;
  ByteString cookie = ByteString.EMPTY;
  private long inUseUntilMs;

  UdpPath(Connection connection, DatagramCipher cipher, TokenBucket messages) {
    this.connection = connection;
    this.cipher = cipher;
    this.messages = messages;
  }

  /** See {@link Prefetch}. */
  long prefetch() {
    Endpoint address = proven;
    return cipher.prefetch() + messages.prefetch() + (address == null ? 0 : address.port());
  }

  void moveCameByUdp(long nowMs) {
    inUseUntilMs = nowMs + FALLBACK_MS;
  }

  void moveCameOnStream() {
    inUseUntilMs = 0;
  }

  /** Where snapshots go, or null if they take the stream. */
  @Nullable Endpoint destination(long nowMs) {
    return nowMs < inUseUntilMs ? proven : null;
  }
}
