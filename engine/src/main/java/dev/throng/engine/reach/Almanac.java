package dev.throng.engine.reach;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Stage;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.rules.Schedule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Says when schedules come round. For one that runs once for the realm, the realm's first zone asks
 * the store how far it has been seen to: at the start, at each of its times, and after any failure.
 */
final class Almanac {
  private static final int RETRY_TICKS = 5 * TICKS_PER_SECOND;

  /** A clock that goes back further was wrong, and its times are not waited out. */
  private static final long LONGEST_SETBACK_MS = 60 * 60 * 1_000;

  private static final long UNDER_WAY = Long.MAX_VALUE;

  private final transient Stage stage;
  private final transient Consumer<News> news;
  private final transient Consumer<Errand> errands;

  /** The times up to this have been told. It is 0 before the first tick. */
  private long throughMs;

  /** When to ask the store about each schedule that may be owed a run. */
  private final SortedMap<String, Long> checkAtTick = new TreeMap<>();

  private boolean keepsRealm;

  /** Each schedule's first time after {@link #throughMs}. */
  private final transient Map<String, Long> nextMs = new HashMap<>();

  Almanac(Stage stage, Consumer<News> news, Consumer<Errand> errands) {
    this.stage = stage;
    this.news = news;
    this.errands = errands;
  }

  void rewire() {
    nextMs.clear();
  }

  /** Says whether this is the zone that runs what is for the whole realm. */
  void keepRealm(boolean keeps) {
    keepsRealm = keeps;
    stage.rules().schedules().values().forEach(this::checkSoon);
  }

  void advance() {
    long nowMs = stage.wallMs();
    if (throughMs == 0 || nowMs < throughMs - LONGEST_SETBACK_MS) {
      throughMs = nowMs;
      nextMs.clear();
    }
    for (Schedule schedule : stage.rules().schedules().values()) {
      if (nowMs >= nextMs.computeIfAbsent(schedule.id(), _ -> schedule.nextAfter(throughMs))) {
        nextMs.remove(schedule.id());
        checkSoon(schedule);
        if (!schedule.once()) {
          news.accept(new News.Due(schedule.id(), schedule.latestBy(nowMs)));
        }
      }
    }
    throughMs = Math.max(throughMs, nowMs);
    for (String id :
        checkAtTick.isEmpty() ? List.<String>of() : List.copyOf(checkAtTick.keySet())) {
      if (onceOnly(id) == null) {
        checkAtTick.remove(id);
      } else if (stage.now() >= checkAtTick.getOrDefault(id, UNDER_WAY)) {
        checkAtTick.put(id, UNDER_WAY);
        errands.accept(new Errand(new Ask.LastRun(id, nowMs), new Errand.Checking(id)));
      }
    }
  }

  /** Takes the store's word. However many times have been missed, they get one run. */
  void seenTo(String id, long doneMs) {
    Schedule schedule = onceOnly(id);
    long dueMs = schedule == null ? doneMs : schedule.latestBy(throughMs);
    if (dueMs > doneMs) {
      news.accept(new News.DueOnce(id, dueMs));
    } else {
      checkAtTick.remove(id);
    }
  }

  void retry(String id) {
    checkAtTick.put(id, stage.now() + RETRY_TICKS);
  }

  private void checkSoon(Schedule schedule) {
    if (keepsRealm && schedule.once()) {
      checkAtTick.putIfAbsent(schedule.id(), stage.now());
    }
  }

  /** Null if a reload has taken it away. */
  private @Nullable Schedule onceOnly(String id) {
    Schedule schedule = stage.rules().schedules().get(id);
    return keepsRealm && schedule != null && schedule.once() ? schedule : null;
  }
}
