package dev.throng.cli.admin;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.server.http.Refusal;
import dev.throng.server.move.Outcome;
import dev.throng.server.settings.AdminToken;
import dev.throng.server.settings.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Calls the admin API of the node that has these settings. */
final class AdminClient {
  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  /** A refusal has its code, and a success has none. */
  record Reply(String code, JsonNode body) {
    String message() {
      return body.path("message").asText();
    }

    /** Throws a refusal's message. */
    JsonNode orThrow() throws IOException {
      if (!code.isEmpty()) {
        throw new IOException(message());
      }
      return body;
    }
  }

  private final URI address;
  private final String token;

  AdminClient(Settings settings) throws IOException {
    if (settings.admin().port() == 0) {
      throw new IOException(
          "admin.port is 0; give the port that the server printed, with --set admin.port=PORT");
    }
    address = URI.create("http://127.0.0.1:" + settings.admin().port());
    token = AdminToken.existing(settings);
  }

  Reply get(String path, Duration patience) throws IOException, InterruptedException {
    return call(request(path, patience).GET().build());
  }

  Reply post(String path, Duration patience) throws IOException, InterruptedException {
    return post(path, Map.of(), patience);
  }

  Reply post(String path, Map<String, ?> fields, Duration patience)
      throws IOException, InterruptedException {
    return call(
        request(path, patience)
            .POST(HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(fields)))
            .build());
  }

  static <T> T read(JsonNode json, Class<T> type) throws IOException {
    return JSON.treeToValue(json, type);
  }

  /** Prints what has become of each zone, and says how many have not moved. */
  static long printZones(JsonNode body, PrintWriter out) throws IOException {
    List<Outcome> zones = List.of(JSON.treeToValue(body.path("zones"), Outcome[].class));
    zones.forEach(out::println);
    out.flush();
    return zones.stream().filter(zone -> zone.result() == Outcome.Result.STAYED).count();
  }

  private HttpRequest.Builder request(String path, Duration patience) {
    return HttpRequest.newBuilder(address.resolve(path))
        .header("Authorization", "Bearer " + token)
        .timeout(patience);
  }

  private Reply call(HttpRequest request) throws IOException, InterruptedException {
    HttpResponse<String> response = send(request);
    JsonNode body = parse(response.body());
    String code = body.path("code").asText();
    if (response.statusCode() == 200
        ? !body.has("success") && !body.has("nodes")
        : code.isEmpty()) {
      throw new IOException(address + " is not Throng's admin API; check admin.port");
    } else if (code.equals(Refusal.Code.BAD_TOKEN.name())) {
      throw new IOException(
          address
              + " has another admin token; pass that server's --data or --config, or set"
              + " THRONG_ADMIN_TOKEN");
    }
    return new Reply(code, body);
  }

  private HttpResponse<String> send(HttpRequest request) throws IOException, InterruptedException {
    // A proxy could not reach this machine's loopback, and must not see the token.
    try (HttpClient http =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build()) {
      return http.send(request, HttpResponse.BodyHandlers.ofString());
    } catch (ConnectException e) {
      throw new IOException(
          "no server is at %s; start one, or pass its --config or --port-offset".formatted(address),
          e);
    } catch (IOException e) {
      throw new IOException(
          "%s gave no answer (%s); its log says whether it acted"
              .formatted(address, e.getMessage()),
          e);
    }
  }

  private static JsonNode parse(String text) {
    try {
      return JSON.readTree(text);
    } catch (JsonProcessingException e) {
      return JSON.missingNode();
    }
  }
}
