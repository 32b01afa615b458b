package dev.throng.engine.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CronTests {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          30 18 * * SAT       | UTC                 | 2030-01-01T00:00Z      | 2030-01-05T18:30Z 2030-01-12T18:30Z
          */20 9-10 * * *     | UTC                 | 2030-01-01T10:20Z      | 2030-01-01T10:40Z 2030-01-02T09:00Z
          5/30 0 * jan,mar *  | UTC                 | 2030-01-31T00:05Z      | 2030-01-31T00:35Z 2030-03-01T00:05Z
          0 0 * * sat-sun     | UTC                 | 2030-01-01T00:00Z      | 2030-01-05T00:00Z 2030-01-06T00:00Z 2030-01-12T00:00Z
          0 0 * * 0           | UTC                 | 2030-01-01T00:00Z      | 2030-01-06T00:00Z 2030-01-13T00:00Z
          0 0 13 * fri        | UTC                 | 2030-01-05T00:00Z      | 2030-01-11T00:00Z 2030-01-13T00:00Z 2030-01-18T00:00Z
          0 0 31 * *          | UTC                 | 2030-01-01T00:00Z      | 2030-01-31T00:00Z 2030-03-31T00:00Z
          0 0 29 feb *        | UTC                 | 2095-01-01T00:00Z      | 2096-02-29T00:00Z 2104-02-29T00:00Z
          0 18 * * *          | Europe/Berlin       | 2024-03-30T00:00+01:00 | 2024-03-30T18:00+01:00 2024-03-31T18:00+02:00
          15,30 2 * * *       | Europe/Berlin       | 2024-03-30T12:00+01:00 | 2024-03-31T03:00+02:00 2024-04-01T02:15+02:00
          30 2 * * *          | Europe/Berlin       | 2024-10-26T12:00+02:00 | 2024-10-27T02:30+02:00 2024-10-28T02:30+01:00
          30 * * * *          | Europe/Berlin       | 2024-03-31T01:00+01:00 | 2024-03-31T01:30+01:00 2024-03-31T03:30+02:00
          30 * * * *          | Europe/Berlin       | 2024-10-27T02:00+02:00 | 2024-10-27T02:30+02:00 2024-10-27T02:30+01:00 2024-10-27T03:30+01:00
          0 0 * * *           | America/Sao_Paulo   | 2018-11-03T12:00-03:00 | 2018-11-04T01:00-02:00 2018-11-05T00:00-02:00
          15 2 * * *          | Australia/Lord_Howe | 2023-09-30T12:00+10:30 | 2023-10-01T02:30+11:00 2023-10-02T02:15+11:00
          """)
  void comesAtTheseTimesAndNoneBetween(
      String line, ZoneId zone, OffsetDateTime from, String times) {
    var cron = new Cron(line);
    long previous = 0;
    for (String text : times.split(" ", -1)) {
      long time = OffsetDateTime.parse(text).toInstant().toEpochMilli();
      long next = cron.nextAfter(previous == 0 ? from.toInstant().toEpochMilli() : previous, zone);

      assertThat(Instant.ofEpochMilli(next)).isEqualTo(Instant.ofEpochMilli(time));
      assertThat(cron.latestBy(time, zone)).isEqualTo(time);
      if (previous != 0) {
        assertThat(cron.latestBy(time - 1, zone)).isEqualTo(previous);
      }
      previous = time;
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 0 18 * * *   | must have five fields
          @daily         | must have five fields
          60 * * * *     | has '60' for the minute, which takes 0 to 59
          0 24 * * *     | has '24' for the hour
          0 22-2 * * *   | has '22-2' for the hour
          */0 * * * *    | has '*/0' for the minute
          */90 * * * *   | has '*/90' for the minute
          1,,2 * * * *   | has '' for the minute
          0 0 0 * *      | has '0' for the day
          0 0 ? * mon    | has '?' for the day
          0 0 * * monday | has 'monday' for the weekday, which takes 0 to 7, names such as sun
          0 0 30 feb *   | a day that none of its months has
          """)
  void saysWhatIsWrong(String line, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Cron(line))
        .withMessageContaining(message);
  }
}
