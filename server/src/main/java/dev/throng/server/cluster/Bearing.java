package dev.throng.server.cluster;

import dev.throng.engine.Sources;
import dev.throng.server.game.ContentVersion;
import dev.throng.server.zone.Presence;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Works out what a node says of itself. Only the thread that renews its lease uses it. */
final class Bearing {
  /** Of each new reading, so that one slow second does not turn new zones away. */
  private static final double WEIGHT = 0.3;

  private final Means means;
  private final ToIntFunction<String> population;
  private final ToIntFunction<String> room;
  private final LongSupplier busyNanos;
  private long readAtNanos;
  private long busyAtReadingNanos;
  private double busy;
  private @Nullable Sources versioned;
  private String content = "";
  private long contentSinceMs;

  Bearing(
      Means means,
      ToIntFunction<String> population,
      ToIntFunction<String> room,
      LongSupplier busyNanos) {
    this.room = room;
    this.means = means;
    this.population = population;
    this.busyNanos = busyNanos;
    readAtNanos = means.nanos().getAsLong();
  }

  Member.Standing standing(boolean open, boolean surplus) {
    readLoad();
    readContent();
    var players = new TreeMap<String, Integer>();
    means.realms().forEach(realm -> players.put(realm.id(), population.applyAsInt(realm.id())));
    boolean unheard = !means.shared().whyNotReady().isEmpty();
    int least = players.keySet().stream().mapToInt(room).min().orElse(Presence.ANY_NUMBER);
    Integer limit = least == Presence.ANY_NUMBER ? null : least;
    // Its ticks may be short while its sending is not, and new zones should go elsewhere.
    return new Member.Standing(
        open, limit == null ? busy : 1, players, content, contentSinceMs, surplus, unheard, limit);
  }

  private void readLoad() {
    long nowNanos = means.nanos().getAsLong();
    long totalNanos = busyNanos.getAsLong();
    if (nowNanos != readAtNanos) {
      busy +=
          WEIGHT
              * (Math.min(1, (double) (totalNanos - busyAtReadingNanos) / (nowNanos - readAtNanos))
                  - busy);
      readAtNanos = nowNanos;
      busyAtReadingNanos = totalNanos;
    }
  }

  @SuppressWarnings("ReferenceEquality") // Comparing the files would cost as much as hashing them.
  private void readContent() {
    Sources sources = means.game().get().sources();
    if (sources != versioned) {
      versioned = sources;
      content = ContentVersion.of(sources);
      contentSinceMs = means.wallClock().millis();
    }
  }
}
