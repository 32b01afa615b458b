package dev.throng.server.store.lane;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.throng.engine.Input.MailChanged;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Passes news of mailboxes to the characters on this node. Any thread. */
public final class MailNotices implements Consumer<MailChanged> {
  private final Map<Long, Consumer<MailChanged>> watchers = new HashMap<>();

  /** What has come for those on their way in, whose claims may have counted too early. */
  private final Map<Long, Optional<MailChanged>> missed =
      Caffeine.newBuilder()
          .maximumSize(100_000)
          .expireAfterWrite(Duration.ofMinutes(5))
          .executor(Runnable::run)
          .<Long, Optional<MailChanged>>build()
          .asMap();

  private volatile Consumer<MailChanged> elsewhere = _ -> {};

  synchronized void expect(long characterId) {
    missed.put(characterId, Optional.empty());
  }

  /** Returns what ends the watch. */
  synchronized Runnable watch(long characterId, Consumer<MailChanged> watcher) {
    watchers.put(characterId, watcher);
    missed.getOrDefault(characterId, Optional.empty()).ifPresent(watcher);
    missed.remove(characterId);
    return () -> {
      synchronized (this) {
        watchers.remove(characterId, watcher);
      }
    };
  }

  /** From now on, hands out each change that is made on this node. The listener must not block. */
  public void copyTo(Consumer<MailChanged> listener) {
    elsewhere = listener;
  }

  /** Takes a change that this node has made. */
  @Override
  public void accept(MailChanged notice) {
    elsewhere.accept(notice);
    deliver(notice);
  }

  /** Takes a change that any node has made, and hands it out to no other. */
  public synchronized void deliver(MailChanged notice) {
    missed.computeIfPresent(
        notice.characterId(),
        (_, earlier) -> Optional.of(earlier.map(first -> merge(first, notice)).orElse(notice)));
    watchers.getOrDefault(notice.characterId(), _ -> {}).accept(notice);
  }

  /** One notice that says as much as two for the same character. */
  public static MailChanged merge(MailChanged earlier, MailChanged later) {
    return new MailChanged(
        later.characterId(), later.unread(), earlier.arrived() || later.arrived());
  }
}
