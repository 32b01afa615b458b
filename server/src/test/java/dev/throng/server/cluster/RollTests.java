package dev.throng.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RollTests {
  @Test
  void crowdThatAsksDuringOneReadSharesTheNext() throws Exception {
    var reads = new AtomicInteger();
    var answers = new CompletableFuture<Void>();
    Directory slow =
        Tapped.directory(
            new MemoryDirectory(() -> 0),
            _ -> {
              reads.incrementAndGet();
              answers.join();
            });
    var roll = new Roll(slow, () -> 0);

    List<Thread> crowd = Stream.generate(() -> blockedIn(roll::refresh)).limit(10).toList();
    answers.complete(null);
    for (Thread asker : crowd) {
      asker.join();
    }

    assertThat(reads).hasValue(2);
  }

  private static Thread blockedIn(Runnable call) {
    Thread thread = Thread.ofPlatform().daemon().start(call);
    while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
      Thread.onSpinWait();
    }
    return thread;
  }
}
