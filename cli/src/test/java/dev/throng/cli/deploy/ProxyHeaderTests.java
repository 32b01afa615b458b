package dev.throng.cli.deploy;

import static dev.throng.cli.deploy.StrictNode.THROTTLED;
import static dev.throng.cli.deploy.StrictNode.WRONG_PASSWORD;
import static dev.throng.protocol.message.Disconnect.Reason.BAD_TOKEN;
import static dev.throng.protocol.message.Disconnect.Reason.TOO_MANY_CONNECTIONS;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The test plays the proxy, from 127.0.0.1. Each story has client addresses of its own. */
@Timeout(180)
class ProxyHeaderTests {
  private static final String PROXY = "127.0.0.1";
  private static final String V2 = "0d0a0d0a000d0a515549540a";
  private static final String V2_FOR_ITSELF = bytes(V2 + "20000000");
  private static final List<String> BAD_HEADERS =
      List.of(
          "PROXY TCP4 192.0.2.1\r\n",
          "PROXY " + "9".repeat(120) + "\r\n",
          bytes(V2 + "3111000c" + "c0000201" + "7f000001" + "13881f90"));

  private static StrictNode node;

  @BeforeAll
  static void start() throws Exception {
    node = new StrictNode("protocol");
  }

  @AfterAll
  static void stop() throws IOException {
    node.close();
  }

  @Test
  void bothVersionsNameTheSameClientOnTheApi() throws Exception {
    assertThat(api(v1("192.0.2.10")).logsIn()).isEqualTo(WRONG_PASSWORD);

    assertThat(api(v2("c000020a")).logsIn()).isEqualTo(THROTTLED);
    assertThat(api(v2("c000020b")).logsIn()).isEqualTo(WRONG_PASSWORD);
  }

  @Test
  void bothVersionsNameTheSameClientOnTheGamePort() throws Exception {
    node.holds(() -> game(v1("192.0.2.20")));

    assertThat(game(v2("c0000214")).enters()).isEqualTo(TOO_MANY_CONNECTIONS);
    assertThat(game(v2("c0000215")).enters()).isEqualTo(BAD_TOKEN);
  }

  @Test
  void ipv6ClientIsItsWholePrefix() throws Exception {
    String header = "PROXY TCP6 2001:db8:0:%d:0:0:0:%d 0:0:0:0:0:0:0:1 5000 7777\r\n";
    node.holds(() -> game(header.formatted(1, 1)));
    assertThat(api(header.formatted(1, 1)).logsIn()).isEqualTo(WRONG_PASSWORD);

    assertThat(game(header.formatted(1, 2)).enters()).isEqualTo(TOO_MANY_CONNECTIONS);
    assertThat(api(header.formatted(1, 2)).logsIn()).isEqualTo(THROTTLED);
    assertThat(game(header.formatted(2, 1)).enters()).isEqualTo(BAD_TOKEN);
  }

  @Test
  void strangerIsServedAsItselfAndMayNameNobody() throws Exception {
    String stranger = "127.0.0.30";
    assertThat(new Visitor(stranger, node.api()).sends(v1("192.0.2.30")).logsIn()).isEqualTo(400);
    assertThat(new Visitor(stranger, node.game()).sends(v1("192.0.2.30")).hearsOut())
        .contains("MALFORMED");

    assertThat(new Visitor(stranger, node.api()).logsIn()).isEqualTo(WRONG_PASSWORD);
    assertThat(new Visitor(stranger, node.api()).logsIn("X-Forwarded-For: 192.0.2.31"))
        .isEqualTo(THROTTLED);
    node.holds(() -> new Visitor(stranger, node.game()));
    Visitor second = new Visitor(stranger, node.game());
    assertThat(second.upgrades("X-Forwarded-For: 192.0.2.31")).isEqualTo(101);
    assertThat(second.enters()).isEqualTo(TOO_MANY_CONNECTIONS);
  }

  @Test
  void clientCannotAddAHeaderAfterTheProxys() throws Exception {
    String twice = v1("192.0.2.40") + v1("192.0.2.41");

    // In one write, since a later one could meet the close and lose the answer to a reset.
    try (Visitor visitor = api(twice + "GET /nowhere HTTP/1.1\r\nHost: localhost\r\n\r\n")) {
      assertThat(visitor.status()).isEqualTo(400);
    }
    try (Visitor visitor =
        api(v1("192.0.2.40") + "GET /nowhere HTTP/1.1\r\nHost: localhost\r\n\r\n")) {
      assertThat(visitor.status()).isEqualTo(404);
    }
    assertThat(game(twice).hearsOut()).contains("MALFORMED");
  }

  @Test
  void proxyThatSendsNoHeaderOrABadOneIsClosedUnheard() throws Exception {
    double before = node.refused("game", "bad_header");

    assertThat(api("").logsIn()).isZero();
    assertThat(game("").upgrades()).isZero();
    assertThat(game(v1("192.0.2.999")).upgrades()).isZero();
    for (String header : BAD_HEADERS) {
      assertThat(api(header).logsIn()).as(header).isZero();
      assertThat(game(header).upgrades()).as(header).isZero();
    }
    // The last refusal is counted after its close, by the thread that then serves this.
    assertThat(game(v1("192.0.2.77")).upgrades()).isPositive();

    assertThat(node.refused("game", "bad_header") - before).isEqualTo(BAD_HEADERS.size() + 2);
    assertThat(node.refused("api", "bad_header")).isPositive();
  }

  @Test
  void proxyMaySpeakForItselfAndThenForwardForAnother() throws Exception {
    assertThat(game("PROXY UNKNOWN\r\n").enters()).isEqualTo(BAD_TOKEN);
    node.holds(() -> game(v1("192.0.2.50")));

    Visitor forwarded = game(V2_FOR_ITSELF);
    assertThat(forwarded.upgrades("X-Forwarded-For: 192.0.2.50")).isEqualTo(101);
    assertThat(forwarded.enters()).isEqualTo(TOO_MANY_CONNECTIONS);
  }

  @Test
  void forwardedAddressThatIsNoneIsRefused() throws Exception {
    assertThat(api(V2_FOR_ITSELF).logsIn("X-Forwarded-For: unknown")).isEqualTo(400);
    Visitor browser = game(V2_FOR_ITSELF);
    assertThat(browser.upgrades("X-Forwarded-For: unknown")).isEqualTo(400);
    assertThat(browser.hearsOut()).isEqualTo("The proxy's X-Forwarded-For is not an IP address.\n");
  }

  @Test
  void proxyThatNeverFinishesItsHeaderIsClosed() throws Exception {
    try (var hasty = new StrictNode("protocol", "game.limits.timeToAuthenticate=10ms")) {
      assertThat(new Visitor(PROXY, hasty.game()).hearsOut()).isEmpty();
      assertThat(hasty.refused("game", "too_slow")).isEqualTo(1);
    }
  }

  private static Visitor api(String header) throws IOException {
    return new Visitor(PROXY, node.api()).sends(header);
  }

  private static Visitor game(String header) throws IOException {
    return new Visitor(PROXY, node.game()).sends(header);
  }

  private static String v1(String source) {
    return "PROXY TCP4 " + source + " 127.0.0.1 5000 8080\r\n";
  }

  /** With one field of a type that is not Throng's to know, as cloud balancers add. */
  private static String v2(String sourceInHex) {
    return bytes(V2 + "21110011" + sourceInHex + "7f000001" + "13881f90" + "ea00020102");
  }

  private static String bytes(String hex) {
    return new String(HexFormat.of().parseHex(hex), ISO_8859_1);
  }
}
