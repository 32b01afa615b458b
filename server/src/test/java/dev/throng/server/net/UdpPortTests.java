package dev.throng.server.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.UdpHello;
import dev.throng.protocol.message.UdpOffer;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MovePacket;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.Arrays;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class UdpPortTests {
  private static final int PART_INDEX_AT = Frames.HEADER_BYTES + 4;

  private DatagramCipher cipher;

  /** With epoll the parts of one snapshot leave in one segmented send. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSnapshotOfSeveralPartsArrivesAsSeveralSealedDatagrams(boolean nativeTransport)
      throws Exception {
    var others = new ArrayList<FrameClient>();
    try (var port = TestPort.plain(nativeTransport);
        var client = new FrameClient(port.socket());
        var udp = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      var move = new MovePacket();
      for (int i = 0; i < 20; i++) {
        others.add(new FrameClient(port.socket()));
        others.getLast().send(port.enterFrame());
        move.wanted[move.wantedCount++] = others.getLast().message().getEntered().getEntityId();
      }
      client.send(port.enterFrame());
      UdpOffer offer = client.message().getEntered().getUdp();
      cipher =
          new DatagramCipher(
              offer.getConnectionId(),
              offer.getClientKey().toByteArray(),
              offer.getServerKey().toByteArray());
      udp.connect(InetAddress.getLoopbackAddress(), offer.getPort());
      udp.setSoTimeout(TestPort.PATIENCE_MS);

      for (int size : new int[] {0, 3, 1_200, 9_000}) {
        udp.send(new DatagramPacket(new byte[size], size));
      }
      ByteString cookie =
          hello(udp, ByteString.copyFrom(new byte[8])).getUdpChallenge().getCookie();
      assertThat(hello(udp, cookie).hasUdpReady()).isTrue();

      // Twenty long names are more than one part holds. They come again until acknowledged.
      byte[] frame = new byte[MovePacket.MAX_FRAME_BYTES];
      byte[] part;
      do {
        send(udp, Arrays.copyOf(frame, move.write(frame, 0)));
        part = receive(udp);
      } while (part[PART_INDEX_AT] != 0);
      assertThat(part).hasSize(DatagramCipher.MAX_PAYLOAD_BYTES);
      assertThat(receive(udp)[PART_INDEX_AT] & 0x7F).isEqualTo(1);
    } finally {
      for (FrameClient other : others) {
        other.close();
      }
    }
  }

  private Envelope hello(DatagramSocket udp, ByteString cookie) throws Exception {
    var hello = UdpHello.newBuilder().setCookie(cookie);
    send(udp, Frames.encode(Envelope.newBuilder().setUdpHello(hello).build()));
    byte[] answer = receive(udp);
    return Frames.decode(answer, 0, answer.length);
  }

  private void send(DatagramSocket udp, byte[] frame) throws IOException {
    byte[] datagram = new byte[DatagramCipher.MAX_DATAGRAM_BYTES];
    udp.send(new DatagramPacket(datagram, cipher.seal(frame, 0, frame.length, datagram, 0)));
  }

  private byte[] receive(DatagramSocket udp) throws IOException {
    var packet = new DatagramPacket(new byte[65_536], 65_536);
    udp.receive(packet);
    byte[] payload = new byte[DatagramCipher.MAX_PAYLOAD_BYTES];
    int size = cipher.open(packet.getData(), 0, packet.getLength(), payload);
    assertThat(size).isPositive();
    return Arrays.copyOf(payload, size);
  }
}
