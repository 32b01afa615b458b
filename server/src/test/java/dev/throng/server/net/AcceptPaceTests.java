package dev.throng.server.net;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.embedded.EmbeddedChannel;
import org.junit.jupiter.api.Test;

class AcceptPaceTests {
  private final EmbeddedChannel listener = new EmbeddedChannel();
  private boolean handsFull;
  private final AcceptPace pace = new AcceptPace(() -> handsFull);

  AcceptPaceTests() {
    listener.freezeTime();
  }

  @Test
  void nodeAtEaseTakesBatchAfterBatch() {
    for (int i = 0; i < 3; i++) {
      assertThat(acceptAllThatMay()).isEqualTo(AcceptPace.BATCH);
      pass(2);
    }
  }

  @Test
  void crowdWaitsUntilTheNodeHasAHandFree() {
    handsFull = true;
    acceptAllThatMay();
    pass(20);
    assertThat(acceptAllThatMay()).isZero();

    handsFull = false;
    pass(2);
    assertThat(acceptAllThatMay()).isEqualTo(AcceptPace.BATCH);
  }

  @Test
  void nodeThatIsNeverAtEaseStillTakesSome() {
    handsFull = true;
    acceptAllThatMay();
    pass(AcceptPace.LONGEST_PAUSE_MS - 1);
    assertThat(acceptAllThatMay()).isZero();

    pass(1);
    assertThat(acceptAllThatMay()).isEqualTo(AcceptPace.BATCH);
  }

  private int acceptAllThatMay() {
    int accepted = 0;
    for (; listener.config().isAutoRead() && accepted < 1_000; accepted++) {
      pace.count(listener);
    }
    return accepted;
  }

  private void pass(int ms) {
    for (int i = 0; i < ms; i++) {
      listener.advanceTimeBy(1, MILLISECONDS);
      listener.runScheduledPendingTasks();
    }
  }
}
