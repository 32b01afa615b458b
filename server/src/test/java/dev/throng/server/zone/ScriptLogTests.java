package dev.throng.server.zone;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class ScriptLogTests {
  private static final Logger LOGGER = (Logger) LoggerFactory.getLogger(ScriptLog.class);

  private final ListAppender<ILoggingEvent> lines = new ListAppender<>();
  private final MeterRegistry meters = new SimpleMeterRegistry();
  private final ScriptLog log = new ScriptLog("main", new ZoneMeters("main", meters));

  @BeforeEach
  void listen() {
    lines.start();
    LOGGER.addAppender(lines);
    LOGGER.setAdditive(false);
  }

  @AfterEach
  void stopListening() {
    LOGGER.detachAppender(lines);
    LOGGER.setAdditive(true);
  }

  @Test
  void neitherChatterNorARepeatedFailureHidesAnother() {
    log.advance(1);
    for (int i = 0; i < 1_000; i++) {
      log.said("{} %s " + i);
      log.failed("a.lua:1: again");
    }
    log.failed("b.lua:2: once");
    log.advance(1 + ScriptLog.WINDOW_SECONDS * TICKS_PER_SECOND);
    log.failed("a.lua:1: again");

    assertThat(lines.list)
        .map(ILoggingEvent::getFormattedMessage)
        .hasSize(ScriptLog.MOST_LINES + 4)
        .startsWith("In main, a script says: {} %s 0", "In main, a script failed: a.lua:1: again")
        .endsWith(
            "In main, a script failed: b.lua:2: once",
            "In main, 900 lines and 999 failures of scripts were repeated or too many to log",
            "In main, a script failed: a.lua:1: again");
    assertThat(meters.get("throng.scripts.lines.dropped").counter().count()).isEqualTo(1_899);
  }

  @Test
  void failuresThatAllDifferAreLimitedToo() {
    log.advance(1);
    IntStream.range(0, 1_000).forEach(i -> log.failed("a.lua:1: number " + i));

    assertThat(lines.list).hasSize(ScriptLog.MOST_FAILURES);
  }
}
