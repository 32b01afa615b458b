package dev.throng.client.core;

import com.google.protobuf.ByteString;
import dev.throng.client.Renewal;
import dev.throng.client.Ticket;
import dev.throng.client.core.view.Replica;
import dev.throng.client.play.Desk;
import dev.throng.client.social.Parlour;
import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.NodeAddress;
import dev.throng.protocol.message.Standby;
import dev.throng.protocol.message.UdpOffer;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.snapshot.EntryFormat;
import dev.throng.protocol.snapshot.NearFormat;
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
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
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
  final List<Wire> wires = new ArrayList<>();
  final List<Double> renewalsAtMs = new ArrayList<>();

  /** What the listener has been told of the game's course. */
  final List<String> events = new ArrayList<>();

  final Desk desk;
  final Parlour parlour;
  double nowMs = 1_000;
  boolean lastMoveByUdp;

  private final SnapshotWriter writer = new SnapshotWriter();
  private final Ticket ticket;

  Rig(Replica replica) {
    this(replica, new Ticket("a", 7777, false, "token", 7));
  }

  Rig(Replica replica, Ticket ticket) {
    this.ticket = ticket;
    core = new ClientCore(ticket, this, replica, this, new Scratch(ChunkCache.NONE));
    desk = new Desk(core, replica, this, () -> nowMs);
    parlour = new Parlour(desk);
    core.advance(nowMs);
    wire().open();
  }

  /** For node {@code a}. The test answers its renewals. */
  static Ticket renewable(long characterId) {
    return new Ticket("a", 7777, false, "", "token", characterId, "1.4.0", CompletableFuture::new);
  }

  static NodeAddress node(String host) {
    return NodeAddress.newBuilder().setHost(host).setPort(7777).build();
  }

  /** The stream that was asked for last. */
  Wire wire() {
    return wires.getLast();
  }

  void grant(String host, String enterToken) {
    core.renewed(new Renewal.Granted(new Ticket(host, 7777, false, enterToken, 7)), nowMs);
  }

  /** Lets time pass until the core asks for a ticket, and says how long that took. */
  double untilRenewal() {
    int before = renewalsAtMs.size();
    return until(() -> renewalsAtMs.size() > before);
  }

  Wire nextWire() {
    int before = wires.size();
    until(() -> wires.size() > before);
    return wire();
  }

  double until(BooleanSupplier condition) {
    double startMs = nowMs;
    while (!condition.getAsBoolean()) {
      if (nowMs - startMs > 120_000) {
        throw new AssertionError("it did not happen in two minutes");
      }
      pass(10);
    }
    return nowMs - startMs;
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
    var format = NearFormat.of(EntryFormat.ID_LIMIT, 200_000, 0, 0, false);
    long[] entry = new long[format.entryWords()];
    format.put(entry, 0, id, x, 0, 0, facing, Gait.RUN.code(), EntryFormat.WHOLE);
    out.near(format, entry, new int[] {0}, 1);
  }

  Rig enter(Entered.Builder entered) {
    receive(Envelope.newBuilder().setEntered(entered));
    return this;
  }

  void disconnect(Disconnect.Reason reason, int retryAfterMs) {
    wire().disconnect(reason, retryAfterMs);
  }

  void receive(Envelope.Builder message) {
    receive(Frames.encode(message.build()));
  }

  void receive(byte[] bytes) {
    core.streamBytes(wire(), bytes, 0, bytes.length, nowMs);
  }

  /** Returns the datagram, for a test to send again. */
  byte[] receiveByUdp(Envelope.Builder message) {
    byte[] frame = Frames.encode(message.build());
    byte[] datagram = new byte[frame.length + DatagramCipher.OVERHEAD_BYTES];
    core.datagram(datagram, 0, wire().cipher.seal(frame, 0, frame.length, datagram, 0), nowMs);
    return datagram;
  }

  void snapshot(long tick, Consumer<SnapshotWriter> sections) {
    snapshot(wire(), tick, sections);
  }

  void snapshot(Wire on, long tick, Consumer<SnapshotWriter> sections) {
    writer.begin(tick, 0, 0);
    sections.accept(writer);
    writer.end();
    for (int part = 0; part < writer.parts(); part++) {
      core.streamBytes(
          on, writer.bytes(), part * SnapshotWriter.PART_BYTES, writer.frameBytes(part), nowMs);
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
    desk.heard(message);
    parlour.heard(message);
  }

  @Override
  public void entered(Entered entered) {
    events.add("entered");
    parlour.entered();
    desk.entered(entered);
  }

  @Override
  public void travelling() {
    events.add("travelling");
    desk.travelling();
  }

  @Override
  public void interrupted() {
    events.add("interrupted");
  }

  @Override
  public void resumed() {
    events.add("resumed");
  }

  @Override
  public void ended(Ending ending) {
    events.add("ended");
    desk.ended();
  }

  @Override
  public Stream openStream(Address to) {
    wires.add(new Wire(to));
    return wire();
  }

  @Override
  public boolean canRenew() {
    return ticket.renewer() != null;
  }

  @Override
  public void renewTicket() {
    renewalsAtMs.add(nowMs);
  }

  /** The server's end of one stream. */
  final class Wire implements Stream {
    final Address to;
    final List<Envelope> messages = new ArrayList<>();
    final List<MovePacket> moves = new ArrayList<>();
    boolean closed;

    private final DatagramCipher cipher =
        new DatagramCipher(9, SERVER_KEY.toByteArray(), CLIENT_KEY.toByteArray());

    Wire(Address to) {
      this.to = to;
    }

    /** Accepts the connection, and gives the client's first message. */
    Envelope open() {
      core.streamOpened(this);
      return messages.getFirst();
    }

    void cut() {
      core.streamClosed(this, "refused", nowMs);
    }

    void say(Envelope.Builder message) {
      byte[] frame = Frames.encode(message.build());
      core.streamBytes(this, frame, 0, frame.length, nowMs);
    }

    void admit(Entered.Builder entered) {
      say(Envelope.newBuilder().setEntered(entered));
    }

    void disconnect(Disconnect.Reason reason, int retryAfterMs) {
      var notice = Disconnect.newBuilder().setReason(reason).setRetryAfterMs(retryAfterMs);
      say(Envelope.newBuilder().setDisconnect(notice.setMessage("because")));
    }

    void standBy(NodeAddress node) {
      say(Envelope.newBuilder().setStandby(Standby.newBuilder().setAddress(node)));
    }

    void moveTo(NodeAddress node) {
      var notice = Disconnect.newBuilder().setReason(Disconnect.Reason.MOVED).setAddress(node);
      say(Envelope.newBuilder().setDisconnect(notice));
    }

    void sendOn(NodeAddress node, String enterToken) {
      var notice = Disconnect.newBuilder().setReason(Disconnect.Reason.TRAVELLING);
      say(Envelope.newBuilder().setDisconnect(notice.setAddress(node).setEnterToken(enterToken)));
    }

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

    @Override
    public void close() {
      closed = true;
    }

    private void sent(byte[] frame, int length, boolean byUdp) {
      if (closed) {
        throw new AssertionError("the core wrote to a stream that it had closed");
      }
      try {
        if (Frames.id(frame, 0) == Frames.MOVE) {
          moves.add(new MovePacket());
          moves.getLast().read(frame, 0, length);
          Rig.this.moves.add(moves.getLast());
          lastMoveByUdp = byUdp;
        } else {
          messages.add(Frames.decode(frame, 0, length));
          Rig.this.messages.add(messages.getLast());
        }
      } catch (MalformedException e) {
        throw new AssertionError(e);
      }
    }
  }
}
