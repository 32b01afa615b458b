package dev.throng.cli.deploy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.EnterGame;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Bytes;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.SSLContext;

/** One connection from an address of its choice, written by hand as no HTTP client would. */
final class Visitor implements AutoCloseable {
  private static final int PATIENCE_MS = 60_000;
  private static final AtomicInteger STRANGERS = new AtomicInteger();
  private static final byte[] ENTER =
      Frames.encode(
          Envelope.newBuilder()
              .setEnterGame(
                  EnterGame.newBuilder()
                      .setMinVersion(1)
                      .setMaxVersion(1)
                      .setCharacterId(1)
                      .setEnterToken("unknown"))
              .build());

  private Socket socket;
  private boolean upgraded;

  /** Connects to a port of 127.0.0.1. */
  Visitor(String from, int port) throws IOException {
    socket = new Socket(InetAddress.ofLiteral("127.0.0.1"), port, InetAddress.ofLiteral(from), 0);
    socket.setSoTimeout(PATIENCE_MS);
  }

  /** Each character is one byte. */
  Visitor sends(String bytes) throws IOException {
    socket.getOutputStream().write(bytes.getBytes(ISO_8859_1));
    return this;
  }

  /** Goes on in TLS, unless the context is null. */
  Visitor secures(SSLContext tls) throws IOException {
    if (tls != null) {
      socket = tls.getSocketFactory().createSocket(socket, "127.0.0.1", socket.getPort(), true);
    }
    return this;
  }

  /** Tries an account that nobody has tried, and gives the status, or 0 if there is no answer. */
  int logsIn(String... headers) throws IOException {
    String body =
        "{\"account\":\"nobody%d\",\"password\":\"a wrong guess\"}"
            .formatted(STRANGERS.incrementAndGet());
    String own = "Content-Type: application/json\r\nContent-Length: " + body.length() + "\r\n";
    try (Visitor _ = this) {
      return sends(head("POST /auth/login", own, headers) + body).status();
    }
  }

  /** Asks for a WebSocket, and gives the status likewise. */
  int upgrades(String... headers) throws IOException {
    String own =
        """
        Connection: Upgrade\r
        Upgrade: websocket\r
        Sec-WebSocket-Version: 13\r
        Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
        """;
    int status = sends(head("GET /", own, headers)).status();
    upgraded = status == 101;
    return status;
  }

  /** Shows a token that nobody issued, which the server looks at only within the limits. */
  Reason enters() throws IOException, MalformedException {
    try (Visitor _ = this) {
      var in = new DataInputStream(socket.getInputStream());
      if (upgraded) {
        // One whole binary message, under a mask of zeros.
        socket.getOutputStream().write(new byte[] {-126, (byte) (0x80 | ENTER.length), 0, 0, 0, 0});
      }
      socket.getOutputStream().write(ENTER);
      if (upgraded) {
        in.skipNBytes(in.readUnsignedShort() % 128 == 126 ? 2 : 0);
      }
      byte[] frame = in.readNBytes(2);
      frame = Arrays.copyOf(frame, Bytes.u16(frame, 0));
      in.readFully(frame, 2, frame.length - 2);
      return Frames.decode(frame, 0, frame.length).getDisconnect().getReason();
    }
  }

  /** Waits until the server closes the connection, and gives all that it said. */
  String hearsOut() throws IOException {
    try (Visitor _ = this) {
      return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
    }
  }

  private static String head(String request, String own, String... headers) {
    var head = new StringBuilder(request + " HTTP/1.1\r\nHost: 127.0.0.1\r\n" + own);
    Arrays.stream(headers).forEach(header -> head.append(header).append("\r\n"));
    return head + "\r\n";
  }

  int status() throws IOException {
    var head = new StringBuilder();
    try {
      while (head.indexOf("\r\n\r\n") < 0) {
        int next = socket.getInputStream().read();
        if (next < 0) {
          return 0;
        }
        head.append((char) next);
      }
    } catch (SocketException reset) {
      return 0;
    }
    return Integer.parseInt(head.substring(9, 12));
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
