package dev.throng.server.social.chat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.social.chat.History.Kept;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import org.junit.jupiter.api.Test;

class HistoryTests {
  private final Counter evictions = new SimpleMeterRegistry().counter("evictions");

  /** It has room for four lines, and for three under one key. */
  private final History<String> history = new History<>(3, 5_000, evictions);

  @Test
  void busyKeyKeepsItsLatestAndTheQuietestGivesWay() {
    history.add("old", line(1));
    for (int id = 2; id <= 6; id++) {
      history.add("busy", line(id));
    }
    assertThat(ids("old")).containsExactly(1L);

    history.add("new", line(7));

    assertThat(ids("old")).isEmpty();
    assertThat(ids("busy")).containsExactly(4L, 5L, 6L);
    assertThat(evictions.count()).isOne();
    assertThat(history.bytes()).isLessThanOrEqualTo(5_000);
  }

  @Test
  void inheritedLinesComeFirstOnceAndWithinTheLimits() {
    history.add("world", line(4));
    history.inherit("world", List.of(line(1), line(2), line(3), line(4)));
    history.inherit("map", List.of(line(5), line(6)));

    assertThat(ids("world")).containsExactly(2L, 3L, 4L);
    assertThat(ids("map")).containsExactly(6L);
    history.expire(7);
    assertThat(history.bytes()).isZero();
  }

  private List<Long> ids(String key) {
    return history.of(key).stream().map(kept -> kept.line().id()).toList();
  }

  private static Kept line(long id) {
    return new Kept(new Line("", id, 0, 0, 0, new byte[1_000]), id);
  }
}
