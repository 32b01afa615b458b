package dev.throng.server.shared.redis;

import dev.throng.server.shared.Bus;
import dev.throng.server.shared.Listeners;
import dev.throng.server.shared.Unreachable;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.pubsub.RedisPubSubAdapter;
import io.lettuce.core.pubsub.StatefulRedisPubSubConnection;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;

/** Pub/sub. A byte before each message says whether it is whole, or a slip for {@link Parcels}. */
final class RedisBus implements Bus {
  /** Nobody listens to it. Using it shows at the start whether the user may use channels. */
  static final String PROBE_CHANNEL = "probe";

  static final int MAX_INLINE_BYTES = 32 << 10;
  private static final byte WHOLE = 0;
  private static final byte SLIP = 1;

  private final Link<StatefulRedisConnection<String, byte[]>> speaking;
  private final Link<StatefulRedisPubSubConnection<String, byte[]>> listening;
  private final String prefix;
  private final MeterRegistry meters;
  private final Parcels parcels;
  private final Listeners listeners = new Listeners();

  /** Why a message went no further. */
  enum Loss {
    UNREACHABLE,
    BACKLOG,
    DAMAGED
  }

  RedisBus(
      RedisUrl url,
      Connector connector,
      Link<StatefulRedisConnection<String, byte[]>> speaking,
      MeterRegistry meters) {
    this.speaking = speaking;
    this.meters = meters;
    prefix = url.channelPrefix();
    parcels = new Parcels(new Commands(speaking, url.keyPrefix()), this::count);
    listening =
        new Link<>(
            "The bus of " + url,
            () -> connector.forListening(this::attach),
            this::subscribeToAll,
            meters);
  }

  Link<?> listening() {
    return listening;
  }

  @Override
  public void publish(String channel, byte[] message) {
    publish(channel, WHOLE, message);
  }

  @Override
  public void send(String channel, byte[] message) {
    if (message.length <= MAX_INLINE_BYTES) {
      publish(channel, WHOLE, message);
    } else {
      parcels.deposit(message, slip -> publish(channel, SLIP, slip));
    }
  }

  @Override
  public Subscription subscribe(String channel, Consumer<byte[]> listener) {
    String name = prefix + channel;
    listeners.add(name, listener);
    ifConnected(this::subscribeToAll);
    return () -> {
      listeners.remove(name, listener);
      if (!listeners.channels().contains(name)) {
        ifConnected(redis -> redis.sync().unsubscribe(name));
      }
    };
  }

  private void publish(String channel, byte form, byte[] body) {
    byte[] message = ByteBuffer.allocate(1 + body.length).put(form).put(body).array();
    try {
      speaking
          .call(redis -> redis.async().publish(prefix + channel, message))
          .exceptionally(
              _ -> {
                count(Loss.UNREACHABLE);
                return 0L;
              });
    } catch (Unreachable _) {
      count(Loss.UNREACHABLE);
    }
  }

  private void attach(StatefulRedisPubSubConnection<String, byte[]> redis) {
    redis.addListener(
        new RedisPubSubAdapter<>() {
          @Override
          public void message(String channel, byte[] message) {
            if (listeners.channels().contains(channel)) {
              receive(channel, message);
            }
          }
        });
    subscribeToAll(redis);
  }

  /** Subscribing twice does no harm, so this is also how the link is checked. */
  private void subscribeToAll(StatefulRedisPubSubConnection<String, byte[]> redis) {
    redis.sync().subscribe(prefix + PROBE_CHANNEL);
    listeners.channels().forEach(channel -> redis.sync().subscribe(channel));
  }

  private void receive(String channel, byte[] message) {
    if (message.length == 0 || (message[0] != WHOLE && message[0] != SLIP)) {
      count(Loss.DAMAGED);
      return;
    }
    byte[] body = Arrays.copyOfRange(message, 1, message.length);
    if (message[0] == WHOLE) {
      listeners.tell(channel, body);
    } else {
      parcels.collect(body, whole -> listeners.tell(channel, whole));
    }
  }

  private void ifConnected(Consumer<StatefulRedisPubSubConnection<String, byte[]>> work) {
    try {
      listening.call(
          redis -> {
            work.accept(redis);
            return redis;
          });
    } catch (Unreachable _) {
      // The next connection subscribes to just the channels that then have listeners.
    }
  }

  private void count(Loss loss) {
    meters.counter("throng.bus.lost", "reason", loss.name().toLowerCase(Locale.ROOT)).increment();
  }
}
