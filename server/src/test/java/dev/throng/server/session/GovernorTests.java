package dev.throng.server.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GovernorTests {
  private final Governor governor = new Governor(100);
  private long nowMs;

  @Test
  void nodeThatCanBearOneStepTriesTheOneBelowLessAndLessOften() {
    List<Long> triedAtMs = new ArrayList<>();
    while (nowMs < 60_000) {
      int before = governor.step();
      pass(before < 3);
      assertThat(governor.step()).isLessThanOrEqualTo(3);
      if (governor.step() < before) {
        triedAtMs.add(nowMs);
      }
    }
    assertThat(triedAtMs.get(1) - triedAtMs.get(0)).isLessThan(3_000);
    assertThat(triedAtMs.getLast() - triedAtMs.get(triedAtMs.size() - 2)).isBetween(8_000L, 9_000L);

    long calmFromMs = nowMs;
    while (governor.step() > 0) {
      pass(false);
    }
    assertThat(nowMs - calmFromMs)
        .as("once one step back has held, the rest are quick")
        .isLessThan(18_000);
  }

  @Test
  void nodeThatIsAlwaysALittleLateStillComesBackFromAStorm() {
    while (governor.room() > 0) {
      pass(true);
    }
    for (long untilMs = nowMs + 61_000; nowMs < untilMs; ) {
      governor.note(1);
      governor.review(nowMs += 500, 1_000);
    }
    assertThat(governor.step()).isZero();
  }

  private void pass(boolean late) {
    nowMs += 500;
    governor.note(late ? 2 : 0);
    governor.review(nowMs, 1_000);
  }
}
