package dev.throng.client.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a real server cannot be made to do on cue. The {@code cli} module tests against one. */
class AuthClientTests {
  private static final String EXPIRED = "401 {code: BAD_TOKEN, message: expired}";

  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private volatile UnaryOperator<String> script = _ -> login("first");
  private HttpServer server;
  private AuthClient client;

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.setExecutor(threads);
    server.start();
    client = new AuthClient(URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/"));
    client.login("ada", "password");
    requests.clear();
  }

  @AfterEach
  void stop() {
    client.close();
    server.stop(0);
    threads.shutdownNow();
  }

  @Test
  void threadsThatMeetTheSameExpiryRefreshOnce() throws Exception {
    var allAsked = new Phaser(4);
    script =
        request ->
            switch (request) {
              case "/characters Bearer first" -> {
                allAsked.arriveAndAwaitAdvance();
                yield EXPIRED;
              }
              case "/characters Bearer second" -> "200 {characters: []}";
              default -> login("second");
            };
    Callable<List<?>> ask = client::characters;
    for (var answer : threads.invokeAll(Collections.nCopies(4, ask))) {
      assertThat(answer.get()).isEmpty();
    }
    assertThat(requests).containsOnlyOnce("/auth/refresh null");
  }

  @Test
  void revokedLoginIsReportedAfterOneRefresh() {
    script = _ -> EXPIRED;
    assertThatExceptionOfType(ApiException.class).isThrownBy(client::characters);
    assertThat(requests).containsExactly("/characters Bearer first", "/auth/refresh null");
  }

  @Test
  void failedLogoutStillForgetsTheLogin() {
    script = _ -> "502 <html>Bad Gateway</html>";
    assertThatIOException().isThrownBy(client::logout);
    assertThat(client.loggedIn()).isFalse();
  }

  @Test
  void logoutOfRevokedLoginSucceeds() throws IOException {
    script = _ -> EXPIRED;
    client.logout();
    assertThat(client.loggedIn()).isFalse();
  }

  @Test
  void wrongPasswordIsNotGuessedTwice() {
    script = _ -> "401 {code: BAD_CREDENTIALS, message: wrong}";
    assertThatIOException().isThrownBy(() -> client.changePassword("a", "b")).withMessage("wrong");
    assertThat(requests).hasSize(1);
  }

  @Test
  void waitsOutBusyServerButReportsThrottle() throws IOException {
    script = _ -> requests.size() < 3 ? "429 {code: BUSY, message: busy}" : login("second");
    assertThat(client.login("ada", "password")).isEqualTo(7);
    script = _ -> "429 {code: THROTTLED, message: slow, retryAfterMs: 5}";
    assertThatExceptionOfType(ApiException.class)
        .isThrownBy(() -> client.login("ada", "password"))
        .matches(e -> e.status() == 429 && e.retryAfterMs() == 5);
    assertThat(requests).hasSize(4);
  }

  @Test
  void saysWhenSomethingElseAnswers() {
    script = _ -> "502 <html>Bad Gateway</html>";
    assertThatIOException().isThrownBy(client::realms).withMessageContaining("HTTP 502");
    for (String body : List.of("<html>", "{}", "[]", "{servers: 3}")) {
      script = _ -> "200 " + body;
      assertThatIOException().isThrownBy(client::realms).withMessageContaining("as Throng does");
    }
  }

  @Test
  void misuseIsNamed() throws IOException {
    client.logout();
    assertThatExceptionOfType(ApiException.class)
        .isThrownBy(client::characters)
        .matches(e -> e.code().equals("NOT_LOGGED_IN"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new AuthClient(URI.create("localhost:8080")))
        .withMessageContaining("http://HOST:PORT");
  }

  private static String login(String token) {
    return "200 {accountId: 7, accessToken: " + token + ", refreshToken: after-" + token + "}";
  }

  private void answer(HttpExchange exchange) throws IOException {
    String request =
        exchange.getRequestURI() + " " + exchange.getRequestHeaders().getFirst("Authorization");
    requests.add(request);
    String[] reply = script.apply(request).split(" ", 2);
    try (exchange) {
      exchange.sendResponseHeaders(Integer.parseInt(reply[0]), 0);
      exchange.getResponseBody().write(reply[1].getBytes(UTF_8));
    }
  }
}
