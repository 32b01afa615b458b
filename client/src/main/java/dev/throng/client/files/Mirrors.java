package dev.throng.client.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.util.List;
import javax.net.ssl.SSLSocketFactory;
import org.jspecify.annotations.Nullable;

/** The file servers of one sync. Each download starts at the last that did well. */
final class Mirrors {
  private static final int MAX_MANIFEST_BYTES = 128 << 20;
  private static final int BUFFER_BYTES = 65_536;

  private final List<String> servers;
  private final @Nullable SSLSocketFactory tls;
  private volatile String favourite;

  Mirrors(List<String> servers, @Nullable SSLSocketFactory tls) throws SyncException {
    if (servers.isEmpty()) {
      throw new SyncException("NO_FILE_SERVER", "The game has no file server.");
    }
    this.servers = servers;
    this.tls = tls;
    favourite = servers.getFirst();
  }

  List<Entry> manifest() throws SyncException, InterruptedException {
    Failover turn = new Failover(servers, favourite);
    while (true) {
      try {
        List<Entry> manifest = readManifest(turn.server());
        favourite = turn.server();
        return manifest;
      } catch (SyncException fault) {
        checkInterrupt();
        turn.failed(fault);
      }
    }
  }

  /** Fills the draft until it has the entry's hash. The report runs when its size has changed. */
  void download(Entry entry, Draft draft, Runnable report)
      throws IOException, InterruptedException {
    Failover turn = new Failover(servers, favourite);
    long furthest = draft.size();
    int spoiled = 0;
    // Whether the draft has bytes that the present server did not send, and is not to blame for.
    boolean mixed = draft.size() > 0;
    while (true) {
      try {
        readRest(turn.server(), entry, draft, report);
      } catch (SyncException fault) {
        checkInterrupt();
        if (draft.size() > furthest) {
          furthest = draft.size();
          turn.advanced();
        } else {
          turn.failed(fault);
          mixed = draft.size() > 0;
        }
        continue;
      }
      if (draft.sha256().equals(entry.sha256())) {
        favourite = turn.server();
        return;
      }
      draft.clear();
      report.run();
      if (++spoiled > 2 * servers.size()) {
        throw corrupt(turn.server(), entry);
      }
      if (!mixed) {
        turn.failed(corrupt(turn.server(), entry));
      }
      furthest = 0;
      mixed = false;
    }
  }

  private List<Entry> readManifest(String server) throws SyncException {
    try (Answer answer = Answer.get(server + "/manifest.json", 0, tls)) {
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      byte[] buffer = new byte[BUFFER_BYTES];
      for (int count; (count = answer.read(buffer)) >= 0; ) {
        if (text.size() + count > MAX_MANIFEST_BYTES) {
          throw Manifest.refusal(server, "is larger than 128 MiB");
        }
        text.write(buffer, 0, count);
      }
      return Manifest.parse(text.toString(UTF_8), server);
    }
  }

  private void readRest(String server, Entry entry, Draft draft, Runnable report)
      throws IOException {
    if (draft.size() >= entry.size()) {
      return;
    }
    String path = URLEncoder.encode(entry.path(), UTF_8).replace("+", "%20").replace("%2F", "/");
    String url = server + "/" + entry.sha256() + "/" + path;
    try (Answer answer = Answer.get(url, draft.size(), tls)) {
      byte[] buffer = new byte[BUFFER_BYTES];
      long at = answer.isPartial() ? draft.size() : 0;
      for (int count; (count = answer.read(buffer)) >= 0; at += count) {
        if (at + count > entry.size()) {
          throw corrupt(server, entry);
        }
        int known = (int) Math.min(count, draft.size() - at);
        draft.append(ByteBuffer.wrap(buffer, known, count - known));
        report.run();
      }
    }
    if (draft.size() < entry.size()) {
      throw new SyncException("UNREACHABLE", url + " was cut short.");
    }
  }

  /** An interrupt closes the socket, which is no fault of the server's. */
  private static void checkInterrupt() throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
  }

  private static SyncException corrupt(String server, Entry entry) {
    return new SyncException(
        "CORRUPT_FILE", entry.path() + " from " + server + " does not match the manifest.");
  }
}
