package dev.throng.server.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.settings.OpsSettings;
import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class OpsServerTests {
  private record Reasons(List<String> whyUnhealthy, List<String> whyNotReady) implements Status {}

  private final Status status =
      new Reasons(new CopyOnWriteArrayList<>(), new CopyOnWriteArrayList<>());
  @AutoClose private final Metrics metrics = new Metrics();
  @AutoClose private final HttpClient http = HttpClient.newHttpClient();
  @AutoClose private final OpsServer ops;

  OpsServerTests() throws IOException {
    ops = OpsServer.start(new OpsSettings("127.0.0.1", 0), metrics, status);
  }

  @Test
  void eachProbeFailsForItsOwnReasons() throws Exception {
    assertThat(call("GET", "/ready").body()).isEqualTo("{\"status\":\"ok\"}");

    status.whyNotReady().add("the database is down");
    assertThat(call("GET", "/ready").statusCode()).isEqualTo(503);
    assertThat(call("GET", "/ready").body()).contains("[\"the database is down\"]");
    assertThat(call("HEAD", "/ready").statusCode()).isEqualTo(503);
    assertThat(call("GET", "/health").statusCode()).isEqualTo(200);

    status.whyUnhealthy().add("a zone is stuck");
    assertThat(call("GET", "/health").statusCode()).isEqualTo(503);
  }

  @Test
  void metricsCoverTheGameAndTheProcess() throws Exception {
    metrics.registry().counter("throng.drops", "reason", "full").increment(3);

    HttpResponse<String> page = call("GET", "/metrics");

    assertThat(page.headers().firstValue("Content-Type").orElseThrow()).startsWith("text/plain");
    assertThat(page.body())
        .contains(
            "throng_drops_total{reason=\"full\"} 3.0", "jvm_memory_used_bytes", "process_cpu");
  }

  @Test
  void takenPortIsABindException() {
    assertThatThrownBy(
            () -> OpsServer.start(new OpsSettings("127.0.0.1", ops.port()), metrics, status))
        .isInstanceOf(BindException.class);
  }

  private HttpResponse<String> call(String method, String path) throws Exception {
    return http.send(
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + ops.port() + path))
            .method(method, HttpRequest.BodyPublishers.noBody())
            .build(),
        HttpResponse.BodyHandlers.ofString());
  }
}
