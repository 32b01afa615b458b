package dev.throng.cli.bench.overload;

import static dev.throng.cli.bench.report.Figures.round;

import com.google.gson.JsonObject;

/** The figures of some stretches of a run, such as all those at one step of an overload. */
public final class Spell {
  public final Rates rates = new Rates();

  private double seconds;
  private double playerSeconds;
  private double serverSeconds;
  private double botsSeconds;

  /** Adds a stretch, with the processor time that each process took in it. */
  public void add(double length, int players, double serverCpu, double botsCpu) {
    seconds += length;
    playerSeconds += length * players;
    serverSeconds += serverCpu;
    botsSeconds += botsCpu;
  }

  public double seconds() {
    return seconds;
  }

  public double botsCores() {
    return botsSeconds / seconds;
  }

  public JsonObject toJson() {
    var figures = new JsonObject();
    figures.addProperty("seconds", round(seconds, 1));
    figures.addProperty("players", round(playerSeconds / seconds, 0));
    figures.addProperty("near_hz", round(rates.nearHz(), 1));
    figures.addProperty("far_hz", round(rates.farHz(), 1));
    figures.addProperty("cpu_cores", round(serverSeconds / seconds, 2));
    figures.addProperty("bots_cpu_cores", round(botsCores(), 2));
    return figures;
  }
}
