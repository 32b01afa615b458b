package dev.throng.server.reach;

import dev.throng.content.document.ValueJson;
import dev.throng.engine.Input;
import dev.throng.engine.remote.Ask;
import dev.throng.server.peers.Peers;
import dev.throng.server.zone.ZoneId;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries scripts' broadcasts to the zones of every node. */
final class Broadcasts {
  /** The data is JSON of its own, so that it comes back with the same types. */
  record Notice(
      String sender,
      long serial,
      String realm,
      String fromMap,
      @Nullable String toMap,
      String name,
      String data) {}

  private static final Peers.Topic<Notice> TOPIC = new Peers.Topic<>("broadcast", Notice.class);

  private final Peers peers;

  /** By an identity of their own, since two runs of one zone may overlap. */
  private final Map<Object, Listener> listeners = new ConcurrentHashMap<>();

  private long serial;

  private record Listener(ZoneId zone, Consumer<Input> inbox) {}

  Broadcasts(Peers peers) {
    this.peers = peers;
    peers.hear(TOPIC, this::deliver);
  }

  /** Gives what ends it. */
  Runnable listen(ZoneId zone, Consumer<Input> inbox) {
    var key = new Object();
    listeners.put(key, new Listener(zone, inbox));
    return () -> listeners.remove(key);
  }

  void send(ZoneId from, Ask.Broadcast broadcast) {
    String data = ValueJson.write(broadcast.data());
    synchronized (this) { // Zones ignore a serial that has been overtaken.
      peers.announce(
          TOPIC,
          new Notice(
              peers.self(),
              ++serial,
              from.realm(),
              from.map(),
              broadcast.map(),
              broadcast.name(),
              data));
    }
  }

  private void deliver(Notice notice) {
    var input =
        new Input.Heard(
            notice.sender(),
            notice.serial(),
            notice.name(),
            ValueJson.read(notice.data()),
            notice.fromMap());
    for (Listener listener : listeners.values()) {
      ZoneId zone = listener.zone();
      if (zone.realm().equals(notice.realm())
          && (notice.toMap() == null || zone.map().equals(notice.toMap()))) {
        listener.inbox().accept(input);
      }
    }
  }
}
