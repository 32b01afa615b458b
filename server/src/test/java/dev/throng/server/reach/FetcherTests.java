package dev.throng.server.reach;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Reply;
import dev.throng.engine.remote.Reply.Reason;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.SettingsLoader;
import dev.throng.server.store.Eventually;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Against a server of its own, on loopback. */
class FetcherTests {
  private static final String TOKEN = "a+token/of-the-operator=";
  private static final String HOOK = "a-secret-part-of-the-url";

  private final BlockingQueue<HttpExchange> requests = new LinkedBlockingQueue<>();
  private final CompletableFuture<Void> released = new CompletableFuture<>();
  private final SimpleMeterRegistry meters = new SimpleMeterRegistry();
  private final HttpServer server;
  private volatile HttpHandler handler =
      exchange -> answer(exchange, "text/plain", exchange.getRequestBody().readAllBytes());
  private Fetcher fetcher;
  private long nanos;

  FetcherTests() throws Exception {
    server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    server.setExecutor(Thread::startVirtualThread);
    server.createContext(
        "/",
        exchange -> {
          requests.add(exchange);
          try (exchange) {
            handler.handle(exchange);
          }
        });
    server.start();
    list("");
  }

  @AfterEach
  void stop() {
    released.complete(null);
    fetcher.close();
    server.stop(0);
  }

  @Test
  void noHostIsListedByDefaultAndTheFailureNamesTheSetting() {
    try (var closed = new Fetcher(Settings.DEFAULT.fetch(), () -> 0, meters)) {
      assertThat(closed.fetch(get("")).join())
          .isEqualTo(
              new Reply.Failed(
                  Reason.NOT_LISTED, "the setting fetch.hosts has no host called 'shop'"));
    }
  }

  @Test
  void playersTextStaysTextAndTheOperatorsPartsCannotBeReplaced() throws Exception {
    var fetch =
        new Ask.Fetch(
            "shop",
            "PUT",
            "//a b/é?x#%2e%2e",
            new TreeMap<>(Map.of("key", "mine", "name", "A&admin=1 é")),
            new TreeMap<>(Map.of("authorization", "mine", "x-why", "so")),
            new TreeMap<>(Map.of("n", 1L, "text", "\"é\"")));

    assertThat(fetcher.fetch(fetch).join())
        .isEqualTo(new Reply.Response(200, "{\"n\":1,\"text\":\"\\\"é\\\"\"}", null));
    HttpExchange seen = requests.take();
    assertThat(seen.getRequestMethod() + " " + seen.getRequestURI())
        .isEqualTo(
            "PUT /api/"
                + HOOK
                + "//a%20b/%C3%A9%3Fx%23%252e%252e?key=1&name=A%26admin%3D1%20%C3%A9");
    assertThat(seen.getRequestHeaders().get("authorization")).containsExactly("Bearer " + TOKEN);
    assertThat(seen.getRequestHeaders().get("content-type")).containsExactly("application/json");
    assertThat(seen.getRequestHeaders().get("x-why")).containsExactly("so");
    assertThat(meters.timer("throng.fetch", "host", "shop", "outcome", "2xx").count()).isOne();
  }

  @Test
  void answersAreReadByTheirTypeAndCharacterSet() {
    assertThat(
            answerOf(
                    "application/json",
                    "\uFEFF{\"a\": [1, 2.0, \"\\ud800\\u0000\"], \"b\": null}".getBytes(UTF_8))
                .json())
        .isEqualTo(Map.of("a", List.of(1L, 2.0, "\uFFFD\uFFFD")));
    assertThat(answerOf("text/plain; charset=ISO-8859-1", "é".getBytes(ISO_8859_1)).body())
        .isEqualTo("é");
    assertThat(answerOf("text/plain; charset=nonsense", "é".getBytes(UTF_8)).body()).isEqualTo("é");
    for (String broken : List.of("{\"a\":", "1 2", "[".repeat(100) + "]".repeat(100), "1e999")) {
      assertThat(answerOf("application/json", broken.getBytes(UTF_8)))
          .isEqualTo(new Reply.Response(200, broken, null));
    }
  }

  @Test
  void secretsThatAnAnswerRepeatsDoNotReachTheZone() {
    byte[] echo = "[\"Bearer %s\", \"/api/%s\"]".formatted(TOKEN, HOOK).getBytes(UTF_8);

    assertThat(answerOf("application/json", echo).json())
        .isEqualTo(List.of("Bearer ***", "/api/***"));
  }

  @Test
  void secretsAreFoundThoughJsonOrAUrlHasEscapedThem() {
    String inJson = TOKEN.replace("+", "\\u002B").replace("/", "\\/").replace("=", "\\u003d");
    String echo = "[\"%s\", \"%s\"]".formatted(inJson, URLEncoder.encode(TOKEN, UTF_8));

    assertThat(answerOf("application/json", echo.getBytes(UTF_8)))
        .isEqualTo(new Reply.Response(200, "[\"***\", \"***\"]", List.of("***", "***")));
  }

  @Test
  void redirectIsNotFollowed() {
    handler =
        exchange -> {
          exchange.getResponseHeaders().add("location", "/elsewhere");
          exchange.sendResponseHeaders(302, -1);
        };

    assertThat(fetcher.fetch(get("")).join()).isEqualTo(new Reply.Response(302, "", null));
    assertThat(requests).hasSize(1);
  }

  @Test
  void answerMayBeJustSoLarge() {
    assertThat(answerOf("text/plain", new byte[ListedHost.LARGEST_RESPONSE]).status())
        .isEqualTo(200);

    handler = exchange -> answer(exchange, "text/plain", new byte[ListedHost.LARGEST_RESPONSE + 1]);
    assertThat(reasonOf(fetcher.fetch(get("")))).isEqualTo(Reason.TOO_LARGE);
  }

  @Test
  void hostThatNeverFinishesItsAnswerTimesOutAndTheTurnPassesOn() throws Exception {
    list("timeout: 100ms, concurrent: 1");
    handler =
        exchange -> {
          exchange.sendResponseHeaders(200, 10);
          exchange.getResponseBody().flush();
          released.join();
        };

    Eventually.holds(
        "a second request reaches the host",
        () -> {
          nanos += 100_000_000;
          assertThat(fetcher.fetch(get("")).join())
              .isEqualTo(new Reply.Failed(Reason.TIMEOUT, "the host shop did not answer in 100ms"));
          return requests.size() >= 2;
        });
  }

  @Test
  void hostThatBreaksOffMayHaveDoneItAndIsNotAskedAgain() {
    handler = _ -> {};
    var post = new Ask.Fetch("shop", "POST", "", new TreeMap<>(), new TreeMap<>(), "once");

    assertThat(reasonOf(fetcher.fetch(post))).isEqualTo(Reason.TIMEOUT);
    assertThat(requests).hasSize(1);
  }

  @Test
  void requestsTakeTurnsAndThoseBeyondTheRateFailUntilItRecovers() throws Exception {
    list("concurrent: 1, perSecond: 2");
    var inside = new AtomicInteger();
    handler =
        exchange -> {
          int together = inside.incrementAndGet();
          released.join();
          inside.decrementAndGet();
          answer(exchange, "text/plain", ("" + together).getBytes(UTF_8));
        };
    var admitted = new ArrayList<>(List.of(fetcher.fetch(get("")), fetcher.fetch(get(""))));
    assertThat(reasonOf(fetcher.fetch(get("")))).isEqualTo(Reason.BUSY);
    nanos += 500_000_000;
    admitted.add(fetcher.fetch(get("")));
    requests.take();
    released.complete(null);

    assertThat(admitted)
        .map(CompletableFuture::join)
        .containsOnly(new Reply.Response(200, "1", null));
  }

  @Test
  void wrongSettingsAreNamedAndNeverRepeated() {
    Map<String, String> faults =
        Map.of(
            "url: 'https://me:SECRET@shop.test'", "url must look like",
            "url: 'ftp://shop.test/SECRET'", "url must look like",
            "url: 'https://shop.test/a SECRET'", "url must look like",
            "url: 'https://shop.test', headers: {Host: SECRET}", "that HTTP itself needs",
            "url: 'https://shop.test', headers: {Key: \"SECRET\\r\\nx: y\"}", "unlike Key");
    faults.forEach(
        (keys, fault) ->
            assertThatThrownBy(
                    () -> new SettingsLoader().set("fetch.hosts=[{name: a, " + keys + "}]").load())
                .hasMessageContaining(fault)
                .hasMessageNotContaining("SECRET"));
  }

  private void list(String more) throws Exception {
    Optional.ofNullable(fetcher).ifPresent(Fetcher::close);
    String hosts =
        "[{name: shop, url: 'http://127.0.0.1:%d/api/%s/?key=1', headers: {Authorization: Bearer %s}, %s}]"
            .formatted(server.getAddress().getPort(), HOOK, TOKEN, more);
    Settings settings = new SettingsLoader().variables(Map.of("THRONG_FETCH_HOSTS", hosts)).load();
    assertThat(settings.toString()).contains("shop").doesNotContain(TOKEN, HOOK);
    fetcher = new Fetcher(settings.fetch(), () -> nanos, meters);
  }

  private Reply.Response answerOf(String type, byte[] body) {
    handler = exchange -> answer(exchange, type, body);
    return (Reply.Response) fetcher.fetch(get("/")).join();
  }

  private static void answer(HttpExchange exchange, String type, byte[] body) throws IOException {
    exchange.getResponseHeaders().add("content-type", type);
    exchange.sendResponseHeaders(200, body.length);
    exchange.getResponseBody().write(body);
  }

  private static Ask.Fetch get(String path) {
    return new Ask.Fetch("shop", "GET", path, new TreeMap<>(), new TreeMap<>(), null);
  }

  private static Reason reasonOf(CompletableFuture<Reply> reply) {
    return ((Reply.Failed) reply.join()).reason();
  }
}
