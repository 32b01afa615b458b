package dev.throng.bench.minestom;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.PacketVanilla;

/** Packet ids, taken from Minestom's tables, and the protocol's variable-length types. */
final class Wire {
  private Wire() {}

  static int clientId(ConnectionState state, Class<?> packet) {
    return PacketVanilla.CLIENT_PACKET_PARSER.stateRegistry(state).packetInfo(packet).id();
  }

  static int serverId(ConnectionState state, Class<?> packet) {
    return PacketVanilla.SERVER_PACKET_PARSER.stateRegistry(state).packetInfo(packet).id();
  }

  /** Reads a non-negative VarInt, or returns -1 if the buffer ends inside it. */
  static int getVarInt(ByteBuffer in) {
    int value = 0;
    for (int shift = 0; in.hasRemaining(); shift += 7) {
      byte b = in.get();
      value |= (b & 0x7f) << shift;
      if (b >= 0) {
        return value;
      }
    }
    return -1;
  }

  static ByteBuffer putVarInt(ByteBuffer out, int value) {
    for (; (value & ~0x7f) != 0; value >>>= 7) {
      out.put((byte) (value | 0x80));
    }
    return out.put((byte) value);
  }

  static ByteBuffer putString(ByteBuffer out, String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return putVarInt(out, bytes.length).put(bytes);
  }
}
