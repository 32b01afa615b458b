package dev.throng.server.shared.redis;

import dev.throng.server.shared.Bus;
import dev.throng.server.shared.Rooms;
import dev.throng.server.shared.Shared;
import dev.throng.server.shared.SharedCache;
import io.lettuce.core.RedisException;
import io.lettuce.core.api.StatefulRedisConnection;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One Redis or Valkey server, over two connections: one for commands, and one that listens. */
public final class RedisShared implements Shared {
  private static final Logger LOG = LoggerFactory.getLogger(RedisShared.class);

  private final RedisUrl url;
  private final Connector connector;
  private final Link<StatefulRedisConnection<String, byte[]>> speaking;
  private final SharedCache cache;
  private final Rooms rooms;
  private final RedisBus bus;

  private RedisShared(RedisUrl url, MeterRegistry meters) throws IOException {
    this.url = url;
    connector = new Connector(url);
    speaking =
        new Link<>(url.toString(), connector::forCommands, redis -> redis.sync().ping(), meters);
    Commands commands = new Commands(speaking, url.keyPrefix());
    cache = new RedisCache(commands);
    rooms = new RedisRooms(commands);
    bus = new RedisBus(url, connector, speaking, meters);
  }

  /**
   * Connects, and from then on reconnects unaided.
   *
   * @param patience how long to wait for a server that is down; one that refuses is not waited for
   */
  public static RedisShared open(String url, Duration patience, MeterRegistry meters)
      throws IOException {
    RedisShared shared = new RedisShared(RedisUrl.parse(url), meters);
    try {
      shared.connect(patience);
    } catch (IOException | RuntimeException e) {
      shared.close();
      throw e;
    }
    Gauge.builder("throng.redis.up", shared, it -> it.whyNotReady().isEmpty() ? 1 : 0)
        .register(meters);
    return shared;
  }

  @Override
  public SharedCache cache() {
    return cache;
  }

  @Override
  public Rooms rooms() {
    return rooms;
  }

  @Override
  public Bus bus() {
    return bus;
  }

  @Override
  public List<String> whyNotReady() {
    return speaking.whyDown().or(bus.listening()::whyDown).stream().toList();
  }

  @Override
  public void close() {
    bus.listening().close();
    speaking.close();
    connector.close();
  }

  private void connect(Duration patience) throws IOException {
    long startNanos = System.nanoTime();
    for (boolean first = true; ; first = false) {
      try {
        speaking.open();
        bus.listening().open();
        return;
      } catch (RedisException e) {
        if (Connector.isRefusal(e)) {
          throw new IOException(url + " cannot be used: " + Link.reason(e) + advice(e), e);
        }
        if (System.nanoTime() - startNanos >= patience.toNanos()) {
          throw new IOException(url + " cannot be reached: " + Link.reason(e) + advice(e), e);
        }
        if (first) {
          LOG.warn("Waiting up to {} s for {}: {}", patience.toSeconds(), url, Link.reason(e));
        }
      }
      try {
        Thread.sleep(Link.CHECK_EVERY);
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("stopped while waiting for " + url);
      }
    }
  }

  private String advice(RedisException failure) {
    String reason = Link.reason(failure);
    if (reason.startsWith("WRONGPASS") || reason.startsWith("NOAUTH")) {
      return " (check the user and the password in the URL)";
    }
    if (reason.contains("certification path")) {
      return " (to trust a private CA, add ?ca=FILE to the URL)";
    }
    if (reason.contains("certificate_required")) {
      return " (add cert=FILE and key=FILE to the URL)";
    }
    if (reason.matches("(?is).*(reset|closed|initialization timed out|handshake timed out).*")) {
      return url.uri().isSsl()
          ? " (if it has no TLS, use redis://)"
          : " (if it wants TLS, use rediss://)";
    }
    return "";
  }
}
