package dev.throng.cli.agones;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.throng.engine.schema.Durations;
import dev.throng.server.settings.AgonesSettings;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A zone node's tie to Agones, from before the node starts until after it has stopped. */
public final class Agones implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Agones.class);
  private static final Duration STEP_EVERY = Duration.ofMillis(500);

  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("agones").daemon().factory());
  private final AtomicLong failures = new AtomicLong();
  private final Sidecar sidecar;
  private final GameServer server;
  private final Steward steward;
  private boolean served;
  private boolean failing;

  private Agones(Sidecar sidecar, GameServer server, AgonesSettings settings) {
    this.sidecar = sidecar;
    this.server = server;
    steward = new Steward(sidecar, settings.idleAfter());
    var _ = thread.scheduleWithFixedDelay(this::step, 0, STEP_EVERY.toMillis(), MILLISECONDS);
  }

  /** Waits for the sidecar, which may start after the node, to know the node's address. */
  public static Agones connect(
      AgonesSettings settings, Map<String, String> environment, Duration patience)
      throws IOException, InterruptedException {
    Sidecar sidecar = Sidecar.of(environment);
    try {
      GameServer server = awaitAddress(sidecar, patience);
      if (server.doomed()) {
        // Kubernetes may start the container again in the moment before it deletes the pod.
        throw new IOException("Agones is deleting the GameServer " + server.name());
      } else if (server.port() == 0) {
        throw new IOException(
            "the GameServer %s needs one port, or one named game".formatted(server.name()));
      }
      return new Agones(sidecar, server, settings);
    } catch (IOException | InterruptedException e) {
      sidecar.close();
      throw e;
    }
  }

  /** As it was at the start. */
  public GameServer server() {
    return server;
  }

  /** Reports the node as ready, and from then on as it is. */
  public void serve(Tenant node, MeterRegistry meters) {
    Gauge.builder("throng.agones.allocated", () -> steward.isAllocated() ? 1 : 0).register(meters);
    FunctionCounter.builder("throng.agones.failures", failures, AtomicLong::get).register(meters);
    served = true;
    steward.serve(node);
  }

  public void stopping() {
    steward.stopping();
  }

  /** A node that never started keeps its pod, whose restarts then show what is wrong. */
  @Override
  public void close() {
    thread.close();
    try (sidecar) {
      if (served) {
        sidecar.send(Sidecar.Report.SHUTDOWN);
      }
    } catch (IOException e) {
      LOG.warn("Agones was not told of the shutdown: {}", e.getMessage());
    }
  }

  private static GameServer awaitAddress(Sidecar sidecar, Duration patience)
      throws IOException, InterruptedException {
    long deadlineNanos = System.nanoTime() + patience.toNanos();
    while (true) {
      String obstacle;
      try {
        GameServer server = sidecar.read();
        if (!server.address().isEmpty() || server.doomed()) {
          return server;
        }
        obstacle = "the GameServer has none";
      } catch (IOException e) {
        obstacle = String.valueOf(e.getMessage());
      }
      if (System.nanoTime() - deadlineNanos >= 0) {
        throw new IOException(
            "Agones gave no address within %s: %s".formatted(Durations.format(patience), obstacle));
      }
      Thread.sleep(STEP_EVERY);
    }
  }

  /** The game goes on without its sidecar, for as long as Agones lets it. */
  private void step() {
    try {
      steward.step(NANOSECONDS.toMillis(System.nanoTime()));
      if (failing) {
        LOG.info("The sidecar of Agones answers again");
      }
      failing = false;
    } catch (IOException | RuntimeException e) {
      failures.incrementAndGet();
      if (!failing) {
        LOG.warn("The sidecar of Agones cannot be told of this node: {}", e.toString());
      }
      failing = true;
    }
  }
}
