package dev.throng.server.shared.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.MaintNotificationsConfig;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisCommandExecutionException;
import io.lettuce.core.RedisException;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.SocketOptions;
import io.lettuce.core.SslOptions;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.api.sync.RedisCommands;
import io.lettuce.core.codec.ByteArrayCodec;
import io.lettuce.core.codec.RedisCodec;
import io.lettuce.core.codec.StringCodec;
import io.lettuce.core.metrics.CommandLatencyRecorder;
import io.lettuce.core.output.ArrayOutput;
import io.lettuce.core.protocol.CommandType;
import io.lettuce.core.protocol.ProtocolVersion;
import io.lettuce.core.pubsub.StatefulRedisPubSubConnection;
import io.lettuce.core.resource.ClientResources;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;

/** Makes connections, and tries on each what will be asked of it. */
final class Connector implements AutoCloseable {
  private static final RedisCodec<String, byte[]> CODEC =
      RedisCodec.of(StringCodec.UTF8, ByteArrayCodec.INSTANCE);
  private static final byte[] STANDALONE = "standalone".getBytes(UTF_8);
  private static final int THREADS = 2; // The fewest that Lettuce takes.
  private static final int MAX_UNANSWERED = 20_000;

  /** The errors of a server that will serve once it is less busy, or has been promoted. */
  private static final Pattern PASSING =
      Pattern.compile("LOADING|BUSY|READONLY|MASTERDOWN|OOM|max number of clients");

  private static final String PROBE =
      """
      redis.call('SET', KEYS[1], redis.call('TIME')[1], 'PX', 1000)
      return redis.call('GETDEL', KEYS[1])
      """;

  private final RedisUrl url;
  private final ClientResources resources;
  private final RedisClient client;

  Connector(RedisUrl url) throws IOException {
    this.url = url;
    SslOptions tls = url.tls();
    resources =
        ClientResources.builder()
            .ioThreadPoolSize(THREADS)
            .computationThreadPoolSize(THREADS)
            .commandLatencyRecorder(CommandLatencyRecorder.disabled())
            .build();
    client = RedisClient.create(resources, url.uri());
    client.setOptions(
        ClientOptions.builder()
            .autoReconnect(false)
            .disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS)
            .requestQueueSize(MAX_UNANSWERED)
            .protocolVersion(ProtocolVersion.RESP3)
            .maintNotificationsConfig(MaintNotificationsConfig.disabled())
            .socketOptions(SocketOptions.builder().connectTimeout(Link.TIMEOUT).build())
            .sslOptions(tls)
            .build());
  }

  /** Whether the failure is one that waiting will not mend. */
  static boolean isRefusal(Throwable failure) {
    return switch (Link.rootOf(failure)) {
      case RedisCommandExecutionException e -> !PASSING.matcher(Link.reason(e)).find();
      case GeneralSecurityException _ -> true;
      case SSLHandshakeException e -> Link.reason(e).contains("alert");
      case SSLException e -> Link.reason(e).contains("not an SSL/TLS record");
      default -> false;
    };
  }

  StatefulRedisConnection<String, byte[]> forCommands() {
    return prepared(client.connect(CODEC), connection -> probe(connection.sync()));
  }

  StatefulRedisPubSubConnection<String, byte[]> forListening(
      Consumer<StatefulRedisPubSubConnection<String, byte[]>> preparation) {
    return prepared(client.connectPubSub(CODEC), preparation);
  }

  @Override
  public void close() {
    client.shutdownAsync(0, 2, TimeUnit.SECONDS).join(); // Even on a thread that is interrupted.
    resources.shutdown(0, 2, TimeUnit.SECONDS).awaitUninterruptibly();
  }

  private void probe(RedisCommands<String, byte[]> redis) {
    boolean standalone =
        redis.dispatch(CommandType.HELLO, new ArrayOutput<>(CODEC)).stream()
            .anyMatch(field -> field instanceof byte[] text && Arrays.equals(text, STANDALONE));
    if (!standalone) {
      throw new RedisCommandExecutionException(
          "Redis Cluster and Sentinel are not supported; give the address of one primary");
    }
    redis.eval(PROBE, ScriptOutputType.VALUE, url.keyPrefix() + "probe");
    redis.publish(url.channelPrefix() + RedisBus.PROBE_CHANNEL, new byte[0]);
  }

  private static <C extends StatefulRedisConnection<String, byte[]>> C prepared(
      C connection, Consumer<C> preparation) {
    try {
      preparation.accept(connection);
      return connection;
    } catch (RuntimeException e) {
      connection.close();
      throw e instanceof RedisException ? e : new RedisException(e);
    }
  }
}
