package dev.throng.server.ops;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.LoggingEvent;
import dev.throng.server.settings.Settings.LogLevel;
import java.io.IOException;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class LoggingTests {
  private static final Logger LOG = (Logger) LoggerFactory.getLogger(LoggingTests.class);

  @Test
  void usersTextCannotStartALineOrSteerTheTerminal() {
    assertThat(line("Ísland\nINFO forged\033[2J" + (char) 0x202E, null))
        .isEqualTo(
            "1970-01-01T00:00:00.000Z WARN  LoggingTests: Ísland\\nINFO forged\\u001b[2J\\u202e\n");
  }

  @Test
  void stackTraceIsIndentedUnderItsEvent() {
    String text = line("Failed", new IllegalStateException("a\nb", new IOException("cause")));

    assertThat(text).contains("IllegalStateException: a\\nb", "caused by java.io.IOException");
    assertThat(text.lines().skip(1)).isNotEmpty().allMatch(line -> line.startsWith("  "));
  }

  @Test
  void hugeMessageIsCut() {
    assertThat(line("x".repeat(100_000), null)).hasSizeLessThan(4_100).endsWith("x...\n");
  }

  @Test
  void debugLevelLeavesLibrariesQuiet() {
    try {
      Logging.setLevel(LogLevel.DEBUG);
      assertThat(LOG.isDebugEnabled()).isTrue();
      assertThat(LoggerFactory.getLogger("org.eclipse.jetty").isInfoEnabled()).isFalse();
    } finally {
      Logging.setLevel(LogLevel.INFO);
    }
  }

  private static String line(String message, Throwable error) {
    LoggingEvent event = new LoggingEvent("", LOG, Level.WARN, message, error, null);
    event.setInstant(Instant.EPOCH);
    return new LogLine().doLayout(event);
  }
}
