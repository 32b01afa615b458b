package dev.throng.server.reach;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.content.document.ValueJson;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Reply;
import dev.throng.engine.remote.Reply.Reason;
import dev.throng.server.settings.FetchSettings;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;

/** One host that scripts may call. Nothing that it gives back holds its address or its headers. */
final class ListedHost {
  static final int LARGEST_RESPONSE = 64_000;

  private static final double NANOS_PER_SECOND = 1e9;
  private static final Pattern CHARSET = Pattern.compile("charset=\"?([a-z0-9][\\w.-]*)");
  private static final Pattern PLAIN_HEADER = Pattern.compile("(?i)accept.*|content-.*|user-agent");

  // Anything shorter could as well be an ordinary word of an answer.
  private static final int SHORTEST_SECRET_IN_HEADER = 8;
  private static final int SHORTEST_SECRET_IN_URL = 20;

  private final FetchSettings.Host settings;
  private final URI base;
  private final List<Pattern> secrets;
  private final Semaphore turns;
  private double allowance;
  private long allowedAtNanos;

  ListedHost(FetchSettings.Host settings, long nowNanos) {
    this.settings = settings;
    base = URI.create(settings.url());
    turns = new Semaphore(settings.concurrent(), true);
    allowance = settings.perSecond();
    allowedAtNanos = nowNanos;
    Stream<String> inHeaders =
        settings.headers().entrySet().stream()
            .filter(header -> !PLAIN_HEADER.matcher(header.getKey()).matches())
            .map(header -> header.getValue().strip().replaceFirst(".* ", ""))
            .filter(word -> word.length() >= SHORTEST_SECRET_IN_HEADER);
    Stream<String> inUrl =
        Stream.of((base.getRawPath() + "?" + base.getRawQuery()).split("[/?&=]"))
            .filter(word -> word.length() >= SHORTEST_SECRET_IN_URL);
    secrets = Stream.concat(inHeaders, inUrl).map(ListedHost::spellings).toList();
  }

  Duration timeout() {
    return settings.timeout();
  }

  /** Whether its rate allows another request, which is then counted. */
  synchronized boolean admit(long nowNanos) {
    double earned = (nowNanos - allowedAtNanos) / NANOS_PER_SECOND * settings.perSecond();
    allowance = Math.min(settings.perSecond(), allowance + earned);
    allowedAtNanos = nowNanos;
    boolean allowed = allowance >= 1;
    allowance -= allowed ? 1 : 0;
    return allowed;
  }

  /** Blocks until it has an answer, or is interrupted. */
  Reply call(HttpClient client, Ask.Fetch fetch) throws InterruptedException {
    turns.acquire();
    try {
      HttpResponse<InputStream> response =
          client.send(request(fetch), HttpResponse.BodyHandlers.ofInputStream());
      try (InputStream stream = response.body()) {
        byte[] body = stream.readNBytes(LARGEST_RESPONSE + 1);
        return body.length > LARGEST_RESPONSE
            ? failed(Reason.TOO_LARGE, "answered with more than " + LARGEST_RESPONSE + " bytes")
            : read(response, body);
      }
    } catch (ConnectException e) {
      return failed(Reason.UNAVAILABLE, "cannot be connected to");
    } catch (SSLHandshakeException e) {
      return failed(Reason.UNAVAILABLE, "failed the TLS handshake; is its certificate trusted?");
    } catch (IOException e) {
      return failed(Reason.TIMEOUT, "broke off before it had answered");
    } finally {
      turns.release();
    }
  }

  Reply failed(Reason reason, String what) {
    return new Reply.Failed(reason, "the host " + settings.name() + " " + what);
  }

  private HttpRequest request(Ask.Fetch fetch) {
    HttpRequest.Builder request = HttpRequest.newBuilder(uri(fetch)).header("user-agent", "Throng");
    if (base.getScheme().equalsIgnoreCase("http")) {
      request.version(HttpClient.Version.HTTP_1_1); // Some servers choke on an offer to upgrade.
    }
    Object body = fetch.body();
    if (body == null) {
      request.method(fetch.method(), HttpRequest.BodyPublishers.noBody());
    } else {
      String text = body instanceof String plain ? plain : ValueJson.write(body);
      request
          .method(fetch.method(), HttpRequest.BodyPublishers.ofString(text))
          .header(
              "content-type",
              body instanceof String ? "text/plain; charset=utf-8" : "application/json");
    }
    fetch.headers().forEach(request::setHeader);
    settings.headers().forEach(request::setHeader);
    return request.build();
  }

  /** The operator's query comes first, and a script cannot repeat one of its names. */
  private URI uri(Ask.Fetch fetch) {
    String path =
        fetch.path().isEmpty()
            ? base.getRawPath()
            : base.getRawPath().replaceFirst("/$", "") + escape(fetch.path()).replace("%2F", "/");
    var query = new LinkedHashMap<String, String>();
    if (base.getRawQuery() != null) {
      for (String pair : base.getRawQuery().split("&", -1)) {
        query.merge(pair.replaceFirst("=.*", ""), pair, (a, b) -> a + "&" + b);
      }
    }
    fetch
        .query()
        .forEach(
            (name, value) -> query.putIfAbsent(escape(name), escape(name) + "=" + escape(value)));
    return URI.create(
        base.getScheme()
            + "://"
            + base.getRawAuthority()
            + path
            + (query.isEmpty() ? "" : "?" + String.join("&", query.values())));
  }

  private Reply read(HttpResponse<?> response, byte[] body) {
    String type = response.headers().firstValue("content-type").orElse("").toLowerCase(Locale.ROOT);
    Matcher named = CHARSET.matcher(type);
    Charset charset = named.find() ? Charset.forName(named.group(1), UTF_8) : UTF_8;
    String text = ValueJson.mend(new String(body, charset).replaceFirst("^\uFEFF", ""));
    for (Pattern secret : secrets) {
      text = secret.matcher(text).replaceAll("***");
    }
    return new Reply.Response(
        response.statusCode(), text, type.contains("json") ? ValueJson.read(text) : null);
  }

  /** Writers of JSON and of URLs differ in which signs they escape, so each may be in any form. */
  private static Pattern spellings(String secret) {
    var forms = new StringBuilder();
    for (int i = 0; i < secret.length(); i++) {
      char sign = secret.charAt(i);
      forms.append(
          Character.isLetterOrDigit(sign)
              ? String.valueOf(sign)
              : "(?i:\\\\u00%02x|%%%<02x|\\\\?\\x%<02x)".formatted((int) sign));
    }
    return Pattern.compile(forms.toString());
  }

  private static String escape(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }
}
