package dev.throng.server.settings;

/**
 * The admin API, which listens on loopback only.
 *
 * @param port 0 for any free port
 */
public record AdminSettings(int port) {
  public static final AdminSettings DEFAULT = new AdminSettings(9100);

  public AdminSettings {
    if (port < 0 || port > 65_535) {
      throw new IllegalArgumentException("port must be from 0 to 65535, not " + port);
    }
  }
}
