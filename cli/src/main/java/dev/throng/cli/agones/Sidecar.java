package dev.throng.cli.agones;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The REST API of Agones's SDK server. Each call blocks, for two seconds at most. */
final class Sidecar implements AutoCloseable {
  private static final String PORT_VARIABLE = "AGONES_SDK_HTTP_PORT";
  private static final Duration TIMEOUT = Duration.ofSeconds(2);
  private static final ObjectMapper JSON = new ObjectMapper();

  /** What a node can say. A state that it asks for comes later, or never. */
  enum Report {
    READY,
    HEALTH,
    ALLOCATE,
    SHUTDOWN
  }

  private final URI base;
  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();

  private Sidecar(int port) {
    base = URI.create("http://127.0.0.1:" + port);
  }

  /** Agones sets the variable in every GameServer, so without it there is no port worth trying. */
  static Sidecar of(Map<String, String> environment) throws IOException {
    String port = environment.getOrDefault(PORT_VARIABLE, "");
    if (!port.matches("[1-9]\\d{0,4}") || Integer.parseInt(port) > 65_535) {
      throw new IOException(
          "agones.enabled is for the pod of a GameServer, where %s names the sidecar's port"
              .formatted(PORT_VARIABLE));
    }
    return new Sidecar(Integer.parseInt(port));
  }

  void send(Report report) throws IOException {
    var _ =
        call(
            HttpRequest.newBuilder(base.resolve("/" + report.name().toLowerCase(Locale.ROOT)))
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofString("{}"))
                .build());
  }

  GameServer read() throws IOException {
    JsonNode answer =
        JSON.readTree(call(HttpRequest.newBuilder(base.resolve("/gameserver")).build()));
    return GameServer.of(answer);
  }

  @Override
  public void close() {
    http.shutdownNow();
  }

  private String call(HttpRequest request) throws IOException {
    var pending = http.sendAsync(request, BodyHandlers.ofString());
    try {
      HttpResponse<String> answer = pending.get(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
      if (answer.statusCode() != 200) {
        throw new IOException(request.uri() + " answered " + answer.statusCode());
      }
      return answer.body();
    } catch (ExecutionException | TimeoutException e) {
      throw new IOException(request.uri() + " did not answer", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the call to the sidecar was interrupted");
    } finally {
      pending.cancel(true);
    }
  }
}
