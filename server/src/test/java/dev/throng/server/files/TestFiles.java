package dev.throng.server.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.content.document.DocumentException;
import dev.throng.server.http.JsonServer;
import dev.throng.server.settings.SettingsLoader;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** The files role on a real port, and a caller that sends requests exactly as they are written. */
final class TestFiles implements AutoCloseable {
  final MeterRegistry meters = new SimpleMeterRegistry();
  private final FileRole role;
  private final JsonServer server;

  @SuppressWarnings("ArrayRecordComponent") // Replies are never compared.
  record Reply(int status, Map<String, String> headers, byte[] body) {
    static Reply read(Socket socket) throws IOException {
      byte[] all = socket.getInputStream().readAllBytes();
      String text = new String(all, ISO_8859_1);
      int end = text.indexOf("\r\n\r\n");
      List<String> lines = text.substring(0, end).lines().toList();
      Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      lines.stream().skip(1).map(it -> it.split(": ", 2)).forEach(it -> headers.put(it[0], it[1]));
      int status = Integer.parseInt(lines.getFirst().replaceFirst("\\S* (\\d+).*", "$1"));
      return new Reply(status, headers, Arrays.copyOfRange(all, end + 4, all.length));
    }

    String text() {
      return new String(body, UTF_8);
    }

    JsonNode json() throws IOException {
      return new ObjectMapper().readTree(body);
    }
  }

  /** Unless the settings say otherwise, each request for the manifest sees the disk as it is. */
  TestFiles(Path game, String... settings) throws IOException, DocumentException {
    SettingsLoader loader = new SettingsLoader().set("api.port=0").set("files.rescanInterval=0s");
    List.of(settings).forEach(loader::set);
    role = new FileRole(loader.load(), game, meters);
    server = role.listen(null);
  }

  static Path write(Path game, String path, byte[] bytes) throws IOException {
    Path file = game.resolve("client").resolve(path);
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes);
  }

  static Path write(Path game, String path, String text) throws IOException {
    return write(game, path, text.getBytes(UTF_8));
  }

  static byte[] noise(int size) {
    byte[] bytes = new byte[size];
    new Random(size).nextBytes(bytes);
    return bytes;
  }

  static String sha256(byte[] bytes) {
    return HexFormat.of().formatHex(Asset.newDigest().digest(bytes));
  }

  Reply get(String path, String... headers) throws IOException {
    return send("GET", path, headers);
  }

  Reply send(String method, String path, String... headers) throws IOException {
    try (Socket socket = begin(method, path, headers)) {
      return Reply.read(socket);
    }
  }

  /** Sends a request under {@code /files/}. Until the reply is read, a large one stalls. */
  Socket begin(String method, String path, String... headers) throws IOException {
    StringBuilder request = new StringBuilder(method + " /files/" + path + " HTTP/1.1\r\n");
    Arrays.stream(headers).forEach(header -> request.append(header).append("\r\n"));
    request.append("Host: localhost\r\nConnection: close\r\n\r\n");
    Socket socket = new Socket();
    socket.setReceiveBufferSize(65_536);
    socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
    socket.getOutputStream().write(request.toString().getBytes(UTF_8));
    return socket;
  }

  List<String> paths() throws IOException {
    return get("manifest.json").json().findValuesAsText("path");
  }

  double gauge(String name) {
    return meters.get("throng.files." + name).gauge().value();
  }

  double sentBytes() {
    return meters.get("throng.files.sent.bytes").counter().count();
  }

  double cut(String reason) {
    return meters.get("throng.files.cut").tag("reason", reason).counter().count();
  }

  @Override
  public void close() {
    server.close();
    role.close();
  }
}
