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

  @Override
  public synchronized void accept(MailChanged notice) {
    missed.computeIfPresent(
        notice.characterId(),
        (id, earlier) -> {
          boolean arrived = notice.arrived() || earlier.filter(MailChanged::arrived).isPresent();
          return Optional.of(new MailChanged(id, notice.unread(), arrived));
        });
    watchers.getOrDefault(notice.characterId(), _ -> {}).accept(notice);
  }
}
