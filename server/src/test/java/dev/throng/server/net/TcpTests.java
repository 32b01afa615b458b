package dev.throng.server.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Ping;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.wire.Frames;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.BindException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.HexFormat;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class TcpTests {
  private static final byte[] PING =
      Frames.encode(Envelope.newBuilder().setPing(Ping.newBuilder().setClientTimeMs(7)).build());

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void framesMayArriveAByteAtATime(boolean nativeTransport) throws Exception {
    try (var port = TestPort.plain(nativeTransport);
        var client = new FrameClient(port.socket())) {
      for (byte b : port.enterFrame()) {
        client.send(new byte[] {b});
      }
      assertThat(client.message().getEntered().getUdp().getPort()).isEqualTo(port.server.port());
      assertThat(Frames.id(client.frame(), 0)).isEqualTo(Frames.MOVE_BATCH);
      client.send(PING);
      assertThat(client.message().getPong().getClientTimeMs()).isEqualTo(7);
      assertThat(port.server.isLive()).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s\n", "%s\r\n", "\uFEFF%s\r\n\r\n", "  %s  \n"})
  void aTerminalCanPlayInJson(String lineForm) throws Exception {
    try (var port = TestPort.plain(true);
        Socket socket = port.socket()) {
      var lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
      socket.getOutputStream().write(lineForm.formatted(port.enterJson()).getBytes(UTF_8));
      assertThat(lines.readLine())
          .startsWith("{\"entered\":")
          .contains("Zoë")
          .doesNotContain("udp");

      String move = "{\"move\":{\"firstStep\":1,\"steps\":[{\"x\":127,\"run\":true}]}}";
      socket.getOutputStream().write(lineForm.formatted(move).getBytes(UTF_8));
      assertThat(
              lines.lines().filter(line -> line.contains("\"ack\":1,")).findFirst().orElseThrow())
          .contains("\"x\":166");

      port.server.close();
      assertThat(lines.lines().toList().getLast()).contains("SHUTTING_DOWN");
      assertThat(port.saved).containsValue(new Position(166, 0, 0));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ffff0100, longer than 8192 bytes",
    "01000100, not valid frames",
    "03000100, size does not match",
    "04000500, first message",
    "06000100ffff, not valid protobuf"
  })
  void aBadFrameIsRefusedAtOnceWithItsCause(String hex, String cause) throws Exception {
    try (var port = TestPort.plain(true);
        var client = new FrameClient(port.socket())) {
      client.send(HexFormat.of().parseHex(hex));
      var farewell = client.message().getDisconnect();
      assertThat(farewell.getReason()).isEqualTo(Reason.MALFORMED);
      assertThat(farewell.getMessage()).contains(cause);
      assertThat(client.socket().getInputStream().read()).isEqualTo(-1);
    }
  }

  static Stream<String> badLines() {
    return Stream.of(
        "hello\n",
        "{\"move\":{\"nonsense\":1}}\n",
        "{\"move\":{\"report\":{\"x\":NaN}}}\n",
        "{\"move\":{\"report\":{\"x\":1e30}}}\n",
        "{\"move\":{\"steps\":[{\"facing\":\"Infinity\"}]}}\n",
        "[".repeat(8_000) + "\n",
        "x".repeat(1_000_000));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("badLines")
  void aBadLineClosesOnlyItsOwnConnection(String line) throws Exception {
    try (var port = TestPort.plain(true);
        var bystander = new FrameClient(port.socket());
        Socket socket = port.socket()) {
      bystander.send(port.enterFrame());
      assertThat(bystander.message().hasEntered()).isTrue();
      socket.getOutputStream().write((port.enterJson() + "\n" + line).getBytes(UTF_8));

      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8)).contains("MALFORMED");
      bystander.send(PING);
      assertThat(bystander.message().hasPong()).isTrue();
    }
  }

  @Test
  void closingNamesThoseWhomAStuckZoneHasNotSaved() throws Exception {
    var stuck = new Semaphore(0);
    try (var port = TestPort.plain(true);
        var client = new FrameClient(port.socket())) {
      port.beforeSave = stuck::acquireUninterruptibly;
      client.send(port.enterFrame());
      assertThat(client.message().hasEntered()).isTrue();
      assertThatThrownBy(port.server::close).hasMessageEndingWith("not saved: [1]");
    } finally {
      stuck.release(Integer.MAX_VALUE);
    }
  }

  @Test
  void aConnectionThatSaysNothingIsClosed() throws Exception {
    try (var port = new TestPort(TestPort.settings(0, true, Duration.ofMillis(200)), null);
        Socket socket = port.socket()) {
      assertThat(socket.getInputStream().read()).isEqualTo(-1);
    }
  }

  @Test
  void aClientThatAsksAndNeverReadsIsCutOffAtTheQueuesCap() throws Exception {
    try (var port = TestPort.plain(true);
        var socket = new Socket()) {
      socket.setReceiveBufferSize(4_096);
      socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port.server.port()));
      var client = new FrameClient(socket);
      client.send(port.enterFrame());
      assertThat(client.message().hasEntered()).isTrue();

      assertThatThrownBy(
              () -> {
                while (!Thread.interrupted()) {
                  client.send(PING);
                }
              })
          .isInstanceOf(IOException.class);
      var tooSlow = port.meters.get("throng.disconnects").tag("reason", "too_slow").counter();
      assertThat(tooSlow.count()).isEqualTo(1);
      port.server.close();
      assertThat(port.saved).containsKey(1L);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aPortThatIsTakenOnEitherProtocolIsRefused(boolean nativeTransport) throws Exception {
    try (var first = TestPort.plain(nativeTransport);
        var udpOnly = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      for (int taken : new int[] {first.server.port(), udpOnly.getLocalPort()}) {
        var settings = TestPort.settings(taken, nativeTransport, Duration.ofSeconds(10));
        assertThatThrownBy(() -> new TestPort(settings, null)).isInstanceOf(BindException.class);
      }
    }
  }
}
