package dev.throng.cli.audit;

import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a day or a time, to the microsecond that PostgreSQL keeps. */
public final class Moments implements ITypeConverter<Instant> {
  @Override
  public Instant convert(String given) {
    String text = given.strip();
    try {
      return text.length() == "2026-01-31".length()
          ? LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant()
          : OffsetDateTime.parse(text).toInstant().truncatedTo(ChronoUnit.MICROS);
    } catch (DateTimeParseException e) {
      throw new TypeConversionException(
          "expected a day such as 2026-01-31, or a time with its offset such as"
              + " 2026-01-31T06:00:00Z");
    }
  }
}
