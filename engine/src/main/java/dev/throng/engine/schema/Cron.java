package dev.throng.engine.schema;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The five fields of a crontab. A time that a change of the clocks skips comes as they change, and
 * one that it repeats comes once; but a line for every hour simply goes by the hours that pass.
 * cron-utils and Spring each lose or double times on such days, which is why this is our own.
 */
public final class Cron {
  /** The 29th of February may be eight years away. */
  private static final int LONGEST_GAP_DAYS = 8 * 366;

  private static final Pattern TERM = Pattern.compile("(?:\\*|(\\w+)(?:-(\\w+))?)(?:/(\\d{1,2}))?");

  private enum Field {
    MINUTE(0, 59, ""),
    HOUR(0, 23, ""),
    DAY(1, 31, ""),
    MONTH(1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"),
    WEEKDAY(0, 7, "sun mon tue wed thu fri sat");

    final int least;
    final int most;
    final String names;

    Field(int least, int most, String names) {
      this.least = least;
      this.most = most;
      this.names = names;
    }
  }

  private final BitSet minutes;
  private final BitSet hours;
  private final BitSet days;
  private final BitSet months;
  private final BitSet weekdays;

  /** As in every cron, a line that narrows both the day and the weekday is met by either. */
  private final boolean eitherDay;

  /** Throws {@link IllegalArgumentException} with the rest of a sentence that starts with a key. */
  public Cron(String line) {
    String[] fields = line.strip().toLowerCase(Locale.ROOT).split("\\s+", -1);
    if (fields.length != Field.values().length) {
      throw new IllegalArgumentException(
          "must have five fields, the minute, hour, day, month and weekday, as in '30 18 * * sat'");
    }
    minutes = parse(Field.MINUTE, fields[0]);
    hours = parse(Field.HOUR, fields[1]);
    days = parse(Field.DAY, fields[2]);
    months = parse(Field.MONTH, fields[3]);
    weekdays = parse(Field.WEEKDAY, fields[4]);
    weekdays.set(7, weekdays.get(0) || weekdays.get(7));
    eitherDay = !fields[2].startsWith("*") && !fields[4].startsWith("*");
    if (!eitherDay
        && months.stream().allMatch(month -> Month.of(month).maxLength() < days.nextSetBit(0))) {
      throw new IllegalArgumentException("names a day that none of its months has");
    }
  }

  /** Its first time after a moment, in milliseconds since 1970. */
  public long nextAfter(long epochMs, ZoneId zone) {
    return walk(epochMs, zone, 1, times -> times.filter(time -> time > epochMs).min())
        .orElse(Long.MAX_VALUE);
  }

  /** Its last time that is not after a moment. */
  public long latestBy(long epochMs, ZoneId zone) {
    return walk(epochMs, zone, -1, times -> times.filter(time -> time <= epochMs).max())
        .orElse(Long.MIN_VALUE);
  }

  private OptionalLong walk(
      long epochMs, ZoneId zone, int step, Function<LongStream, OptionalLong> pick) {
    LocalDate first = LocalDate.ofInstant(Instant.ofEpochMilli(epochMs), zone);
    // A day that must be both a date and a weekday may take a whole cycle of the calendar.
    for (long passed = 0; passed <= 5L * LONGEST_GAP_DAYS; passed++) {
      LocalDate date = first.plusDays(passed * step);
      OptionalLong time =
          isOn(date) ? pick.apply(timesOn(date, zone.getRules())) : OptionalLong.empty();
      if (time.isPresent()) {
        return time;
      }
    }
    return OptionalLong.empty();
  }

  private boolean isOn(LocalDate date) {
    boolean day = days.get(date.getDayOfMonth());
    boolean weekday = weekdays.get(date.getDayOfWeek().getValue());
    return months.get(date.getMonthValue()) && (eitherDay ? day || weekday : day && weekday);
  }

  private LongStream timesOn(LocalDate date, ZoneRules rules) {
    return hours.stream()
        .boxed()
        .flatMap(hour -> minutes.stream().mapToObj(minute -> date.atTime(hour, minute)))
        .flatMap(time -> instantsOf(time, rules))
        .mapToLong(Instant::toEpochMilli);
  }

  private Stream<Instant> instantsOf(LocalDateTime time, ZoneRules rules) {
    List<ZoneOffset> offsets = rules.getValidOffsets(time);
    if (hours.cardinality() == 24) {
      return offsets.stream().map(time::toInstant);
    }
    return Stream.of(
        offsets.isEmpty()
            ? rules.getTransition(time).getInstant()
            : time.toInstant(offsets.getFirst()));
  }

  private static BitSet parse(Field field, String text) {
    var values = new BitSet();
    for (String part : text.split(",", -1)) {
      Matcher term = TERM.matcher(part);
      if (!term.matches()) {
        throw wrong(field, part);
      }
      int step = term.group(3) == null ? 1 : Integer.parseInt(term.group(3));
      int from = term.group(1) == null ? field.least : valueOf(field, term.group(1));
      boolean single = term.group(1) != null && term.group(3) == null;
      int to = term.group(2) != null ? valueOf(field, term.group(2)) : single ? from : field.most;
      if (field == Field.WEEKDAY && to == 0 && from > 0) {
        to = 7; // As in fri-sun.
      }
      if (step == 0 || step > field.most || to < from) {
        throw wrong(field, part);
      }
      for (int value = from; value <= to; value += step) {
        values.set(value);
      }
    }
    return values;
  }

  private static int valueOf(Field field, String word) {
    int named = List.of(field.names.split(" ")).indexOf(word);
    int value =
        word.matches("\\d{1,2}") ? Integer.parseInt(word) : named < 0 ? -1 : field.least + named;
    if (value < field.least || value > field.most) {
      throw wrong(field, word);
    }
    return value;
  }

  private static IllegalArgumentException wrong(Field field, String text) {
    return new IllegalArgumentException(
        "has '%s' for the %s, which takes %d to %d%s, *, and lists, rising ranges and steps of those"
            .formatted(
                text,
                field.name().toLowerCase(Locale.ROOT),
                field.least,
                field.most,
                field.names.isEmpty() ? "" : ", names such as " + field.names.substring(0, 3)));
  }
}
