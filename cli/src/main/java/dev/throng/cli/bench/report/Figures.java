package dev.throng.cli.bench.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import org.HdrHistogram.Histogram;

/** The arithmetic of a {@link Report}. Histograms hold microseconds. */
public final class Figures {
  private Figures() {}

  public static void record(Histogram histogram, double ms) {
    histogram.recordValue(Math.max(0, Math.round(ms * 1000)));
  }

  public static double percentileMs(Histogram histogram, double percentile) {
    return histogram.getValueAtPercentile(percentile) / 1000.0;
  }

  public static void under(List<String> why, String what, double value, double limit, String unit) {
    if (!(value < limit)) {
      String bound = BigDecimal.valueOf(limit).stripTrailingZeros().toPlainString();
      why.add(String.format(Locale.ROOT, "%s was %.2f %s, not under %s", what, value, unit, bound));
    }
  }

  /** A small count may fall short by chance, so three standard deviations are allowed too. */
  public static void atLeast(List<String> why, String what, long count, double due, double share) {
    if (count < share * due - 3 * Math.sqrt(due) || (count == 0 && due >= 5)) {
      why.add(
          String.format(
              Locale.ROOT, "there were %d %s, where about %.0f were due", count, what, due));
    }
  }

  /** A ratio with nothing below the line is 0, which JSON can hold; such a run never holds. */
  public static BigDecimal round(double value, int decimals) {
    return BigDecimal.valueOf(Double.isFinite(value) ? value : 0)
        .setScale(decimals, RoundingMode.HALF_UP);
  }
}
