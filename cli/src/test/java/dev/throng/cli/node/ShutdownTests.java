package dev.throng.cli.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ShutdownTests {
  private final List<String> events = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Void> testEnded = new CompletableFuture<>();

  @AfterEach
  void releaseStuckParts() {
    testEnded.complete(null);
  }

  @Test
  void savesComeAfterTheGamesEndAndBeforeTheStoreClosesThoughAnApiHangs() throws IOException {
    Shutdown shutdown = new Shutdown(Duration.ofMinutes(1));
    shutdown.last(() -> events.add("store closed"));
    shutdown.first(testEnded::join);
    shutdown.saving(() -> events.add("games ended"));
    shutdown.flushing("characters", _ -> flushLeaving());

    shutdown.run();
    shutdown.run();

    assertThat(events).containsExactly("games ended", "flushed", "store closed");
  }

  @Test
  void stuckGameIsReportedAndTheRestIsStillFlushed() {
    Shutdown shutdown = new Shutdown(Duration.ofMillis(40));
    shutdown.saving(testEnded::join);
    shutdown.flushing("characters", _ -> flushLeaving(7L, 9L));

    assertThatIOException()
        .isThrownBy(shutdown::run)
        .withMessageStartingWith("the game did not stop")
        .withMessageEndingWith("not saved within 40ms: 7, 9");
  }

  @Test
  void charactersThatAStuckZoneKeptAreNamed() {
    Shutdown shutdown = new Shutdown(Duration.ofMinutes(1));
    Runnable endGames =
        () -> {
          throw new IllegalStateException("these characters were not saved: [7, 9]");
        };
    shutdown.saving(endGames);
    shutdown.flushing("characters", _ -> flushLeaving());

    assertThatIOException()
        .isThrownBy(shutdown::run)
        .withMessage("the game did not stop cleanly: these characters were not saved: [7, 9]");
    assertThat(events).containsExactly("flushed");
  }

  @Test
  void stuckZoneFailsBothProbesUntilTheStopBegins() {
    Probes probes = new Probes();
    assertThat(probes.whyUnhealthy()).isEmpty();
    assertThat(probes.whyNotReady()).containsExactly("the node is starting");

    probes.running(() -> false, List::of);
    assertThat(probes.whyUnhealthy()).isNotEmpty().isEqualTo(probes.whyNotReady());

    probes.stopping();
    assertThat(probes.whyUnhealthy()).isEmpty();
    assertThat(probes.whyNotReady()).containsExactly("the node is stopping");
  }

  private List<Long> flushLeaving(Long... unsaved) {
    events.add("flushed");
    return List.of(unsaved);
  }
}
