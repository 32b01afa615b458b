package dev.throng.client.files;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** One download's way round the servers. */
final class Failover {
  private static final int ROUNDS = 3;
  private static final long FIRST_PAUSE_MS = 200;

  /** How long to go on with servers that say when to come back. */
  private static final long PATIENCE_MS = 30_000;

  private final List<String> servers;
  private String server;
  private int failures;
  private long waitedMs;
  private long askedMs;

  Failover(List<String> servers, String first) {
    this.servers = servers;
    server = first;
  }

  /** The one to try now. */
  String server() {
    return server;
  }

  /** Turns to the next server, after a pause if all have had a turn; or gives up with the fault. */
  void failed(SyncException fault) throws SyncException, InterruptedException {
    server = servers.get((servers.indexOf(server) + 1) % servers.size());
    askedMs = askedMs > 0 ? askedMs : fault.retryAfterMs();
    if (++failures % servers.size() != 0) {
      return;
    }
    int round = failures / servers.size();
    if (askedMs == 0 && round >= ROUNDS) {
      throw fault;
    }
    long pauseMs = askedMs > 0 ? askedMs : FIRST_PAUSE_MS * round;
    // At random, so that those who were refused together do not return together.
    pauseMs += ThreadLocalRandom.current().nextLong(pauseMs / 2);
    askedMs = 0;
    waitedMs += pauseMs;
    if (waitedMs > PATIENCE_MS) {
      throw fault;
    }
    Thread.sleep(pauseMs);
  }

  /** A link that gets further each time is worth any number of tries. */
  void advanced() {
    failures = 0;
    waitedMs = 0;
  }
}
