package dev.throng.server.settings;

import java.time.Duration;

/**
 * The game port.
 *
 * @param udp whether clients are offered UDP
 * @param nativeTransport whether to use epoll where it exists
 * @param snapshotsPerSecond one of 5, 6, 10, 15 and 30
 * @param budgetBytesPerSecond the most that snapshots send to one client; 4,000 to 600,000
 * @param heartbeat how often clients are asked to ping
 * @param linkTimeout the silence after which a connection is closed
 * @param resumeWindow how long a character waits in the world for its dropped link
 */
public record GameSettings(
    int port,
    boolean udp,
    boolean nativeTransport,
    int snapshotsPerSecond,
    int budgetBytesPerSecond,
    Duration heartbeat,
    Duration linkTimeout,
    Duration resumeWindow,
    Limits limits) {

  public static final Duration MAX_RESUME_WINDOW = Duration.ofSeconds(60);
  public static final Duration MAX_LINK_TIMEOUT = Duration.ofSeconds(60);

  public static final GameSettings DEFAULT =
      new GameSettings(
          7777,
          true,
          true,
          10,
          32_000,
          Duration.ofSeconds(5),
          Duration.ofSeconds(15),
          Duration.ofSeconds(30),
          Limits.DEFAULT);

  /**
   * What one address or connection may use.
   *
   * @param frameBytes the largest frame or JSON line that a client may send; 1,200 to 65,535
   * @param queuedBytes how much may wait to be written to one connection; 16,384 or more
   * @param entering how many characters may be loading at once; others are told to retry
   */
  public record Limits(
      int connectionsPerAddress,
      int newConnectionsPerMinute,
      int messagesPerSecond,
      int frameBytes,
      Duration timeToAuthenticate,
      int queuedBytes,
      int entering) {

    public static final Limits DEFAULT =
        new Limits(64, 120, 120, 8_192, Duration.ofSeconds(10), 262_144, 256);
  }
}
