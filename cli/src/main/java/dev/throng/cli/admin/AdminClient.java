package dev.throng.cli.admin;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.server.http.Refusal;
import dev.throng.server.settings.AdminToken;
import dev.throng.server.settings.Settings;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;

/** Calls the admin API of the node that has these settings. */
final class AdminClient {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** A refusal has its code, and a success has none. */
  record Reply(String code, JsonNode body) {
    String message() {
      return body.path("message").asText();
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

  Reply post(String path, Duration patience) throws IOException, InterruptedException {
    HttpResponse<String> response = send(path, patience);
    JsonNode body = parse(response.body());
    String code = body.path("code").asText();
    if (response.statusCode() == 200 ? !body.has("success") : code.isEmpty()) {
      throw new IOException(address + " is not Throng's admin API; check admin.port");
    } else if (code.equals(Refusal.Code.BAD_TOKEN.name())) {
      throw new IOException(
          address
              + " has another admin token; pass that server's --data or --config, or set"
              + " THRONG_ADMIN_TOKEN");
    }
    return new Reply(code, body);
  }

  private HttpResponse<String> send(String path, Duration patience)
      throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(address.resolve(path))
            .header("Authorization", "Bearer " + token)
            .timeout(patience)
            .POST(HttpRequest.BodyPublishers.noBody())
            .build();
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
