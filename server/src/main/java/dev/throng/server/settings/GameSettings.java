package dev.throng.server.settings;

import dev.throng.engine.schema.Checks;
import java.time.Duration;
import java.util.List;

/**
 * The game port.
 *
 * @param port for both TCP and UDP; 0 for any free port
 * @param udp whether clients are offered UDP
 * @param nativeTransport whether to use epoll and BoringSSL where they exist
 * @param sendThreads how many assemble, seal and send snapshots; 0 for one for every two cores
 * @param shedFrom with fewer players than this, a node that is late does not send less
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
    int sendThreads,
    int shedFrom,
    int snapshotsPerSecond,
    int budgetBytesPerSecond,
    Duration heartbeat,
    Duration linkTimeout,
    Duration resumeWindow,
    Chunks chunks,
    Limits limits) {

  public static final Duration MAX_RESUME_WINDOW = Duration.ofSeconds(60);
  public static final Duration MAX_LINK_TIMEOUT = Duration.ofSeconds(60);

  public static final GameSettings DEFAULT =
      new GameSettings(
          7777,
          true,
          true,
          0,
          250,
          10,
          32_000,
          Duration.ofSeconds(5),
          Duration.ofSeconds(15),
          Duration.ofSeconds(30),
          Chunks.DEFAULT,
          Limits.DEFAULT);

  public GameSettings {
    new Checks()
        .port("port", port)
        .range("sendThreads", sendThreads, 0, 64)
        .range("shedFrom", shedFrom, 1, 1_000_000)
        .that(
            "snapshotsPerSecond",
            List.of(5, 6, 10, 15, 30).contains(snapshotsPerSecond),
            "must be 5, 6, 10, 15 or 30, not " + snapshotsPerSecond)
        .range("budgetBytesPerSecond", budgetBytesPerSecond, 4_000, 600_000)
        .range("heartbeat", heartbeat, Duration.ofMillis(10), MAX_LINK_TIMEOUT.dividedBy(2))
        .range("linkTimeout", linkTimeout, Duration.ofMillis(20), MAX_LINK_TIMEOUT)
        .that(
            "linkTimeout",
            linkTimeout.compareTo(heartbeat.multipliedBy(2)) >= 0,
            "must be at least twice heartbeat, or one late ping would close the connection")
        .range("resumeWindow", resumeWindow, Duration.ZERO, MAX_RESUME_WINDOW)
        .done();
  }

  /** How many threads send snapshots, the network thread among them. */
  public int senders() {
    return sendThreads > 0
        ? sendThreads
        : Math.clamp(Runtime.getRuntime().availableProcessors() / 2, 1, 8);
  }

  /**
   * How the map's chunks are streamed.
   *
   * @param bytesPerSecond the most that is sent to one client, beside its snapshots
   * @param cacheBytes how much memory the packed chunks may take
   */
  public record Chunks(int bytesPerSecond, int cacheBytes) {
    public static final Chunks DEFAULT = new Chunks(256_000, 64 << 20);

    public Chunks {
      new Checks()
          .range("bytesPerSecond", bytesPerSecond, 4_000, 10_000_000)
          .range("cacheBytes", cacheBytes, 1 << 20, 1 << 30)
          .done();
    }
  }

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
        new Limits(64, 120, 120, 16_384, Duration.ofSeconds(10), 262_144, 256);

    public Limits {
      int most = 1_000_000;
      new Checks()
          .range("connectionsPerAddress", connectionsPerAddress, 1, most)
          .range("newConnectionsPerMinute", newConnectionsPerMinute, 1, most)
          .range("messagesPerSecond", messagesPerSecond, 1, most)
          .range("frameBytes", frameBytes, 1_200, 65_535)
          .range(
              "timeToAuthenticate",
              timeToAuthenticate,
              Duration.ofMillis(10),
              Duration.ofMinutes(5))
          .range("queuedBytes", queuedBytes, 16_384, 1 << 30)
          .range("entering", entering, 1, most)
          .done();
    }
  }
}
