package dev.throng.server.store;

import dev.throng.engine.Input.MailChanged;
import dev.throng.server.peers.Alarms;
import dev.throng.server.peers.Peers;
import dev.throng.server.store.lane.MailNotices;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Carries news of mailboxes between nodes. Whoever makes a change only notes it, and it goes out
 * later with any others. One that is lost costs a player no more than the chime.
 */
final class MailRelay {
  static final int MOST_WAITING = 10_000;
  static final int MOST_AT_ONCE = 500;

  private static final Duration DELAY = Duration.ofMillis(100);

  record Batch(String from, List<MailChanged> notices) {}

  private static final Peers.Topic<Batch> TOPIC = new Peers.Topic<>("mail", Batch.class);

  private final Peers peers;
  private final Alarms alarms;
  private final Counter sent;
  private final Counter dropped;
  private final Map<Long, MailChanged> waiting = new LinkedHashMap<>();

  private MailRelay(Peers peers, Alarms alarms, MeterRegistry meters) {
    this.peers = peers;
    this.alarms = alarms;
    sent = meters.counter("throng.store.mail.notices", "result", "sent");
    dropped = meters.counter("throng.store.mail.notices", "result", "dropped");
  }

  static void join(MailNotices notices, Peers peers, Alarms alarms, MeterRegistry meters) {
    peers.hear(
        TOPIC,
        batch -> {
          if (!batch.from().equals(peers.self())) {
            batch.notices().forEach(notices::deliver);
          }
        });
    notices.copyTo(new MailRelay(peers, alarms, meters)::note);
  }

  private synchronized void note(MailChanged notice) {
    if (waiting.size() >= MOST_WAITING && !waiting.containsKey(notice.characterId())) {
      dropped.increment();
      return;
    }
    boolean first = waiting.isEmpty();
    waiting.merge(notice.characterId(), notice, MailNotices::merge);
    if (first) {
      alarms.after(DELAY, this::send);
    }
  }

  private void send() {
    List<MailChanged> all = take();
    for (int i = 0; i < all.size(); i += MOST_AT_ONCE) {
      peers.announce(
          TOPIC, new Batch(peers.self(), all.subList(i, Math.min(i + MOST_AT_ONCE, all.size()))));
    }
    sent.increment(all.size());
  }

  private synchronized List<MailChanged> take() {
    List<MailChanged> all = List.copyOf(waiting.values());
    waiting.clear();
    return all;
  }
}
