package dev.throng.server.reach;

import dev.throng.engine.plugin.Text;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Reply;
import dev.throng.engine.remote.Reply.Reason;
import dev.throng.engine.schema.Durations;
import dev.throng.server.settings.FetchSettings;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.net.http.HttpClient;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Makes scripts' HTTP requests, to listed hosts and no others. It follows no redirect. */
final class Fetcher implements AutoCloseable {
  private final Map<String, ListedHost> hosts = new HashMap<>();
  private final LongSupplier nanoTime;
  private final MeterRegistry meters;

  /** Null if no host is listed, which spares most servers its threads. */
  private final @Nullable HttpClient client;

  Fetcher(FetchSettings settings, LongSupplier nanoTime, MeterRegistry meters) {
    this.nanoTime = nanoTime;
    this.meters = meters;
    settings.hosts().forEach(it -> hosts.put(it.name(), new ListedHost(it, nanoTime.getAsLong())));
    client =
        hosts.isEmpty()
            ? null
            : HttpClient.newBuilder().followRedirects(HttpClient.Redirect.NEVER).build();
  }

  /** Always completes, within the host's timeout. */
  CompletableFuture<Reply> fetch(Ask.Fetch fetch) {
    ListedHost host = hosts.get(fetch.host());
    if (host == null || client == null) {
      return CompletableFuture.completedFuture(
          new Reply.Failed(
              Reason.NOT_LISTED,
              "the setting fetch.hosts has no host called " + Text.quote(fetch.host())));
    }
    Timer.Sample sample = Timer.start(meters);
    return call(client, host, fetch)
        .thenApply(
            reply -> {
              sample.stop(
                  meters.timer("throng.fetch", "host", fetch.host(), "outcome", outcome(reply)));
              return reply;
            });
  }

  @Override
  public void close() {
    if (client != null) {
      client.shutdownNow();
    }
  }

  private CompletableFuture<Reply> call(HttpClient through, ListedHost host, Ask.Fetch fetch) {
    if (!host.admit(nanoTime.getAsLong())) {
      return CompletableFuture.completedFuture(
          host.failed(Reason.BUSY, "has had all that perSecond in the setting fetch.hosts allows"));
    }
    var reply = new CompletableFuture<Reply>();
    Thread caller =
        Thread.ofVirtual()
            .name("fetch")
            .start(
                () -> {
                  try {
                    reply.complete(host.call(through, fetch));
                  } catch (InterruptedException e) {
                    Thread.currentThread().interrupt(); // Its time is up, and it has been answered.
                  }
                });
    Reply late =
        host.failed(Reason.TIMEOUT, "did not answer in " + Durations.format(host.timeout()));
    return reply
        .completeOnTimeout(late, host.timeout().toMillis(), TimeUnit.MILLISECONDS)
        .whenComplete((_, _) -> caller.interrupt());
  }

  private static String outcome(Reply reply) {
    return reply instanceof Reply.Failed failed
        ? failed.reason().name().toLowerCase(Locale.ROOT)
        : ((Reply.Response) reply).status() / 100 + "xx";
  }
}
