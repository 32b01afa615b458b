package dev.throng.server.shared.redis;

import dev.throng.server.shared.Unreachable;
import io.lettuce.core.RedisCommandTimeoutException;
import io.lettuce.core.RedisException;
import io.lettuce.core.RedisReadOnlyException;
import io.lettuce.core.api.StatefulRedisConnection;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One connection, which a thread of its own checks and replaces. Lettuce's reconnection is not
 * used: it sends unanswered commands again, and does not notice a server that has gone silent.
 */
final class Link<C extends StatefulRedisConnection<String, byte[]>> implements AutoCloseable {
  static final Duration TIMEOUT = Duration.ofMillis(1_800);
  static final Duration CHECK_EVERY = Duration.ofMillis(250);
  private static final Logger LOG = LoggerFactory.getLogger(Link.class);

  private final String name;
  private final Supplier<C> connector;
  private final Consumer<C> check;
  private final Counter losses;
  private final Counter failures;
  private final AtomicReference<@Nullable C> current = new AtomicReference<>();
  private final Thread watcher = Thread.ofVirtual().name("redis-link").unstarted(this::watch);
  private volatile String trouble = "not yet connected";

  /**
   * Makes a link that is down until it is opened.
   *
   * @param connector gives a connection that is fit for use, or throws
   * @param check throws if a connection no longer is
   */
  Link(String name, Supplier<C> connector, Consumer<C> check, MeterRegistry meters) {
    this.name = name;
    this.connector = connector;
    this.check = check;
    losses = meters.counter("throng.redis.disconnects");
    failures = meters.counter("throng.redis.failures");
  }

  /** Connects unless it has, and from then on stays connected. Throws what Lettuce does. */
  void open() {
    if (watcher.getState() == Thread.State.NEW) {
      current.set(connector.get());
      watcher.start();
    }
  }

  /** Throws {@link Unreachable} if the work fails, and at once while the link is down. */
  <T> T call(Function<C, T> work) {
    C connection = current.get();
    if (connection == null) {
      failures.increment();
      throw new Unreachable(name + " cannot be reached: " + trouble, null);
    }
    try {
      return work.apply(connection);
    } catch (RedisException | CancellationException e) {
      failures.increment();
      // A server that is read-only has been demoted, and its name may now lead to another.
      if (e instanceof RedisCommandTimeoutException || e instanceof RedisReadOnlyException) {
        drop(connection, e);
      }
      throw new Unreachable(name + " failed: " + reason(e), e);
    }
  }

  Optional<String> whyDown() {
    return current.get() == null
        ? Optional.of(name + " cannot be reached: " + trouble)
        : Optional.empty();
  }

  /** The connection itself is closed with the client that made it. */
  @Override
  public void close() {
    watcher.interrupt();
    trouble = "this node is stopping";
    current.set(null);
  }

  static Throwable rootOf(Throwable failure) {
    return failure.getCause() == null ? failure : rootOf(failure.getCause());
  }

  static String reason(Throwable failure) {
    Throwable root = rootOf(failure);
    return root.getMessage() == null ? root.getClass().getSimpleName() : root.getMessage();
  }

  private void watch() {
    try {
      while (true) {
        Thread.sleep(CHECK_EVERY);
        C connection = current.get();
        if (connection == null) {
          reconnect();
        } else {
          check(connection);
        }
      }
    } catch (InterruptedException _) {
      current.set(null);
    }
  }

  private void check(C connection) {
    try {
      check.accept(connection);
    } catch (RuntimeException e) {
      drop(connection, e);
    }
  }

  private void reconnect() {
    try {
      current.set(connector.get());
      LOG.info("{} answers again", name);
    } catch (RuntimeException e) {
      if (Connector.isRefusal(e) && !reason(e).equals(trouble)) {
        LOG.error("{} refuses this node: {}", name, reason(e));
      }
      trouble = reason(e);
    }
  }

  private void drop(C connection, RuntimeException why) {
    if (!watcher.isInterrupted() && current.compareAndSet(connection, null)) {
      trouble = reason(why);
      losses.increment();
      LOG.warn("{} is lost: {}", name, trouble);
      var _ = connection.closeAsync();
    }
  }
}
