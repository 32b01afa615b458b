package dev.throng.server.social.moderation;

import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.message.Mute;
import dev.throng.server.peers.Peers;
import dev.throng.server.social.Bars;
import dev.throng.server.social.Feature;
import dev.throng.server.social.Society;
import dev.throng.server.store.social.moderation.Role;
import dev.throng.server.store.social.moderation.Sanction;
import dev.throng.server.store.social.moderation.Sanctions;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a node's mutes, bars and roles as the database has them. It looks when it is told to, and
 * every two seconds in case that word was lost.
 */
final class Watch {
  static final int POLL_MS = 2_000;

  /** It says only that there is something to read. */
  static final Peers.Topic<String> CHANGED = new Peers.Topic<>("moderation", String.class);

  /** The same for one node, which answers once it has read. */
  static final Peers.Call<String, Boolean> CATCH_UP =
      new Peers.Call<>("moderation-catch-up", String.class, Boolean.class);

  private static final int TIDY_EVERY_MS = 60_000;
  private static final long UNREAD = -1;

  private final Society society;
  private final Sanctions sanctions;
  private final LongConsumer onMute;
  private final LongConsumer onRole;
  private final Counter failures;
  private volatile long version = UNREAD;
  private Map<Long, Role> roles = Map.of();
  private boolean looking;

  /** Completes after a look that is yet to begin; null if nobody has asked for one. */
  private @Nullable CompletableFuture<Boolean> next;

  private long pollAtMs = Long.MIN_VALUE;
  private long tidyAtMs = Long.MIN_VALUE;

  /** The listeners hear of each account whose mute, or role, has changed. */
  Watch(Society society, Sanctions sanctions, LongConsumer onMute, LongConsumer onRole) {
    this.society = society;
    this.sanctions = sanctions;
    this.onMute = onMute;
    this.onRole = onRole;
    MeterRegistry meters = society.means().meters();
    failures = meters.counter("throng.moderation.poll.failures");
    Gauge.builder("throng.moderation.mutes", society.mutes()::size).register(meters);
    Peers peers = society.means().peers();
    peers.hear(
        CHANGED,
        _ -> {
          var _ = lookFromAnyThread();
        });
    peers.answer(CATCH_UP, _ -> lookFromAnyThread());
  }

  Role roleOf(long accountId) {
    return roles.getOrDefault(accountId, Role.PLAYER);
  }

  /** For a feature's read, so that no guest settles before the node knows who is muted. */
  Runnable readIfNever() {
    if (version != UNREAD) {
      return Feature.NOTHING;
    }
    Optional<Sanctions.News> news = fetch();
    return () -> news.ifPresent(this::take);
  }

  /** Tells every node of a change, and completes once this one has tried to read it. */
  CompletableFuture<Boolean> spread() {
    society.means().peers().announce(CHANGED, "");
    return look();
  }

  void tick(long nowMs) {
    if (nowMs >= pollAtMs) {
      pollAtMs = nowMs + POLL_MS;
      var _ = look();
    }
    if (nowMs >= tidyAtMs) {
      tidyAtMs = nowMs + TIDY_EVERY_MS;
      society.mutes().expire(society.wallMs());
      society.bars().expire(society.wallMs());
    }
  }

  private CompletableFuture<Boolean> lookFromAnyThread() {
    return CompletableFuture.completedFuture(true).thenComposeAsync(_ -> look(), society.thread());
  }

  /** Says whether the database answered. */
  private CompletableFuture<Boolean> look() {
    CompletableFuture<Boolean> awaited = next == null ? new CompletableFuture<>() : next;
    next = awaited;
    advance();
    return awaited;
  }

  private void advance() {
    CompletableFuture<Boolean> awaited = next;
    if (looking || awaited == null) {
      return;
    }
    looking = true;
    next = null;
    var _ =
        society
            .aside(this::fetch)
            .thenAccept(news -> news.ifPresent(this::take))
            .whenComplete(
                (_, failure) -> {
                  looking = false;
                  if (failure != null) {
                    failures.increment();
                  }
                  awaited.complete(failure == null);
                  advance();
                });
  }

  private Optional<Sanctions.News> fetch() {
    return sanctions.since(version, Instant.ofEpochMilli(society.wallMs()));
  }

  private void take(Sanctions.News news) {
    if (news.version() <= version) {
      return; // A poll and the first read have crossed.
    }
    version = news.version();
    Set<Long> staff = new TreeSet<>(roles.keySet());
    staff.addAll(news.roles().keySet());
    staff.removeIf(account -> roleOf(account) == news.roles().get(account));
    roles = news.roles();
    news.changed().forEach(this::take);
    staff.forEach(onRole::accept);
  }

  private void take(Sanction sanction) {
    switch (sanction.kind()) {
      case MUTE -> mute(sanction);
      case KICK -> bar(sanction, Disconnect.Reason.KICKED);
      case BAN -> bar(sanction, Disconnect.Reason.BANNED);
    }
  }

  private void mute(Sanction sanction) {
    if (sanction.holdsAt(society.wallMs())) {
      Mute.Builder mute = Mute.newBuilder().setMuted(true).setUntilMs(sanction.untilMs());
      society.mutes().put(sanction.accountId(), mute.setReason(sanction.reason()).build());
    } else {
      society.mutes().remove(sanction.accountId());
    }
    onMute.accept(sanction.accountId());
  }

  /** Once no ticket from before it is left, the api role keeps the account out. */
  private void bar(Sanction sanction, Disconnect.Reason reason) {
    long staleMs = society.wallMs() + Sanctions.FRESH.toMillis();
    long untilMs = sanction.holdsAt(staleMs) ? staleMs : sanction.untilMs();
    Disconnect why =
        Disconnect.newBuilder().setReason(reason).setMessage(sanction.notice()).build();
    society.bars().put(sanction.accountId(), new Bars.Bar(why, sanction.login(), untilMs));
  }
}
