package dev.throng.bench.minestom;

import java.io.IOException;
import java.nio.channels.Selector;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import net.minestom.server.MinecraftServer;

/**
 * Drives the bots and measures. Arguments: WORKLOAD PLAYERS WARMUP_S MEASURE_S JOIN_LIMIT_S PORT
 * SERVER_PID.
 */
public final class Bots {
  private static final long SECOND = 1_000_000_000L;

  /** Inputs are spread evenly over the 100 ms period, as independent clients' would be. */
  private static final int SLOTS = 50;

  private static final long SLOT_NANOS = SECOND / 10 / SLOTS;
  private static final int MAX_JOINING = 32;
  private static final int WITNESSES = 3;

  private final Selector selector = Selector.open();
  private final List<Bot> bots = new ArrayList<>();
  private final List<Witness> witnesses = new ArrayList<>();
  private final Workload workload;
  private IntSummaryStatistics visible = new IntSummaryStatistics();
  private long slotDue = System.nanoTime();
  private int slot;

  private Bots(Workload workload) throws IOException {
    this.workload = workload;
  }

  public static void main(String[] args) throws IOException {
    MinecraftServer.init(); // only to load the registries that the packet classes refer to
    var bots = new Bots(new Workload(args[0], Integer.parseInt(args[1])));
    try {
      bots.join(Integer.parseInt(args[5]), Long.parseLong(args[4]));
      bots.runFor(Long.parseLong(args[2]));
      bots.measure(
          Long.parseLong(args[3]), ProcessHandle.of(Long.parseLong(args[6])).orElseThrow());
    } catch (IOException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  private void join(int port, long limitSeconds) throws IOException {
    long start = System.nanoTime();
    var joining = new ArrayList<Bot>();
    while (bots.size() < workload.players() || !joining.isEmpty()) {
      if (System.nanoTime() - start > limitSeconds * SECOND) {
        throw new IOException("only " + playing() + " players joined in " + limitSeconds + " s");
      }
      if (bots.size() < workload.players() && joining.size() < MAX_JOINING) {
        Witness witness = witnesses.size() < WITNESSES ? new Witness() : null;
        if (witness != null) {
          witnesses.add(witness);
        }
        bots.add(new Bot(bots.size(), workload, witness, port, selector));
        joining.add(bots.getLast());
      }
      poll();
      joining.removeIf(bot -> !bot.joining());
    }
    System.err.printf(Locale.ROOT, "%d players joined in %.1f s%n", playing(), secondsSince(start));
  }

  private void runFor(long seconds) throws IOException {
    long start = System.nanoTime();
    while (System.nanoTime() - start < seconds * SECOND) {
      poll();
    }
  }

  private void poll() throws IOException {
    selector.select(key -> ((Bot) key.attachment()).read(), 1);
    long now = System.nanoTime();
    slotDue =
        Math.max(slotDue, now - SLOTS * SLOT_NANOS); // after a stall, catch up one period at most
    for (; slotDue <= now; slotDue += SLOT_NANOS) {
      for (int i = slot; i < bots.size(); i += SLOTS) {
        bots.get(i).step();
      }
      slot = (slot + 1) % SLOTS;
      if (slot == 0) {
        witnesses.forEach(witness -> visible.accept(witness.visible()));
      }
    }
  }

  private void measure(long seconds, ProcessHandle server) throws IOException {
    double serverCpu = -cpuSeconds(server);
    double ownCpu = -cpuSeconds(ProcessHandle.current());
    bots.forEach(bot -> bot.bytes = 0);
    witnesses.forEach(Witness::resetCounts);
    visible = new IntSummaryStatistics();
    long start = System.nanoTime();

    runFor(seconds);

    double wall = secondsSince(start);
    serverCpu += cpuSeconds(server);
    ownCpu += cpuSeconds(ProcessHandle.current());
    long[] gaps =
        witnesses.stream().flatMapToLong(witness -> witness.gaps.build()).sorted().toArray();
    if (gaps.length == 0) {
      throw new IOException("the witnesses saw no movement");
    }
    double updates =
        witnesses.stream().mapToLong(witness -> witness.updates).average().orElseThrow();
    double witnessBytes =
        witnesses.stream().mapToLong(witness -> witness.bytes).average().orElseThrow();
    System.err.printf(
        Locale.ROOT,
        "bots used %.2f cores; witnesses saw %d moves of entities not held%n",
        ownCpu / wall,
        witnesses.stream().mapToLong(witness -> witness.strays).sum());
    System.out.printf(
        Locale.ROOT,
        "{\"server\":\"minestom\",\"workload\":\"%s\",\"players\":%d,\"cpu_cores\":%.3f,\"rss_mb\":%.1f,"
            + "\"bytes_per_client_s\":%.0f,\"visible_mean\":%.1f,\"updates_per_client_s\":%.1f,"
            + "\"gap_p99_ms\":%.1f,\"witness_bytes_per_client_s\":%.0f,"
            + "\"bytes_per_update\":%.2f,\"bots_cpu_cores\":%.3f}%n",
        workload.name(),
        playing(),
        serverCpu / wall,
        rssMegabytes(server),
        bots.stream().mapToLong(bot -> bot.bytes).average().orElseThrow() / wall,
        visible.getAverage(),
        updates / wall,
        gaps[(int) (gaps.length * 0.99)] / 1e6,
        witnessBytes / wall,
        witnessBytes / updates,
        ownCpu / wall);
  }

  private long playing() {
    return bots.stream().filter(Bot::playing).count();
  }

  private static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }

  private static double cpuSeconds(ProcessHandle process) throws IOException {
    return process
            .info()
            .totalCpuDuration()
            .orElseThrow(() -> new IOException("process " + process.pid() + " has ended"))
            .toNanos()
        / 1e9;
  }

  private static double rssMegabytes(ProcessHandle process) throws IOException {
    String line =
        Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
            .filter(candidate -> candidate.startsWith("VmRSS:"))
            .findFirst()
            .orElseThrow();
    return Long.parseLong(line.replaceAll("\\D", "")) / 1024.0;
  }
}
