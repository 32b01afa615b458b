package dev.throng.content.rules;

import dev.throng.content.document.Findings;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.rules.Schedule;
import dev.throng.engine.schema.Cron;
import dev.throng.engine.schema.Spelling;
import java.time.ZoneId;
import java.util.TreeSet;

/** Checks that each schedule names times that will come. */
final class ScheduleChecks {
  private ScheduleChecks() {}

  static void check(Rulebook rules, Findings findings) {
    for (Schedule schedule : rules.schedules().values()) {
      try {
        var _ = new Cron(schedule.cron());
      } catch (IllegalArgumentException e) {
        findings.blame(schedule, "cron", String.valueOf(e.getMessage()));
      }
      var zones = new TreeSet<>(ZoneId.getAvailableZoneIds());
      if (!zones.contains(schedule.timeZone())) {
        findings.blame(
            schedule,
            "timeZone",
            "must name a time zone, such as Europe/Berlin or UTC"
                + Spelling.nearest(schedule.timeZone(), zones)
                    .map(near -> "; did you mean '" + near + "'?")
                    .orElse(""));
      }
    }
  }
}
