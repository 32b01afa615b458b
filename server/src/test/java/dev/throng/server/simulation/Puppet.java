package dev.throng.server.simulation;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.util.JsonFormat;
import dev.throng.protocol.json.JsonFrames;
import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.message.EnterGame;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.OwnState;
import dev.throng.protocol.message.UdpOffer;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.MovePacket;
import dev.throng.protocol.wire.Serial;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A client that sends exactly what a test tells it to, however wrong, and keeps all it hears. */
final class Puppet implements Line.Peer {
  final Line line;
  final List<Envelope> heard = new ArrayList<>();
  final List<byte[]> datagrams = new ArrayList<>();
  long characterId;
  Entered entered;
  OwnState own;
  Disconnect farewell;
  boolean closed;

  /** What it would acknowledge, as its stream loses nothing. */
  int nextPage;

  private DatagramCipher cipher;
  private int nextStep = 1;

  Puppet(TestRealm realm, InetSocketAddress address) {
    line = new Line(realm, address, this);
    line.connect();
  }

  void enter(String token, long characterId) {
    this.characterId = characterId;
    var enter = EnterGame.newBuilder().setMinVersion(1).setMaxVersion(1);
    send(
        Envelope.newBuilder().setEnterGame(enter.setEnterToken(token).setCharacterId(characterId)));
  }

  void send(Envelope.Builder message) {
    line.sendFrame(Frames.encode(message.build()));
  }

  void send(MovePacket move) {
    line.sendFrame(frameOf(move));
  }

  void sendSteps(int step, int count) {
    var move = new MovePacket();
    move.firstStep = nextStep;
    move.stepCount = count;
    Arrays.fill(move.steps, step);
    nextStep = Serial.plus(nextStep, count);
    send(move);
  }

  byte[] seal(byte[] frame) {
    byte[] datagram = new byte[frame.length + DatagramCipher.OVERHEAD_BYTES];
    cipher.seal(frame, 0, frame.length, datagram, 0);
    return datagram;
  }

  static byte[] frameOf(MovePacket move) {
    byte[] frame = new byte[MovePacket.MAX_FRAME_BYTES];
    return Arrays.copyOf(frame, move.write(frame, 0));
  }

  /** Every message that has come in a page. */
  List<Envelope> paged() {
    return heard.stream()
        .flatMap(message -> message.getMoveBatch().getPagesList().stream())
        .flatMap(page -> page.getMessagesList().stream())
        .toList();
  }

  @Override
  public void opened() {}

  @Override
  public void frame(byte[] frame) {
    Envelope message = decode(frame);
    heard.add(message);
    nextPage += message.getMoveBatch().getPagesCount();
    if (message.hasEntered()) {
      entered = message.getEntered();
      own = entered.getOwn();
      UdpOffer udp = entered.getUdp();
      if (entered.hasUdp()) {
        cipher =
            new DatagramCipher(
                udp.getConnectionId(),
                udp.getClientKey().toByteArray(),
                udp.getServerKey().toByteArray());
      }
    } else if (message.getMoveBatch().hasOwn()) {
      own = message.getMoveBatch().getOwn();
    } else if (message.hasDisconnect()) {
      farewell = message.getDisconnect();
    }
  }

  @Override
  public void datagram(byte[] datagram) {
    datagrams.add(datagram);
  }

  @Override
  public void closed() {
    closed = true;
  }

  private static Envelope decode(byte[] frame) {
    try {
      if (Frames.id(frame, 0) != Frames.MOVE_BATCH) {
        return Frames.decode(frame, 0, frame.length);
      }
      var message = Envelope.newBuilder();
      JsonFormat.parser().merge(JsonFrames.toJson(frame, 0, frame.length), message);
      return message.build();
    } catch (MalformedException | InvalidProtocolBufferException e) {
      throw new AssertionError(e);
    }
  }
}
