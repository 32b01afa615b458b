package dev.throng.client.core;

import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.protocol.wire.MovePacket;

/** Working memory that all the cores on one thread can share, so that it stays in the cache. */
public final class Scratch {
  final MovePacket move = new MovePacket();
  final byte[] frame = new byte[MovePacket.MAX_FRAME_BYTES];
  final byte[] sealed = new byte[DatagramCipher.MAX_DATAGRAM_BYTES];
  final byte[] opened = new byte[DatagramCipher.MAX_PAYLOAD_BYTES];
}
