package dev.throng.cli.sdk;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stands in front of a file server, so that a test can see its requests and spoil its replies. */
final class FileProxy implements AutoCloseable {
  /** What is about to be sent. */
  static final class Reply {
    int status;
    byte[] body;

    /** How much of the body goes out before the connection is cut. */
    int cutAfter = Integer.MAX_VALUE;
  }

  interface Meddling {
    void apply(Reply reply) throws Exception;
  }

  /** For each request for a file, its path and any range. */
  final List<String> requests = new CopyOnWriteArrayList<>();

  volatile Meddling onManifest = _ -> {};
  volatile Meddling onFile = _ -> {};
  volatile boolean dropsRanges;

  private final HttpClient client = HttpClient.newHttpClient();
  private final HttpServer server;
  private final URI upstream;

  FileProxy(URI upstream) throws IOException {
    this.upstream = upstream;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::relay);
    server.setExecutor(Thread::startVirtualThread);
    server.start();
  }

  URI url() {
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/files");
  }

  @Override
  public void close() {
    server.stop(0);
    client.shutdownNow();
  }

  private void relay(HttpExchange exchange) throws IOException {
    Reply reply = new Reply();
    try {
      String range = exchange.getRequestHeaders().getFirst("Range");
      var request = HttpRequest.newBuilder(upstream.resolve(exchange.getRequestURI()));
      if (range != null && !dropsRanges) {
        request.header("Range", range);
      }
      HttpResponse<byte[]> real = client.send(request.build(), BodyHandlers.ofByteArray());
      reply.status = real.statusCode();
      reply.body = real.body();
      String path = exchange.getRequestURI().getPath();
      if (path.equals("/files/manifest.json")) {
        onManifest.apply(reply);
      } else {
        requests.add(path.replaceFirst("/files/\\w+/", "") + (range == null ? "" : " " + range));
        onFile.apply(reply);
      }
    } catch (Exception e) {
      throw new IOException(e);
    }
    if (reply.status == 429) {
      exchange.getResponseHeaders().add("Retry-After", "1");
    }
    exchange.sendResponseHeaders(reply.status, reply.body.length);
    try (var out = exchange.getResponseBody()) {
      out.write(reply.body, 0, Math.min(reply.cutAfter, reply.body.length));
      out.flush();
    }
  }
}
