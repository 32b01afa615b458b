package dev.throng.client.core;

import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.protocol.wire.MovePacket;

/** What all the cores on one thread can share: working memory, and chunks. */
public final class Scratch {
  final MovePacket move = new MovePacket();
  final byte[] frame = new byte[MovePacket.MAX_FRAME_BYTES];
  final byte[] sealed = new byte[DatagramCipher.MAX_DATAGRAM_BYTES];
  final byte[] opened = new byte[DatagramCipher.MAX_PAYLOAD_BYTES];
  final Unpacker unpacker = new Unpacker();
  final ChunkCache cache;

  public Scratch(ChunkCache cache) {
    this.cache = cache;
  }
}
