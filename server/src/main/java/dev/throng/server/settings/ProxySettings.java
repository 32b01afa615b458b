package dev.throng.server.settings;

import dev.throng.engine.schema.Checks;
import java.util.List;

/**
 * The proxies in front of a node.
 *
 * <p>The operator names the header, and Throng never guesses: through a proxy that sends none, a
 * client could send its own.
 *
 * @param trusted addresses or CIDR ranges
 * @param api how they name the client on the HTTP port
 * @param game the same on the game port
 */
public record ProxySettings(List<String> trusted, Header api, Header game) {
  public static final ProxySettings DEFAULT =
      new ProxySettings(List.of(), Header.FORWARDED, Header.NONE);

  /** How a proxy names its client. */
  public enum Header {
    /** It does not. */
    NONE,
    /** In {@code X-Forwarded-For}. */
    FORWARDED,
    /** In a header of the PROXY protocol, before anything else on each connection. */
    PROTOCOL
  }

  public ProxySettings {
    trusted = List.copyOf(trusted);
    String needsList = "needs the proxy's address in proxy.trusted";
    Checks checks =
        new Checks()
            .that("api", api != Header.PROTOCOL || !trusted.isEmpty(), needsList)
            .that("game", game == Header.NONE || !trusted.isEmpty(), needsList);
    for (String range : trusted) {
      checks.that(
          "trusted",
          AddressRange.parse(range).isPresent(),
          "has '" + range + "', but each must look like 10.0.0.7 or 10.0.0.0/8");
    }
    checks.done();
  }

  public List<AddressRange> ranges() {
    return trusted.stream().map(range -> AddressRange.parse(range).orElseThrow()).toList();
  }
}
