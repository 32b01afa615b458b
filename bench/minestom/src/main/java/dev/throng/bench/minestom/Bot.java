package dev.throng.bench.minestom;

import static net.minestom.server.network.ConnectionState.CONFIGURATION;
import static net.minestom.server.network.ConnectionState.HANDSHAKE;
import static net.minestom.server.network.ConnectionState.LOGIN;
import static net.minestom.server.network.ConnectionState.PLAY;

import java.io.EOFException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.SplittableRandom;
import net.minestom.server.MinecraftServer;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.client.common.ClientKeepAlivePacket;
import net.minestom.server.network.packet.client.configuration.ClientFinishConfigurationPacket;
import net.minestom.server.network.packet.client.configuration.ClientSelectKnownPacksPacket;
import net.minestom.server.network.packet.client.handshake.ClientHandshakePacket;
import net.minestom.server.network.packet.client.login.ClientLoginAcknowledgedPacket;
import net.minestom.server.network.packet.client.login.ClientLoginStartPacket;
import net.minestom.server.network.packet.client.play.ClientChunkBatchReceivedPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionAndRotationPacket;
import net.minestom.server.network.packet.client.play.ClientTeleportConfirmPacket;
import net.minestom.server.network.packet.server.common.KeepAlivePacket;
import net.minestom.server.network.packet.server.configuration.FinishConfigurationPacket;
import net.minestom.server.network.packet.server.configuration.SelectKnownPacksPacket;
import net.minestom.server.network.packet.server.login.LoginSuccessPacket;
import net.minestom.server.network.packet.server.play.ChunkBatchFinishedPacket;
import net.minestom.server.network.packet.server.play.PlayerPositionAndLookPacket;

/** One walking client. All bots run on one thread and share their buffers. */
final class Bot {
  private static final int LOGIN_SUCCESS = Wire.serverId(LOGIN, LoginSuccessPacket.class);
  private static final int KNOWN_PACKS = Wire.serverId(CONFIGURATION, SelectKnownPacksPacket.class);
  private static final int CONFIG_KEEP_ALIVE = Wire.serverId(CONFIGURATION, KeepAlivePacket.class);
  private static final int CONFIG_FINISH =
      Wire.serverId(CONFIGURATION, FinishConfigurationPacket.class);
  private static final int KEEP_ALIVE = Wire.serverId(PLAY, KeepAlivePacket.class);
  private static final int TELEPORT = Wire.serverId(PLAY, PlayerPositionAndLookPacket.class);
  private static final int CHUNK_BATCH_END = Wire.serverId(PLAY, ChunkBatchFinishedPacket.class);

  private static final double STEP_METRES = 0.5;
  private static final byte ON_GROUND = 1;
  private static final byte[] EMPTY = {};
  private static final ByteBuffer IN = ByteBuffer.allocateDirect(4 << 20);
  private static final ByteBuffer BODY = ByteBuffer.allocate(1024);
  private static final ByteBuffer OUT = ByteBuffer.allocateDirect(1024);

  private final Workload workload;
  private final Witness witness;
  private final SplittableRandom random;
  private final SocketChannel channel;
  private ConnectionState state = HANDSHAKE;
  private byte[] partialFrame = EMPTY;
  private boolean spawned;
  private double x;
  private double y;
  private double z;
  private double heading;
  private int stepsToTurn;
  long bytes;

  /** Connects and starts to log in. The witness is null for a bot that only counts bytes. */
  Bot(int index, Workload workload, Witness witness, int port, Selector selector)
      throws IOException {
    this.workload = workload;
    this.witness = witness;
    random = new SplittableRandom(index).split();
    channel = SocketChannel.open(new InetSocketAddress("127.0.0.1", port));
    channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
    channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, this);

    ByteBuffer handshake =
        Wire.putVarInt(begin(ClientHandshakePacket.class), MinecraftServer.PROTOCOL_VERSION);
    send(Wire.putString(handshake, "127.0.0.1").putShort((short) port).put((byte) 2)); // 2: log in
    state = LOGIN;
    send(
        Wire.putString(begin(ClientLoginStartPacket.class), "bot" + index)
            .putLong(1)
            .putLong(index));
  }

  boolean joining() {
    return !spawned && channel.isOpen();
  }

  boolean playing() {
    return spawned && channel.isOpen();
  }

  /** Walks for a tenth of a second and reports the new position. */
  void step() {
    if (!playing()) {
      return;
    }
    if (--stepsToTurn <= 0) {
      heading = random.nextDouble(2 * Math.PI);
      stepsToTurn = random.nextInt(10, 31);
    }
    if (!tryStep()) {
      heading = (heading + Math.PI) % (2 * Math.PI);
      while (!tryStep()) {
        heading = random.nextDouble(2 * Math.PI); // in a corner or on a tangent
      }
    }
    try {
      send(
          begin(ClientPlayerPositionAndRotationPacket.class)
              .putDouble(x)
              .putDouble(y)
              .putDouble(z)
              .putFloat((float) Math.toDegrees(heading))
              .putFloat(0)
              .put(ON_GROUND));
    } catch (IOException e) {
      drop(e);
    }
  }

  private boolean tryStep() {
    double nextX = x - STEP_METRES * Math.sin(heading);
    double nextZ = z + STEP_METRES * Math.cos(heading);
    if (!workload.contains(nextX, nextZ)) {
      return false;
    }
    x = nextX;
    z = nextZ;
    return true;
  }

  void read() {
    try {
      int count = channel.read(IN.clear().put(partialFrame));
      if (count < 0) {
        throw new EOFException("closed by the server");
      }
      bytes += count;
      if (witness != null) {
        witness.bytes += count;
      }
      long now = System.nanoTime();
      int end = IN.flip().limit();
      int next = 0;
      for (int length; (length = Wire.getVarInt(IN)) >= 0 && length <= IN.remaining(); ) {
        next = IN.position() + length;
        onPacket(Wire.getVarInt(IN), next, now);
        IN.position(next);
      }
      partialFrame = next == end ? EMPTY : new byte[end - next];
      IN.get(next, partialFrame);
    } catch (IOException e) {
      drop(e);
    }
  }

  private void onPacket(int id, int end, long now) throws IOException {
    if (state != PLAY) {
      onJoinPacket(id, end);
    } else if (id == KEEP_ALIVE) {
      send(begin(ClientKeepAlivePacket.class).putLong(IN.getLong()));
    } else if (id == CHUNK_BATCH_END) {
      send(begin(ClientChunkBatchReceivedPacket.class).putFloat(64)); // chunks per tick
    } else if (id == TELEPORT) {
      send(Wire.putVarInt(begin(ClientTeleportConfirmPacket.class), Wire.getVarInt(IN)));
      x = IN.getDouble();
      y = IN.getDouble();
      z = IN.getDouble();
      spawned = true;
    } else if (witness != null) {
      witness.onPacket(id, IN, now);
    }
  }

  private void onJoinPacket(int id, int end) throws IOException {
    if (state == LOGIN) {
      if (id != LOGIN_SUCCESS) {
        throw new IOException("unexpected login packet " + id);
      }
      send(begin(ClientLoginAcknowledgedPacket.class));
      state = CONFIGURATION;
    } else if (id == KNOWN_PACKS) {
      send(
          begin(ClientSelectKnownPacksPacket.class)
              .put(IN.slice(IN.position(), end - IN.position())));
    } else if (id == CONFIG_KEEP_ALIVE) {
      send(begin(ClientKeepAlivePacket.class).putLong(IN.getLong()));
    } else if (id == CONFIG_FINISH) {
      send(begin(ClientFinishConfigurationPacket.class));
      state = PLAY;
    }
  }

  private ByteBuffer begin(Class<?> packet) {
    return Wire.putVarInt(BODY.clear(), Wire.clientId(state, packet));
  }

  private void send(ByteBuffer body) throws IOException {
    channel.write(Wire.putVarInt(OUT.clear(), body.position()).put(body.flip()).flip());
    if (OUT.hasRemaining()) {
      throw new IOException("the server has stopped reading");
    }
  }

  private void drop(IOException cause) {
    System.err.println("bot dropped: " + cause.getMessage());
    try {
      channel.close();
    } catch (IOException _) {
      // The channel counts as closed either way.
    }
  }
}
