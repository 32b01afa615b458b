package dev.throng.cli.bench.talk;

import static dev.throng.cli.bench.report.Figures.percentileMs;
import static dev.throng.cli.bench.report.Figures.round;
import static dev.throng.cli.bench.report.Figures.under;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;

/** What became of the lines that were said while measuring. A delivery is to one hearer. */
public final class Deliveries {
  private static final int MAX_P99_MS = 250;

  /** With fewer, a p99 would be only the greatest. */
  private static final int LEAST_IN_A_CHANNEL = 100;

  private static final double LEAST_SHARE_OF_LINES = 0.9;

  final Map<String, Integer> refusals = new TreeMap<>();
  long lines;
  long due;
  long lost;
  long repeated;
  long unanswered;
  long strays;
  long unmasked;

  private final Town town;
  private final Map<Channel, Histogram> latencies = new EnumMap<>(Channel.class);

  Deliveries(Town town) {
    this.town = town;
  }

  /** Why this was not the talk that the workload asks for, or came too late; empty if it was. */
  public List<String> failures(double seconds) {
    List<String> why = new ArrayList<>();
    double linesDue = town.linesPerSecond() * seconds;
    if (lines < LEAST_SHARE_OF_LINES * linesDue) {
      why.add(
          String.format(Locale.ROOT, "%d lines were said, where %.0f were due", lines, linesDue));
    }
    for (Channel channel : Channel.values()) {
      Histogram heard = latenciesIn(channel);
      if (heard.getTotalCount() < LEAST_IN_A_CHANNEL) {
        why.add("only " + heard.getTotalCount() + " deliveries were measured in " + channel);
      }
      under(why, "delivery's p99 in " + channel, percentileMs(heard, 99), MAX_P99_MS, "ms");
    }
    none(why, refused(), "lines were refused: " + refusals);
    none(why, unanswered, "lines had no answer");
    none(why, lost, "deliveries were lost");
    none(why, repeated, "deliveries were repeated");
    none(why, strays, "deliveries went to someone who should not hear them");
    none(why, unmasked, "deliveries had a word that the filter should mask");
    return why;
  }

  public void addTo(JsonObject line, double seconds) {
    var all = new Histogram(3);
    var channels = new JsonObject();
    for (Channel channel : Channel.values()) {
      var figures = new JsonObject();
      addFigures(figures, latenciesIn(channel), seconds);
      channels.add(channel.toString(), figures);
      all.add(latenciesIn(channel));
    }
    line.addProperty("lines_s", round(lines / seconds, 1));
    addFigures(line, all, seconds);
    line.add("channels", channels);
    line.addProperty("due", due);
    line.addProperty("delivered", due - lost);
    line.addProperty("lost", lost);
    line.addProperty("repeated", repeated);
    line.addProperty("refused", refused());
    line.addProperty("unanswered", unanswered);
    line.addProperty("strays", strays);
    line.addProperty("unmasked", unmasked);
  }

  /** In microseconds. */
  Histogram latenciesIn(Channel channel) {
    return latencies.computeIfAbsent(channel, _ -> new Histogram(3));
  }

  private long refused() {
    return refusals.values().stream().mapToLong(count -> count).sum();
  }

  private static void addFigures(JsonObject to, Histogram heard, double seconds) {
    to.addProperty("deliveries_s", round(heard.getTotalCount() / seconds, 1));
    to.addProperty("delivery_p50_ms", round(percentileMs(heard, 50), 1));
    to.addProperty("delivery_p99_ms", round(percentileMs(heard, 99), 1));
    to.addProperty("delivery_max_ms", round(percentileMs(heard, 100), 1));
  }

  private static void none(List<String> why, long count, String what) {
    if (count > 0) {
      why.add(count + " " + what);
    }
  }
}
