package dev.throng.cli.bench.storm;

import dev.throng.cli.bench.report.Figures;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.game.Network;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.HdrHistogram.Histogram;

/** Real accounts, each of which logs in with its password as often as the api answers. */
public final class Logins implements AutoCloseable {
  /** Enough that a hashing thread never waits for work, and too few to be told to retry. */
  private static final int ACCOUNTS = 8;

  /** Every login that began in a stretch of time, and the seconds until the last was answered. */
  public record Tally(Histogram latencies, double seconds) {
    public double perSecond() {
      return latencies.getTotalCount() / seconds;
    }
  }

  private record Account(String name, AuthClient client) {}

  private final String password = UUID.randomUUID().toString();
  private final List<Account> accounts = new ArrayList<>();

  public Logins(Supplier<AuthClient> clients) {
    for (int i = 0; i < ACCOUNTS; i++) {
      accounts.add(new Account("storm-" + UUID.randomUUID(), clients.get()));
    }
  }

  public void register() throws IOException {
    for (Account account : accounts) {
      account.client.register(account.name, password);
    }
  }

  public Tally repeatFor(int seconds) throws IOException, InterruptedException {
    double startMs = Network.nowMs();
    List<Callable<Histogram>> loops = new ArrayList<>();
    accounts.forEach(account -> loops.add(() -> repeat(account, startMs + seconds * 1000.0)));
    var latencies = new Histogram(3);
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (Future<Histogram> loop : threads.invokeAll(loops)) {
        latencies.add(loop.get());
      }
    } catch (ExecutionException e) {
      throw new IOException("a login failed: " + e.getCause(), e);
    }
    return new Tally(latencies, (Network.nowMs() - startMs) / 1000);
  }

  @Override
  public void close() {
    accounts.forEach(account -> account.client.close());
  }

  private Histogram repeat(Account account, double untilMs) throws IOException {
    var latencies = new Histogram(3);
    for (double beganMs = Network.nowMs(); beganMs < untilMs; beganMs = Network.nowMs()) {
      account.client.login(account.name, password);
      Figures.record(latencies, Network.nowMs() - beganMs);
    }
    return latencies;
  }
}
