package dev.throng.cli.agones;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A stand-in for Agones's SDK server, written from the pages "REST Game Server Client API" and
 * "Agones Game Server Client SDKs" of its manual. No test has run against the real one.
 */
final class FakeSidecar implements AutoCloseable {
  private static final Map<String, String> STATES_BY_PATH =
      Map.of("/ready", "Ready", "/allocate", "Allocated", "/shutdown", "Shutdown");

  /** The paths of the calls that asked for a state, in order. */
  final List<String> asked = new CopyOnWriteArrayList<>();

  final AtomicInteger pings = new AtomicInteger();

  /** How many more calls get a 503. */
  final AtomicInteger outage = new AtomicInteger();

  volatile String state = "Scheduled";
  volatile String address = "203.0.113.7";
  volatile String ports =
      "{\"name\":\"game-tcp\",\"port\":7345},{\"name\":\"game-udp\",\"port\":7345}";
  volatile boolean surplus;

  /** The manual warns that a call may be answered and yet change nothing. */
  volatile boolean obeys = true;

  private final HttpServer http;

  FakeSidecar() {
    try {
      http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    http.createContext("/", this::answer);
    http.start();
  }

  Map<String, String> environment() {
    return Map.of("AGONES_SDK_HTTP_PORT", "" + http.getAddress().getPort());
  }

  @Override
  public void close() {
    http.stop(0);
  }

  private void answer(HttpExchange call) throws IOException {
    String path = call.getRequestURI().getPath();
    boolean posted =
        call.getRequestMethod().equals("POST")
            && "application/json".equals(call.getRequestHeaders().getFirst("Content-Type"))
            && new String(call.getRequestBody().readAllBytes(), UTF_8).equals("{}");
    if (outage.getAndUpdate(left -> Math.max(0, left - 1)) > 0) {
      reply(call, 503, "{}");
    } else if (call.getRequestMethod().equals("GET") && path.equals("/gameserver")) {
      reply(call, 200, gameServer());
    } else if (posted && path.equals("/health")) {
      pings.incrementAndGet();
      reply(call, 200, "{}");
    } else if (posted && STATES_BY_PATH.containsKey(path)) {
      asked.add(path);
      state = obeys ? STATES_BY_PATH.get(path) : state;
      reply(call, 200, "{}");
    } else {
      reply(call, 404, "{}");
    }
  }

  private String gameServer() {
    return """
    {"object_meta": {"name": "throng-zone-x7k2p-9fq4d", "namespace": "default", "generation": "1",
                     "deletion_timestamp": "0", "annotations": {%s}, "labels": {}},
     "status": {"state": "%s", "address": "%s", "ports": [%s]}}
    """
        .formatted(surplus ? "\"throng-surplus\": \"true\"" : "", state, address, ports);
  }

  private static void reply(HttpExchange call, int status, String body) throws IOException {
    try (call) {
      byte[] bytes = body.getBytes(UTF_8);
      // On a connection that is kept, each answer would wait 40 ms for an acknowledgement.
      call.getResponseHeaders().set("Connection", "close");
      call.sendResponseHeaders(status, bytes.length);
      call.getResponseBody().write(bytes);
    }
  }
}
