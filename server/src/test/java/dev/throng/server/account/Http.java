package dev.throng.server.account;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** One caller of a JSON API. */
public record Http(HttpClient client, String url, Map<String, String> headers) {
  static final ObjectMapper JSON = new ObjectMapper();

  /** What the server said. */
  public record Reply(HttpResponse<String> response) {
    public JsonNode ok() {
      assertThat(status()).as(response.body()).isEqualTo(200);
      return json();
    }

    /** Such as "409 NAME_TAKEN", or "200". */
    public String outcome() {
      return status() == 200 ? "200" : status() + " " + json().get("code").asText();
    }

    public String message() {
      return json().get("message").asText();
    }

    public int status() {
      return response.statusCode();
    }

    String header(String name) {
      return response.headers().firstValue(name).orElse(null);
    }

    public JsonNode json() {
      try {
        return JSON.readTree(response.body());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Makes the calls at once. */
  public static <T> List<T> race(int count, IntFunction<T> call) {
    List<CompletableFuture<T>> calls =
        IntStream.range(0, count)
            .mapToObj(
                i -> CompletableFuture.supplyAsync(() -> call.apply(i), Thread::startVirtualThread))
            .toList();
    return calls.stream().map(CompletableFuture::join).toList();
  }

  public Http with(String header, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(header, value);
    return new Http(client, url, more);
  }

  public Http bearing(String token) {
    return with("Authorization", "Bearer " + token);
  }

  public Reply get(String path) {
    return send("GET", path, BodyPublishers.noBody());
  }

  Reply delete(String path) {
    return send("DELETE", path, BodyPublishers.noBody());
  }

  /** Posts an object, given as names and values in turn. */
  public Reply post(String path, Object... fields) {
    Map<Object, Object> body = new HashMap<>();
    for (int i = 0; i < fields.length; i += 2) {
      body.put(fields[i], fields[i + 1]);
    }
    return postText(path, JSON.valueToTree(body).toString());
  }

  public Reply postText(String path, String body) {
    return send("POST", path, BodyPublishers.ofString(body, UTF_8));
  }

  Reply send(String method, String path, BodyPublisher body) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(url + path)).method(method, body);
    headers.forEach(request::header);
    return new Reply(
        client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join());
  }
}
