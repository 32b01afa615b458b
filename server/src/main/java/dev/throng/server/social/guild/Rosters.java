package dev.throng.server.social.guild;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.store.social.guild.Charter;
import dev.throng.server.store.social.guild.GuildStore;
import dev.throng.server.store.social.guild.GuildStore.Line;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The rosters that are open on this node. Each is read once for all who watch it. */
final class Rosters {
  private static final int READ_EVERY_MS = 500;

  /** They share the pool with actions, and after a move every open roster is wanted at once. */
  private static final int MOST_READING = 2;

  /** Beside the parts that are shared. It bounds what a tick encodes, to about 800 kB. */
  private static final int PARTS_IN_A_TICK = 64;

  private static final int PATIENCE_MS = 8_000;
  private static final Answer UNREAD =
      new Answer(Verdict.BUSY, "The roster cannot be read just now.");

  private static final class Feed {
    final long guild;
    final Roll roll;
    final long sinceMs;

    /** With null for one who waits for the first read. */
    final Map<Guest, @Nullable Watch> watchers = new LinkedHashMap<>();

    /** Whether it could be read for the first time. */
    final CompletableFuture<Boolean> opened = new CompletableFuture<>();

    long version;
    boolean stale = true;
    boolean reading;
    long readAtMs = Long.MIN_VALUE;
    long firstExpiryMs = Long.MAX_VALUE;

    Feed(Charter charter, Society society) {
      guild = charter.id();
      version = charter.version();
      roll = new Roll(society.census());
      sinceMs = society.nowMs();
    }
  }

  private final Society society;
  private final GuildStore store;
  private final Counter reads;
  private final Counter failures;

  /** By guild. The one that was read last is last, so that none can starve another. */
  private final Map<Long, Feed> feeds = new LinkedHashMap<>();

  private final Map<Guest, Feed> watched = new HashMap<>();

  /** They take turns. */
  private final Set<Watch> behind = new LinkedHashSet<>();

  private Set<Long> sighted = new HashSet<>();
  private int reading;
  private int partsLeft = PARTS_IN_A_TICK;

  Rosters(Society society, GuildStore store) {
    this.society = society;
    this.store = store;
    MeterRegistry meters = society.means().meters();
    reads = meters.counter("throng.guilds.roster.reads");
    failures = meters.counter("throng.social.read.failures", "feature", "guild_roster");
    Gauge.builder("throng.guilds.roster.watchers", watched::size).register(meters);
  }

  CompletableFuture<Answer> open(Guest guest, Charter guild) {
    Feed feed = feeds.computeIfAbsent(guild.id(), _ -> new Feed(guild, society));
    watched.put(guest, feed);
    behind.remove(feed.watchers.put(guest, null));
    read();
    return feed.opened.thenApply(
        read -> {
          if (read && feed.watchers.containsKey(guest)) {
            var watch = new Watch(guest, feed.roll);
            feed.watchers.put(guest, watch);
            behind.add(watch);
            catchUp();
          }
          return read ? Answer.DONE : UNREAD;
        });
  }

  void close(Guest guest) {
    Feed feed = watched.remove(guest);
    if (feed != null) {
      behind.remove(feed.watchers.remove(guest));
      if (feed.watchers.isEmpty()) {
        feeds.remove(feed.guild);
        feed.opened.complete(false);
      }
    }
  }

  /** A guest has been read, and is in this guild or none. */
  void learn(Guest guest, @Nullable Charter guild) {
    Feed own = watched.get(guest);
    if (own != null && (guild == null || guild.id() != own.guild)) {
      close(guest);
    }
    Feed feed = guild == null ? null : feeds.get(guild.id());
    if (guild != null && feed != null) {
      feed.stale |= guild.version() != feed.version;
      feed.version = guild.version();
    }
  }

  void sighted(long character) {
    if (!feeds.isEmpty()) {
      sighted.add(character);
    }
  }

  void tick() {
    long wallMs = society.wallMs();
    for (Feed feed : List.copyOf(feeds.values())) {
      feed.stale |= wallMs >= feed.firstExpiryMs;
      feed.roll.sighted(sighted, wallMs);
      publish(feed);
      if (!feed.opened.isDone() && society.nowMs() - feed.sinceMs >= PATIENCE_MS) {
        List.copyOf(feed.watchers.keySet()).forEach(this::close);
      }
    }
    sighted = new HashSet<>();
    partsLeft = PARTS_IN_A_TICK;
    catchUp();
    read();
  }

  /** Starts the reads that are due. */
  void read() {
    long nowMs = society.nowMs();
    feeds.values().stream()
        .filter(feed -> feed.stale && !feed.reading && nowMs >= feed.readAtMs)
        .limit(MOST_READING - reading)
        .toList()
        .forEach(this::read);
  }

  private void read(Feed feed) {
    feeds.remove(feed.guild);
    feeds.put(feed.guild, feed);
    feed.stale = false;
    feed.reading = true;
    feed.readAtMs = society.nowMs() + READ_EVERY_MS;
    feed.firstExpiryMs = Long.MAX_VALUE;
    reading++;
    reads.increment();
    long wallMs = society.wallMs();
    var _ =
        society
            .aside(() -> store.roster(feed.guild, wallMs))
            .whenComplete(
                (lines, _) -> {
                  reading--;
                  feed.reading = false;
                  if (lines == null) {
                    failures.increment();
                    feed.stale = true;
                  } else {
                    take(feed, lines);
                  }
                  read();
                });
  }

  private void take(Feed feed, List<Line> lines) {
    feed.roll.replace(lines, society.wallMs());
    feed.firstExpiryMs =
        lines.stream()
            .filter(line -> line.rank() == 0)
            .mapToLong(Line::expiryMs)
            .min()
            .orElse(Long.MAX_VALUE);
    publish(feed);
    feed.opened.complete(true);
  }

  private void publish(Feed feed) {
    Set<String> changes = feed.roll.takeChanges();
    if (changes.isEmpty() || !feed.opened.isDone()) {
      return;
    }
    var shared = new Watch.Part(feed.roll, changes, false);
    for (Watch watch : feed.watchers.values()) {
      if (watch != null) {
        watch.follow(changes, shared);
        if (watch.isBehind()) {
          behind.add(watch);
        }
      }
    }
  }

  /** A part each, in turn. */
  private void catchUp() {
    for (Watch watch : behind.stream().limit(partsLeft).toList()) {
      partsLeft--;
      behind.remove(watch);
      watch.catchUp();
      if (watch.isBehind()) {
        behind.add(watch);
      }
    }
  }
}
