package dev.throng.server.settings;

import dev.throng.engine.schema.Checks;
import java.time.Duration;

/**
 * How zones are recorded for {@code throng replay}.
 *
 * @param checkpointEvery how far apart the places are at which a replay can start
 * @param window a ring holds at least this much, if its memory allows
 * @param memoryBytes for one zone's ring, or for what waits to be written
 * @param fileBytes at which a recording goes on in a new file
 * @param diskBytes for all recordings; the oldest are deleted
 */
public record RecordingSettings(
    Mode mode,
    Duration checkpointEvery,
    Duration window,
    int memoryBytes,
    int fileBytes,
    long diskBytes) {
  public static final RecordingSettings DEFAULT =
      new RecordingSettings(
          Mode.OFF, Duration.ofMinutes(1), Duration.ofMinutes(5), 64 << 20, 256 << 20, 2L << 30);

  /** What is kept. */
  public enum Mode {
    OFF,
    /** The latest minutes, in memory, written out on a crash or on demand. */
    RING,
    ALWAYS
  }

  public RecordingSettings {
    new Checks()
        .range("checkpointEvery", checkpointEvery, Duration.ofSeconds(1), Duration.ofHours(1))
        .range("window", window, Duration.ofSeconds(1), Duration.ofHours(24))
        .range("memoryBytes", memoryBytes, 1 << 20, Integer.MAX_VALUE)
        .range("fileBytes", fileBytes, 1 << 16, Integer.MAX_VALUE)
        .that("diskBytes", diskBytes >= fileBytes, "must be at least fileBytes")
        .done();
  }
}
