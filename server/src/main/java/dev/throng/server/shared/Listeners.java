package dev.throng.server.shared;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Who in this process listens to which channel, in the order in which they began. */
public final class Listeners {
  private static final Logger LOG = LoggerFactory.getLogger(Listeners.class);

  private final Map<String, List<Consumer<byte[]>>> byChannel = new ConcurrentHashMap<>();

  public void add(String channel, Consumer<byte[]> listener) {
    byChannel.merge(
        channel,
        List.of(listener),
        (earlier, added) -> Stream.concat(earlier.stream(), added.stream()).toList());
  }

  public void remove(String channel, Consumer<byte[]> listener) {
    byChannel.computeIfPresent(
        channel,
        (_, all) -> {
          List<Consumer<byte[]>> rest = all.stream().filter(one -> !one.equals(listener)).toList();
          return rest.isEmpty() ? null : rest;
        });
  }

  /** A view of those that have a listener. */
  public Set<String> channels() {
    return byChannel.keySet();
  }

  /** One that fails keeps the message from no other. */
  public void tell(String channel, byte[] message) {
    for (Consumer<byte[]> listener : byChannel.getOrDefault(channel, List.of())) {
      try {
        listener.accept(message);
      } catch (RuntimeException e) {
        LOG.error("A listener to {} failed", channel, e);
      }
    }
  }
}
