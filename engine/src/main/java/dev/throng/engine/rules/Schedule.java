package dev.throng.engine.rules;

import dev.throng.engine.schema.Cron;
import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Required;
import java.time.ZoneId;

/**
 * Times on the calendar at which scripts hear {@code scheduled}.
 *
 * @param once whether it runs once for the realm, rather than in every zone
 */
public record Schedule(@Key String id, @Required String cron, String timeZone, boolean once) {
  public static final Schedule DEFAULT = new Schedule("", "0 0 * * *", "UTC", false);

  public long nextAfter(long epochMs) {
    return new Cron(cron).nextAfter(epochMs, ZoneId.of(timeZone));
  }

  public long latestBy(long epochMs) {
    return new Cron(cron).latestBy(epochMs, ZoneId.of(timeZone));
  }
}
