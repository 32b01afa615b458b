package dev.throng.client.core;

import com.google.protobuf.ByteString;
import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.UdpOffer;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.snapshot.Cells;
import dev.throng.protocol.snapshot.EntryFormat;
import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.MapMessages;
import dev.throng.protocol.wire.MovePacket;
import dev.throng.protocol.wire.RulesMessage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** A core on a fake clock, whose server is played by the test. */
final class Rig implements Link, GameListener {
  static final int OWN_ID = 1;

  private static final ByteString CLIENT_KEY = ByteString.copyFromUtf8("sixteen bytes up");
  private static final ByteString SERVER_KEY = ByteString.copyFromUtf8("sixteen bytes dn");

  final ClientCore core;
  final List<Envelope> messages = new ArrayList<>();
  final List<Envelope> heard = new ArrayList<>();
  final List<MovePacket> moves = new ArrayList<>();
  double nowMs = 1_000;
  int streamsOpened;
  boolean lastMoveByUdp;

  private final DatagramCipher cipher =
      new DatagramCipher(9, SERVER_KEY.toByteArray(), CLIENT_KEY.toByteArray());
  private final SnapshotWriter writer = new SnapshotWriter();

  Rig(Replica replica) {
    core = new ClientCore("token", 7, this, replica, this, new Scratch(ChunkCache.NONE));
    core.advance(nowMs);
    core.streamOpened();
  }

  static Entered.Builder welcome() {
    return Entered.newBuilder()
        .setVersion(1)
        .setEntityId(OWN_ID)
        .setRules(RulesMessage.of(MovementRules.DEFAULT))
        .setMap(MapMessages.of(new MapLayout(Bounds.square(500_000), 64_000, true)))
        .setSnapshotsPerSecond(10)
        .setHeartbeatMs(5_000)
        .setLinkTimeoutMs(15_000)
        .setResumeToken("again")
        .setResumeWindowMs(30_000);
  }

  static Entered.Builder welcomeWithUdp() {
    var offer = UdpOffer.newBuilder().setPort(7777).setConnectionId(9);
    return welcome().setUdp(offer.setClientKey(CLIENT_KEY).setServerKey(SERVER_KEY));
  }

  static void nearEntry(SnapshotWriter out, int id, int x, int facing) {
    byte[] entry = new byte[EntryFormat.NEAR.entryBytes(0)];
    EntryFormat.NEAR.put(entry, 0, id, x, 0, facing, Gait.RUN.code(), EntryFormat.WHOLE);
    out.block(EntryFormat.NEAR, Cells.of(x), 0, 0, 0, 0);
    out.entries(entry, 0, 1);
  }

  Rig enter(Entered.Builder entered) {
    receive(Envelope.newBuilder().setEntered(entered));
    return this;
  }

  void disconnect(Disconnect.Reason reason, int retryAfterMs) {
    var notice = Disconnect.newBuilder().setReason(reason).setRetryAfterMs(retryAfterMs);
    receive(Envelope.newBuilder().setDisconnect(notice.setMessage("because")));
  }

  void receive(Envelope.Builder message) {
    receive(Frames.encode(message.build()));
  }

  void receive(byte[] bytes) {
    core.streamBytes(bytes, 0, bytes.length, nowMs);
  }

  /** Returns the datagram, for a test to send again. */
  byte[] receiveByUdp(Envelope.Builder message) {
    byte[] frame = Frames.encode(message.build());
    byte[] datagram = new byte[frame.length + DatagramCipher.OVERHEAD_BYTES];
    core.datagram(datagram, 0, cipher.seal(frame, 0, frame.length, datagram, 0), nowMs);
    return datagram;
  }

  void snapshot(long tick, Consumer<SnapshotWriter> sections) {
    writer.begin(tick, 0, 0);
    sections.accept(writer);
    writer.end();
    for (int part = 0; part < writer.parts(); part++) {
      core.streamBytes(
          writer.bytes(), part * SnapshotWriter.PART_BYTES, writer.frameBytes(part), nowMs);
    }
  }

  /** Lets time pass, in frames of 10 ms. */
  void pass(int ms) {
    for (int i = 0; i < ms; i += 10) {
      nowMs += 10;
      core.advance(nowMs);
    }
  }

  MovePacket nextMove() {
    int before = moves.size();
    for (int ms = 0; moves.size() == before && ms < 500; ms += 10) {
      pass(10);
    }
    return moves.get(before);
  }

  List<Integer> nextWanted() {
    MovePacket move = nextMove();
    return Arrays.stream(move.wanted, 0, move.wantedCount).boxed().toList();
  }

  @Override
  public void heard(Envelope message) {
    heard.add(message);
  }

  @Override
  public void openStream() {
    streamsOpened++;
  }

  @Override
  public void closeStream() {}

  @Override
  public void sendFrame(byte[] frame, int length) {
    sent(frame, length, false);
  }

  @Override
  public boolean openDatagrams(int port, int connectionId) {
    return true;
  }

  @Override
  public void sendDatagram(byte[] datagram, int length) {
    byte[] frame = new byte[DatagramCipher.MAX_PAYLOAD_BYTES];
    sent(frame, cipher.open(datagram, 0, length, frame), true);
  }

  private void sent(byte[] frame, int length, boolean byUdp) {
    try {
      if (Frames.id(frame, 0) == Frames.MOVE) {
        moves.add(new MovePacket());
        moves.getLast().read(frame, 0, length);
        lastMoveByUdp = byUdp;
      } else {
        messages.add(Frames.decode(frame, 0, length));
      }
    } catch (MalformedException e) {
      throw new AssertionError(e);
    }
  }
}
