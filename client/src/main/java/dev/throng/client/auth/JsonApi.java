package dev.throng.client.auth;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** Requests to one of Throng's HTTP APIs, with its refusals turned into {@link ApiException}. */
final class JsonApi implements AutoCloseable {
  static final Duration TIMEOUT = Duration.ofSeconds(30);

  private static final Gson JSON = new Gson();
  private static final int LEAST_RETRY_MS = 100;

  private record Refusal(
      @Nullable String code,
      @Nullable String message,
      long retryAfterMs,
      int position,
      @Nullable String reason,
      long untilMs) {

    ApiException.@Nullable Ban ban() {
      return "BANNED".equals(code)
          ? new ApiException.Ban(
              Objects.requireNonNullElse(reason, ""),
              untilMs == 0 ? null : Instant.ofEpochMilli(untilMs))
          : null;
    }
  }

  private final String base;
  private final @Nullable SSLContext tls;
  private @Nullable HttpClient http;

  JsonApi(URI url, @Nullable SSLContext tls) {
    if (url.getHost() == null
        || !String.valueOf(url.getScheme()).matches("(?i)https?")
        || url.getRawUserInfo() != null
        || url.getRawQuery() != null
        || url.getRawFragment() != null) {
      throw new IllegalArgumentException("the URL must look like http://HOST:PORT or https://HOST");
    }
    base = url.toString().replaceFirst("/+$", "");
    this.tls = tls;
  }

  <T extends Record> T call(
      String method, String path, @Nullable String bearer, @Nullable Object body, Class<T> answer)
      throws IOException {
    return call(method, path, bearer, body, answer, TIMEOUT);
  }

  <T extends Record> T call(
      String method,
      String path,
      @Nullable String bearer,
      @Nullable Object body,
      Class<T> answer,
      Duration timeout)
      throws IOException {
    T parsed = parse(send(method, path, bearer, body, timeout), answer);
    if (parsed == null || lacksField(parsed)) {
      throw foreign(path);
    }
    return parsed;
  }

  /** Checks the parts of an answer as {@link #call} does the whole. */
  void requireWhole(String path, List<? extends @Nullable Record> parts) throws IOException {
    if (parts.stream().anyMatch(part -> part == null || lacksField(part))) {
      throw foreign(path);
    }
  }

  /** A URL from an answer, where one that starts with a slash is on this API. */
  URI resolve(@Nullable String url) throws IOException {
    try {
      if (url != null) {
        return new URI(url.startsWith("/") ? base + url : url);
      }
      throw new IOException(base + " did not answer as Throng does");
    } catch (URISyntaxException e) {
      throw new IOException(base + " gave a URL that is not valid: " + e.getMessage(), e);
    }
  }

  /** Returns the body of a successful answer. */
  String send(String method, String path, @Nullable String bearer, @Nullable Object body)
      throws IOException {
    return send(method, path, bearer, body, TIMEOUT);
  }

  private String send(
      String method, String path, @Nullable String bearer, @Nullable Object body, Duration timeout)
      throws IOException {
    var request = HttpRequest.newBuilder(URI.create(base + path)).timeout(timeout);
    if (bearer != null) {
      request.header("Authorization", "Bearer " + bearer);
    }
    if (body == null) {
      request.method(method, BodyPublishers.noBody());
    } else {
      request.header("Content-Type", "application/json");
      request.method(method, BodyPublishers.ofString(JSON.toJson(body)));
    }
    try {
      return answerOnceFree(request.build());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting for " + base);
    }
  }

  /** A busy server has done nothing with the request, so it is safe to send again. */
  private String answerOnceFree(HttpRequest request) throws IOException, InterruptedException {
    for (long waitedMs = 0; ; ) {
      try {
        return answer(request);
      } catch (ApiException e) {
        long delayMs = Math.clamp(e.retryAfterMs(), LEAST_RETRY_MS, Integer.MAX_VALUE);
        waitedMs += delayMs;
        if (!e.code().equals("BUSY") || waitedMs > TIMEOUT.toMillis()) {
          throw e;
        }
        Thread.sleep(delayMs);
      }
    }
  }

  private String answer(HttpRequest request) throws IOException, InterruptedException {
    HttpResponse<String> response = exchange(request);
    int status = response.statusCode();
    if (status / 100 == 2) {
      return response.body();
    }
    Refusal refusal = parse(response.body(), Refusal.class);
    if (refusal == null || refusal.code == null || refusal.message == null) {
      throw new ApiException(status, "BAD_RESPONSE", request.uri() + " answered HTTP " + status, 0);
    }
    throw new ApiException(
        status,
        refusal.code,
        refusal.message,
        refusal.retryAfterMs,
        refusal.position,
        refusal.ban());
  }

  private HttpResponse<String> exchange(HttpRequest request)
      throws IOException, InterruptedException {
    try {
      return http().send(request, BodyHandlers.ofString());
    } catch (ConnectException e) {
      // The JDK's has no message.
      throw (IOException) new ConnectException("nothing answers at " + base).initCause(e);
    } catch (IOException e) {
      throw new IOException(
          "no answer from " + base + ": " + Objects.requireNonNullElse(e.getMessage(), e), e);
    }
  }

  private IOException foreign(String path) {
    return new IOException(base + path + " did not answer as Throng does");
  }

  /** Gson leaves null what is missing, and writes out only what is not null. */
  private static boolean lacksField(Record answer) {
    return JSON.toJsonTree(answer).getAsJsonObject().size()
        < answer.getClass().getRecordComponents().length;
  }

  private static <T> @Nullable T parse(String json, Class<T> type) {
    try {
      return JSON.fromJson(json, type);
    } catch (JsonParseException e) {
      return null;
    }
  }

  private synchronized HttpClient http() {
    if (http == null) {
      var builder = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1);
      http = (tls == null ? builder : builder.sslContext(tls)).build();
    }
    return http;
  }

  /** Fails the requests that are under way. A later one, such as a renewal, connects anew. */
  @Override
  public synchronized void close() {
    if (http != null) {
      http.shutdownNow();
      http = null;
    }
  }
}
