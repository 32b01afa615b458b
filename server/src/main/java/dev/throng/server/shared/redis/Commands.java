package dev.throng.server.shared.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.SetArgs;
import io.lettuce.core.api.StatefulRedisConnection;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The commands that are used on keys, each of which gets the cluster's prefix. */
final class Commands {
  private final Link<StatefulRedisConnection<String, byte[]>> link;
  private final String prefix;

  Commands(Link<StatefulRedisConnection<String, byte[]>> link, String prefix) {
    this.link = link;
    this.prefix = prefix;
  }

  void set(String key, byte[] value, Duration lifetime) {
    SetArgs expiry = SetArgs.Builder.px(Math.max(1, lifetime.toMillis()));
    link.call(redis -> redis.sync().set(prefix + key, value, expiry));
  }

  Optional<byte[]> get(String key) {
    return link.call(redis -> Optional.ofNullable(redis.sync().get(prefix + key)));
  }

  Optional<byte[]> take(String key) {
    return link.call(redis -> Optional.ofNullable(redis.sync().getdel(prefix + key)));
  }

  /**
   * Runs a script that takes and gives whole numbers. It is sent each time, which costs little and
   * leaves nothing to put back after a restart.
   */
  List<Long> run(String script, List<String> keys, List<Long> arguments) {
    String[] names = keys.stream().map(key -> prefix + key).toArray(String[]::new);
    byte[][] values =
        arguments.stream().map(number -> number.toString().getBytes(UTF_8)).toArray(byte[][]::new);
    return link.call(redis -> redis.sync().eval(script, ScriptOutputType.MULTI, names, values));
  }
}
