package dev.throng.server.settings;

import dev.throng.engine.schema.Checks;
import java.net.InetAddress;

/**
 * The port for metrics and probes, which is always plain text and has no password.
 *
 * @param bind apart from the players' address, so that opening the game does not open the metrics
 * @param port 0 for any free port
 */
public record OpsSettings(String bind, int port) {
  public static final OpsSettings DEFAULT = new OpsSettings(Addresses.LOOPBACK, 9108);

  public OpsSettings {
    new Checks()
        .that("bind", Addresses.parse(bind).isPresent(), Addresses.EXPECTED)
        .port("port", port)
        .done();
  }

  public InetAddress bindAddress() {
    return Addresses.parse(bind).orElseThrow();
  }
}
