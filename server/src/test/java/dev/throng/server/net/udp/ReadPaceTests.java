package dev.throng.server.net.udp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.zone.ZoneClock;
import java.util.HashSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadPaceTests {
  @ParameterizedTest
  // One read for each tick, and two to learn the rate.
  @CsvSource({"100, 212992, 32", "10000, 4194304, 32", "100000, 212992, 2100"})
  void readsComeBeforeEveryTickAndOtherwiseOnlyToSpareTheBuffer(
      long datagramsPerSecond, int bufferBytes, int mostReadsPerSecond) {
    var pace = new ReadPace(bufferBytes);
    var ticksServed = new HashSet<Long>();
    int reads = 0;
    long pause = 100_000;
    for (long now = pause; now < 1_000_000_000; now += pause, reads++) {
      int waiting = (int) Math.ceilDiv(pause * datagramsPerSecond, 1_000_000_000);
      assertThat(waiting * 2_048).isLessThan(bufferBytes);
      if (ZoneClock.tickAt(now + 3_000_000) > ZoneClock.tickAt(now)) {
        ticksServed.add(ZoneClock.tickAt(now));
      }
      pause = pace.pauseNanos(waiting, now);
    }
    assertThat(ticksServed).hasSize(30);
    assertThat(reads).isLessThanOrEqualTo(mostReadsPerSecond);
  }
}
